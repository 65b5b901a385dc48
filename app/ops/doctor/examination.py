"""Asks a site for what a browser would. It follows no redirect and uses no proxy, so it contacts nothing else."""

import re
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlsplit

import certifi
import httpx
from pydantic import ValidationError
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

from app.config import load_settings, web_address
from app.errors import SetupError
from app.ops.doctor import findings
from app.ops.doctor.findings import Finding, advice, fault, fine
from app.web.schemas.checkup import Checkup

_PATIENCE_SECONDS = 10
_OWN_STYLESHEET = re.compile(r'href="(/(?:[^"/]+/)*static/[^"]+\.css)"')
# No room has this code. The site opens the socket all the same, and says so over it.
_SOCKET_OF_NO_ROOM = "/r/0/ws"
_LOG = "Its log says why: journalctl -u 'dorehami*'"


def address_to_examine(typed: str | None) -> str:
    if typed is None:
        if (public := load_settings().public_url) is None:
            raise SetupError("DOREHAMI_PUBLIC_URL is not set, so name the site, as in --url http://localhost:8000.")
        return public
    try:
        return web_address(typed)
    except ValueError as error:
        raise SetupError(f"--url is not valid: {error}.") from None


def examine(address: str, wait_seconds: int) -> list[Finding]:
    # Both, since a Python from python.org on a Mac has no authorities of its own.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    found: list[Finding] = []
    with httpx.Client(
        verify=trust, trust_env=False, timeout=_PATIENCE_SECONDS, headers={"Accept-Language": "en"}
    ) as http:
        _wait_for_an_answer(http, address, time.monotonic() + wait_seconds)
        try:
            for finding in _look_at(address, http, trust):
                found.append(finding)
        except httpx.HTTPError as error:
            found.append(_unreachable(address, error))
    return found


def _wait_for_an_answer(http: httpx.Client, address: str, until: float) -> None:
    while time.monotonic() < until:
        with suppress(httpx.HTTPError):
            if not http.get(f"{address}/healthz").is_server_error:
                return
        time.sleep(1)


def _look_at(address: str, http: httpx.Client, trust: ssl.SSLContext) -> Iterator[Finding]:
    page = http.get(f"{address}/")
    if not (page.status_code == 200 and (stylesheet := _OWN_STYLESHEET.search(page.text))):
        yield _no_page(address, page)
        return
    if http.get(page.url.copy_with(raw_path=stylesheet[1].encode("ascii", "ignore"))).status_code == 200:
        yield fine(f"The page opens at {address}.")
    else:
        yield fault(
            f"The page opens, but its files, such as {stylesheet[1]}, do not. "
            f"Set DOREHAMI_PUBLIC_URL={address}, and have the proxy pass on every path under it."
        )
    yield findings.of_https(address)
    yield findings.of_cookies(address, page.headers.get_list("set-cookie"))
    yield _try_socket(address, page, trust)
    if (health := http.get(f"{address}/healthz")).status_code != 200:
        yield _unhealthy(health)
    yield from _ask_site(address, http)


def _ask_site(address: str, http: httpx.Client) -> Iterator[Finding]:
    answer = http.get(f"{address}/api/checkup")
    try:
        checkup = Checkup.model_validate_json(answer.content)
    except ValidationError:
        if answer.status_code == 200 or (answer.status_code == 404 and _reason_in(answer)):
            yield advice(
                "Another release answers, which cannot tell of its proxy, its backups or its disk. "
                "If you have upgraded, restart the site."
            )
        elif not _reason_in(answer):
            yield fault(
                f"{answer.url} answers {answer.status_code}. Have the proxy pass on every path under {address}."
            )
        return
    yield from findings.of_links(address, checkup)
    yield findings.of_proxy(address, checkup, answer.headers)
    yield findings.of_release(checkup)
    yield findings.of_backup(checkup)
    yield findings.of_space(checkup)


def _try_socket(address: str, page: httpx.Response, trust: ssl.SSLContext) -> Finding:
    parts = urlsplit(address)
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in page.cookies.jar)
    headers = {"Origin": f"{parts.scheme}://{parts.netloc}", **({"Cookie": cookies} if cookies else {})}
    try:
        # Given a connection, the library follows no redirect to another host.
        with (
            socket.create_connection(_host_and_port(page.url), _PATIENCE_SECONDS) as line,
            connect(
                f"ws{address.removeprefix('http')}{_SOCKET_OF_NO_ROOM}",
                sock=line,
                ssl=trust if parts.scheme == "https" else None,
                additional_headers=headers,
                open_timeout=_PATIENCE_SECONDS,
            ) as opened,
        ):
            opened.recv(_PATIENCE_SECONDS)
    except (WebSocketException, OSError, ValueError) as error:
        if isinstance(error, InvalidStatus) and error.response.status_code == 403:
            return fault(
                f"A socket from this address is refused. Set DOREHAMI_PUBLIC_URL={address}, and restart the site."
            )
        return fault(
            "No socket gets through, so pages would lag behind the table. "
            "Have the proxy pass on the Upgrade and Connection headers over HTTP/1.1, as deploy/nginx.conf does."
        )
    return fine("A socket gets through, so pages are live.")


def _host_and_port(url: httpx.URL) -> tuple[str, int]:
    return url.host, url.port or (443 if url.scheme == "https" else 80)


def _no_page(address: str, page: httpx.Response) -> Finding:
    if page.has_redirect_location:
        elsewhere = page.headers["location"]
        return fault(f"{address} sends players on to {elsewhere}. If the site is there, run this with that as --url.")
    if page.is_server_error:
        return fault(f"{address} answers {page.status_code}, so the site or its database is down. {_LOG}")
    return fault(
        f"{address} answers {page.status_code}, and not with Dorehami's page. "
        "Check the address and its path, and that the proxy passes it on to the site's port, which is usually 8000."
    )


def _unhealthy(health: httpx.Response) -> Finding:
    if reason := _reason_in(health):
        return fault(f'The site cannot store moves, and says: "{reason}" {_LOG}')
    return advice(
        f"{health.url} answers {health.status_code}. Have the proxy pass it on, for it shows when moves are stored."
    )


def _reason_in(answer: httpx.Response) -> str | None:
    """None unless it is the site itself that refuses."""
    with suppress(ValueError, LookupError, TypeError):
        return str(answer.json()["error"]["message"])
    return None


def _unreachable(address: str, error: BaseException) -> Finding:
    cause = error
    while not isinstance(cause, OSError) and (deeper := cause.__cause__ or cause.__context__):
        cause = deeper
    host, port = _host_and_port(httpx.URL(address))
    renewing = "Caddy gets one once the domain points at this server and ports 80 and 443 are open: journalctl -u caddy"
    if isinstance(cause, socket.gaierror):
        return fault(
            f"The name {host} is not known. Check its spelling, and give it an A record with the server's address."
        )
    if isinstance(cause, ssl.SSLCertVerificationError):
        return fault(f"Browsers would refuse the certificate of {host} ({cause.verify_message}). {renewing}")
    if isinstance(cause, ssl.SSLError):
        return fault(f"{host} offers no certificate on port {port}. {renewing}")
    return fault(
        f"Nothing answers at {host} on port {port}. "
        "Check that the site and its proxy run, that the name points at the server, and that the port is open."
    )
