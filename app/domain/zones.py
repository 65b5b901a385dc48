"""Time zones, by their IANA names."""

from functools import cache
from zoneinfo import available_timezones

from app.domain.errors import Code, Refusal

TEHRAN = "Asia/Tehran"


def known_zone(typed: str) -> str | None:
    return _by_lower_case().get(typed.strip().lower())


def zone_named(typed: str | None) -> str:
    if typed is None:
        return TEHRAN
    if (zone := known_zone(typed)) is None:
        raise Refusal(Code.INVALID, "zone")
    return zone


@cache
def _by_lower_case() -> dict[str, str]:
    # "localtime" is the server's own, under a name that means something else on the next machine.
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
