"""Naming a device so that its owner knows it."""

from functools import lru_cache

import ua_parser


@lru_cache(maxsize=256)
def device_label(agent: str) -> str:
    """Such as "Firefox · Android", and empty for a browser that says nothing known."""
    parts = ua_parser.parse_user_agent(agent), ua_parser.parse_os(agent)
    return " · ".join(part.family for part in parts if part)
