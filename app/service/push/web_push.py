"""Sending one push, as RFC 8030, 8291 and 8292 have it."""

import asyncio
import hmac
import logging
import time
from base64 import b64decode, urlsafe_b64encode
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple

import http_ece
import httpx
import jwt
import orjson
import socksio
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from app.domain.errors import Code, Refusal
from app.origins import origin_of

log = logging.getLogger(__name__)

_BROWSERS_OWN = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    # Every channel of Chrome but the stable one.
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
)
_BROWSERS_DOMAINS = (".push.apple.com", ".notify.windows.com")
_MAX_ENDPOINT_LENGTH = 1500
_PATIENCE_SECONDS = 8
_SIGNED_FOR_SECONDS = 12 * 3600
# Apple asks for a new token no more than once an hour.
_REUSED_FOR_SECONDS = 6 * 3600
# RFC 8292 asks for a contact: an https address or a mailbox. A site on plain http has neither.
_NO_CONTACT = "mailto:dorehami@example.org"


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    """Its address, as that browser knows it."""


class Delivery(NamedTuple):
    status: int
    """0 if the service could not be reached."""
    retry_after_seconds: float | None = None


class _Authorization:
    """The header by which one site proves itself to one service."""

    def __init__(self, private: str, audience: str | None, contact: str) -> None:
        self._private, self._claims = private, {"aud": audience, "sub": contact}
        self._header, self._signed_at = "", 0

    def at(self, now: int) -> str:
        # After the clock is set back, the old token could expire further ahead than the day that RFC 8292 allows.
        if not self._header or abs(now - self._signed_at) >= _REUSED_FOR_SECONDS:
            token = jwt.encode({**self._claims, "exp": now + _SIGNED_FOR_SECONDS}, self._private, "ES256")
            self._header, self._signed_at = f"vapid t={token}, k={public_key(self._private)}", now
        return self._header


_authorization = lru_cache(maxsize=1024)(_Authorization)


def new_key() -> str:
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(pem, form, serialization.NoEncryption()).decode()


def public_key(private: str) -> str:
    public = serialization.load_pem_private_key(private.encode(), None).public_key()
    return _encoded(public.public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint))


def is_allowed(endpoint: str, origins: list[str] | None) -> bool:
    """With no `origins`, only the browsers' own services are. It is parsed as it will be when it is sent."""
    try:
        url = httpx.URL(endpoint)
        host = url.host
    except (httpx.InvalidURL, UnicodeError):
        return False
    if url.userinfo or len(endpoint) > _MAX_ENDPOINT_LENGTH or not endpoint.isascii():
        return False
    if origins is not None:
        return origin_of(endpoint) in origins
    is_a_browsers = host in _BROWSERS_OWN or host.endswith(_BROWSERS_DOMAINS)
    return url.scheme == "https" and url.port is None and is_a_browsers


def require_usable_keys(subscription: Subscription) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decoded(subscription.p256dh))
        is_usable = (len(point), len(_decoded(subscription.auth))) == (65, 16)
    except ValueError:
        is_usable = False
    if not is_usable:
        raise Refusal(Code.INVALID, "push_keys")


async def send(
    client: httpx.AsyncClient, private: str, to: Subscription, message: dict[str, str], topic: str, seconds_to_live: int
) -> Delivery:
    """It follows no redirect, and reads nothing of the answer but its head."""
    url, secret, site = to.endpoint, _decoded(to.auth), origin_of(to.site) or ""
    contact = site if site.startswith("https:") else _NO_CONTACT
    headers = {
        "Authorization": _authorization(private, origin_of(url), contact).at(int(time.time())),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(seconds_to_live),
        "Urgency": "high",
        # It replaces one that still waits at the service, which must not learn the room's code from it.
        "Topic": hmac.new(secret, topic.encode(), "sha256").hexdigest()[:32],
    }
    once = ec.generate_private_key(ec.SECP256R1())
    body = http_ece.encrypt(orjson.dumps(message), private_key=once, dh=_decoded(to.p256dh), auth_secret=secret)
    try:
        async with (
            asyncio.timeout(_PATIENCE_SECONDS),
            client.stream("POST", url, content=body, headers=headers) as answer,
        ):
            status = answer.status_code
            if not answer.is_success:
                _log_failure(url, f"{status} {httpx.codes.get_reason_phrase(status)}".strip())
            return Delivery(status, _seconds_in(answer.headers.get("retry-after", "")))
    # httpx passes on socksio's own error when a SOCKS proxy hangs up or speaks another protocol.
    except (httpx.HTTPError, socksio.SOCKSError, TimeoutError) as error:
        _log_failure(url, _kinds_of(error))
        return Delivery(0)


def _log_failure(endpoint: str, cause: str) -> None:
    """The rest of an endpoint names one person's browser."""
    log.warning("a push to %s failed", httpx.URL(endpoint).host, extra={"cause": cause})


def _kinds_of(error: BaseException) -> str:
    """With the system's error behind it, which tells a bad name from a bad certificate. A message could quote a URL."""
    kinds = ["SOCKSError" if isinstance(error, socksio.SOCKSError) else type(error).__name__]
    while behind := error.__cause__ or error.__context__:
        if isinstance(behind, OSError):
            kinds[1:] = [type(behind).__name__]
        error = behind
    return ": ".join(kinds)


def _seconds_in(retry_after: str) -> float | None:
    try:
        return (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except ValueError:
        return None


def _encoded(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
