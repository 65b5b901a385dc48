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

    @cached_property
    def key(self) -> str | None:
        if self.token is not None:
            return _hashed("token", self.token)
        return _hashed("cookie", self.cookie) if self.cookie else None


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def credentials(caller: Caller, code: str) -> tuple[str, tuple[str, ...]]:
    """The token for this caller in this room, and the keys to store for it."""
    if caller.cookie is None or caller.token is not None:
        return own_credentials(new_secret())
    # Derived from the cookie, so that a browser that joins twice is given the same working token twice.
    token = hmac.new(caller.cookie.encode(), code.encode(), "sha256").hexdigest()
    return token, (_hashed("cookie", caller.cookie), _hashed("token", token))


def own_credentials(token: str) -> tuple[str, tuple[str, ...]]:
    """For a caller who brings a token of their own making."""
    return token, (_hashed("token", token),)


def link_key(secret: str) -> str:
    return _hashed("pass", secret)


def _hashed(kind: str, secret: str) -> str:
    return hashlib.sha256(f"{kind}:{secret}".encode()).hexdigest()
