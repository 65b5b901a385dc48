"""Keeps other sites from acting with a visitor's cookie."""

from starlette.requests import HTTPConnection

from app.config import plain_origin
from app.domain.errors import Code, Refusal
from app.domain.text import clean_text
from app.web.http.identity import caller_of
from app.web.http.site import origin_of


def require_own_origin(connection: HTTPConnection) -> None:
    # Browsers send Origin with every post and socket, even over plain http, where Sec-Fetch-Site is missing.
    # A request with neither comes from a program, which has no visitor's cookie to misuse.
    origin = connection.headers.get("origin")
    if origin is None:
        if connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise Refusal(Code.FOREIGN_ORIGIN)
        return
    # The second takes the browser's word for the scheme, since a proxy that we do not trust can hide it.
    own = origin_of(connection), plain_origin(f"{origin.partition(':')[0]}://{connection.headers.get('host', '')}")
    if plain_origin(origin) not in own:
        raise Refusal(Code.FOREIGN_ORIGIN, "addresses", theirs=clean_text(origin)[:100], ours=own[0])


def require_own_origin_for_cookie(connection: HTTPConnection) -> None:
    """The API is open to programs on any site, as long as they bring a token or nothing."""
    if caller_of(connection).cookie is not None:
        require_own_origin(connection)
