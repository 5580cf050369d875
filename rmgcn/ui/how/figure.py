"""Handing a step's numbers to its script in figures/, and reading its view from the URL."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import streamlit as st
from numpy.typing import ArrayLike

Option = TypeVar("Option")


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


def chosen(name: str, options: Iterable[Option], default: Option) -> Option:
    """The option that the URL names, or else the default."""
    text = st.query_params.get(name)
    spelled = {f"{one:g}" if isinstance(one, float) else str(one): one for one in options}
    return spelled.get(text or "", default)


def rounded(values: ArrayLike, digits: int = 3) -> Any:
    """Plain, short numbers for JSON, nested like `values`."""
    return np.asarray(values, dtype=float).round(digits).tolist()


def times(factor: float) -> str:
    """A multiplier as people read it: ×1.8, ×0.0042, ×1,300."""
    if factor >= 100:
        return f"×{factor:,.0f}"
    return "×" + np.format_float_positional(factor, precision=2, fractional=False, trim="-")


def distance(km: float) -> str:
    return f"{km * 1000:.0f} m" if km < 0.9995 else f"{round(km, 1):,g} km"
