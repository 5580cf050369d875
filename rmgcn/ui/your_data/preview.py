"""What was read: a map of the places, and the report."""

import numpy as np
import pydeck
import streamlit as st

from rmgcn.data.report import Report, counted
from rmgcn.model.geography import centre
from rmgcn.ui.theme import ACCENT

_HEIGHT_PX = 400
_WORLD_PX = 512  # The map's width at zoom 0.
_ZOOMS = (0, 15)


def framing(latitude: np.ndarray, longitude: np.ndarray) -> pydeck.ViewState:
    """A view of nearly all the places, whatever their outliers or the 180th meridian."""
    lat, lon = centre(latitude, longitude)
    east = (longitude - lon + 180) % 360 - 180
    north = (latitude - lat) / max(np.cos(np.radians(lat)), 0.01)
    reach = max(np.quantile(np.maximum(abs(east), abs(north)), 0.95), 1e-6) * 1.15
    zoom = np.log2(_HEIGHT_PX / _WORLD_PX * 180 / reach)
    return pydeck.ViewState(latitude=lat, longitude=lon, zoom=float(np.clip(zoom, *_ZOOMS)))


def places_map(places: dict[str, list[float]]) -> None:
    latitude, longitude, visits = (np.array(column) for column in places.values())
    view = framing(latitude, longitude)
    # Kept on the view's side of the 180th meridian.
    longitude = longitude + 360 * np.round((view.longitude - longitude) / 360)
    smallest = np.clip(60 / np.sqrt(len(visits)), 0.8, 5)
    pixels = smallest * (visits / np.median(visits)).clip(1, 80) ** 0.25
    dots = pydeck.Layer(
        "ScatterplotLayer",
        [{"p": [x, y], "r": r} for x, y, r in np.c_[longitude, latitude, pixels.round(1)].tolist()],
        id="places",
        get_position="p",
        get_radius="r",
        radius_units="'pixels'",
        get_fill_color=[*bytes.fromhex(ACCENT[1:]), 130],
    )
    deck = pydeck.Deck([dots], initial_view_state=view, map_provider=None, tooltip=False)
    st.container(key="preview-map").pydeck_chart(deck, height=_HEIGHT_PX)
    st.caption("Each dot is a place, and the larger ones have more check-ins.")


def counts(numbers: dict[str, int]) -> None:
    with st.container(horizontal=True, key="counts"):
        for noun, number in numbers.items():
            st.metric(noun.capitalize(), f"{number:,}")


def findings(report: Report) -> None:
    with st.container(key="report", gap="xsmall"):
        st.subheader("What was read", anchor=False)
        st.text(f"{counted(report.rows, 'row')} from {report.file} ({report.layout}).")
        st.text("\n".join([f"Kept {report.summary}.", *report.notes]))
        # The reasons are the reader's own words; only the examples quote the file.
        for reason, rows in report.left_out.items():
            title = f"{rows.count:,} left out: {reason}"
            if rows.examples:
                st.expander(title).code("\n".join(rows.examples), language=None, wrap_lines=True)
            else:
                st.text(title)
