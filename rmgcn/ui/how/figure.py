"""Handing a step's numbers to its script in figures/."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


def draw(name: str, data: dict[str, Any], on_change: Callable[[Any], None] | None = None) -> None:
    """Draw figures/NAME.js. `on_change` receives what the figure reports, if it reports."""
    key = f"how-{name}"
    mount = st.components.v2.component(key, js=_source(name, "js"), css=_source(name, "css"))
    if on_change:
        mount(key=key, data=data, on_change_change=lambda: on_change(st.session_state[key].change))
    else:
        mount(key=key, data=data)


@cache
def _source(name: str, suffix: str) -> str:
    folder = Path(__file__).with_name("figures")
    return "".join((folder / f"{stem}.{suffix}").read_text("utf-8") for stem in ("shared", name))
