"""The least that a Streamlit page with a pydeck map can be: ten points and no tiles."""

import pydeck
import streamlit as st

points = [{"position": [-74 + step / 1000, 40.73]} for step in range(10)]
layer = pydeck.Layer("ScatterplotLayer", points, get_position="position", get_radius=20)
camera = pydeck.ViewState(latitude=40.73, longitude=-74, zoom=14)
st.pydeck_chart(pydeck.Deck([layer], initial_view_state=camera, map_provider=None), height=680)
