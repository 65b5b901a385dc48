"""Web addresses, read as browsers read them."""

from functools import lru_cache

from pydantic import HttpUrl, ValidationError


@lru_cache(maxsize=256)
def origin_of(address: str) -> str | None:
    """In lower case, and without its scheme's own port. None unless it is an http or https address."""
    try:
        url = HttpUrl(address)
    except ValidationError:
        return None
    return f"{url.scheme}://{url.host}" + ("" if url.port == {"http": 80, "https": 443}[url.scheme] else f":{url.port}")
