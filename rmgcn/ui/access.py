"""Whether a visitor is the owner, who may upload, train and see their own cities."""

import os
from collections.abc import Mapping
from urllib.parse import urlsplit

import streamlit as st
from streamlit import config, net_util

SHARED_VARIABLE = "RMGCN_SHARED"
MODEL_VARIABLE = "RMGCN_MODEL"  # The one model of the owner's that every visitor may see.

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_shared() -> bool:
    return bool(os.environ.get(SHARED_VARIABLE))


def is_private() -> bool:
    """True only on a server that listens on loopback, is not shared and was opened as localhost.

    The client's IP address is no evidence, because a proxy connects from loopback too.
    """
    return _launched_privately() and opened_as_localhost(st.context.headers)


def _launched_privately() -> bool:
    return (
        not is_shared()
        and st.get_option("server.address") in _LOOPBACK
        and not st.get_option("server.baseUrlPath").strip("/")  # A path prefix implies a proxy.
    )


def opened_as_localhost(headers: Mapping[str, str]) -> bool:
    """Whether a connection came straight from this server's own page at a localhost address."""
    headers = {name.lower(): value for name, value in headers.items()}
    if any(name.startswith(_PROXY_HEADERS) for name in headers):
        return False
    try:
        page = urlsplit(headers.get("origin", ""))
    except ValueError:
        return False
    return page.hostname in _LOOPBACK and page.netloc == headers.get("host")


def guard_server() -> None:
    """Close the two openings that config.toml cannot."""
    # Streamlit asks outside hosts for this machine's addresses when another site connects.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    if not _launched_privately():
        config.set_option("server.maxUploadSize", 0)  # It takes uploads that no page asked for.
