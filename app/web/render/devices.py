"""Naming a device so that its owner knows it."""

from functools import lru_cache

import ua_parser

_NOISE = ("Mobile", "iOS")


@lru_cache(maxsize=256)
def device_label(agent: str, in_an_app: str) -> str:
    """Such as "Firefox · Android", and empty for a browser that says nothing known."""
    parts = ua_parser.parse_user_agent(agent), ua_parser.parse_os(agent)
    browser, system = (part.family if part else "" for part in parts)
    # Nobody knows their messenger's browser as "Mobile Safari UI/WKWebView".
    browser = in_an_app if "WebView" in browser else " ".join(word for word in browser.split() if word not in _NOISE)
    return " · ".join(filter(None, (browser, system)))
