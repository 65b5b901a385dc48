"""Cookies and tokens. Only their hashes go any further than this file."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Caller:
    """A browser's cookie, a member's bearer token, or neither."""

    cookie: str | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)
    address: str = ""
    """What rate limits count by. It has no bearing on who the caller is."""
    on_tv: bool = False
    """A TV is let in by its browser's cookie, but is nobody: neither that member being here, nor a spectator."""
    acts_as: int | None = None
    """One of the people on this caller's phone. The room checks that against the key."""
    invitation: str | None = field(default=None, repr=False)
    """The invitation's secret, as this request shows it or as its browser once did."""
    agent: str = ""
    """What the browser calls itself, by which a person tells their devices apart."""

    @cached_property
    def key(self) -> str | None:
        if self.token is not None:
            return token_key(self.token)
        return _hashed("cookie", self.cookie) if self.cookie else None


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def token_for(cookie: str, code: str) -> str:
    """Derived from the cookie, so that a browser that joins twice is given the same working token twice."""
    return hmac.new(cookie.encode(), code.encode(), "sha256").hexdigest()


def token_key(token: str) -> str:
    return _hashed("token", token)


def device_name(key: str) -> str:
    """What a device is called in the API. It opens nothing."""
    return _hashed("device", key)[:16]


def link_key(secret: str) -> str:
    return _hashed("pass", secret)


def _hashed(kind: str, secret: str) -> str:
    return hashlib.sha256(f"{kind}:{secret}".encode()).hexdigest()
