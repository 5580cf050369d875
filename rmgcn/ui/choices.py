"""Choices that live in the URL, so that a link restores them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

Option = TypeVar("Option")


def chosen(name: str, options: Iterable[Option], default: Option | None = None) -> Option:
    """The option that the URL names, or else the default, or else the first."""
    spelled = {f"{one:g}" if isinstance(one, float) else str(one): one for one in options}
    otherwise = next(iter(spelled.values())) if default is None else default
    return spelled.get(st.query_params.get(name, ""), otherwise)


def choose(
    widget: Callable[..., Any],
    title: str,
    name: str,
    labels: Mapping[Option, str],
    default: Option | None = None,
    **looks: Any,
) -> Option:
    """Draw a widget, such as `st.selectbox`, for the URL parameter `name`."""
    key = f"choice-{name}"
    st.session_state[key] = choice = chosen(name, labels, default)
    widget(
        title,
        list(labels),
        format_func=labels.get,
        key=key,
        on_change=lambda: st.query_params.update({name: st.session_state[key]}),
        **looks,
    )
    return choice
