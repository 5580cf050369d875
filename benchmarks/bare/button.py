"""The least that a Streamlit page can do for a click."""

import streamlit as st

if st.button("Count"):
    st.session_state.clicks = st.session_state.get("clicks", 0) + 1
st.text(f"Clicks: {st.session_state.get('clicks', 0)}")
