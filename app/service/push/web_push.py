"""Sending one push, as RFC 8030, 8291 and 8292 have it."""

import asyncio
import hmac
import time
from base64 import b64decode, urlsafe_b64encode
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import http_ece
import httpx
import jwt
import orjson
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from app.domain.errors import Code, Refusal
from app.origins import origin_of

_BROWSERS_OWN = ("fcm.googleapis.com", "android.googleapis.com", "updates.push.services.mozilla.com")
_BROWSERS_DOMAINS = (".push.apple.com", ".notify.windows.com")
_MAX_ENDPOINT_LENGTH = 1500
_PATIENCE_SECONDS = 8
_SIGNED_FOR_SECONDS = 12 * 3600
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
    token = jwt.encode(
        {"aud": origin_of(url), "exp": int(time.time()) + _SIGNED_FOR_SECONDS, "sub": contact}, private, "ES256"
    )
    headers = {
        "Authorization": f"vapid t={token}, k={public_key(private)}",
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
            return Delivery(answer.status_code, _seconds_in(answer.headers.get("retry-after", "")))
    except (httpx.HTTPError, TimeoutError):
        return Delivery(0)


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
