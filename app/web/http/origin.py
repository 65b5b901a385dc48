"""Keeps other sites from acting with a visitor's cookie."""

from starlette.requests import HTTPConnection

from app.domain.errors import Code, Refusal
from app.web.http.identity import caller_of
from app.web.http.site import origin_of


def require_own_origin(connection: HTTPConnection) -> None:
    # Browsers send Origin with every post and socket, even over plain http, where Sec-Fetch-Site is missing.
    # A request with neither comes from a program, which has no visitor's cookie to misuse.
    origin = connection.headers.get("origin")
    if origin is None:
        foreign = connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    else:
        # The scheme is left out of the second test, since a proxy that we do not trust can hide ours.
        same_host = origin.lower().partition("://")[2] == connection.headers.get("host", "").lower()
        foreign = origin.lower() != origin_of(connection) and not same_host
    if foreign:
        raise Refusal(Code.FOREIGN_ORIGIN)


def require_own_origin_for_cookie(connection: HTTPConnection) -> None:
    """The API is open to programs on any site, as long as they bring a token or nothing."""
    if caller_of(connection).cookie is not None:
        require_own_origin(connection)
