"""What the site's answers mean for players, in plain words."""

from collections.abc import Iterator, Mapping
from functools import partial
from importlib.metadata import version
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from app.web.schemas.checkup import Checkup

_OLD_BACKUP_DAYS = 2
# `dorehami serve` names no server, and these two name themselves.
_NO_PROXY = ("uvicorn", "hypercorn")


class Finding(NamedTuple):
    level: Literal["ok", "advice", "FAULT"]
    words: str


fine = partial(Finding, "ok")
advice = partial(Finding, "advice")
fault = partial(Finding, "FAULT")


def of_https(address: str) -> Finding:
    if address.startswith("https:"):
        return fine("Its certificate is valid.")
    return advice(
        "This is plain http, which has no notifications, and which others on the way can read. "
        "That will do on your own Wi-Fi. On the internet, get https with deploy/install."
    )


def of_cookies(address: str, headers: list[str]) -> Finding:
    own = [header for header in headers if header.startswith("dorehami")]
    if not own:
        return fault("The page sets no cookie, so nobody can keep a seat. Stop the proxy from caching or stripping it.")
    for header in own:
        if flaw := _flaw_of_cookie(address, header):
            return fault(f"The cookie {flaw}. Set DOREHAMI_PUBLIC_URL={address}, and let no proxy change cookies.")
    return fine("The cookie that keeps a player's seat has the right flags.")


def _flaw_of_cookie(address: str, header: str) -> str | None:
    pairs = (attribute.strip().partition("=") for attribute in header.split(";")[1:])
    flags, site = {name.lower(): value for name, _, value in pairs}, urlsplit(address)
    if site.scheme == "http" and "secure" in flags:
        return "is for https only, so a browser at this address drops it"
    if site.scheme == "https" and "secure" not in flags:
        return "is not marked Secure, so it could be sent in the clear"
    if not f"{site.path}/".startswith(flags.get("path", "/").rstrip("/") + "/"):
        return f"is for the path {flags['path']}, so a browser at this address never sends it"
    if "httponly" not in flags or flags.get("samesite", "").lower() != "lax":
        return "is not marked HttpOnly and SameSite=Lax"
    return None


def of_links(address: str, checkup: Checkup) -> Iterator[Finding]:
    if checkup.address != address:
        yield fault(
            f"The site's links lead to {checkup.address}. If players come there, run this with that as --url. "
            f"If not, set DOREHAMI_PUBLIC_URL={address}, and restart the site."
        )


def of_proxy(address: str, checkup: Checkup, headers: Mapping[str, str]) -> Finding:
    if checkup.is_caller_from_proxy:
        return fine("The proxy is trusted, so each player has limits of their own.")
    if checkup.is_forwarded:
        return fault(
            "The proxy is not trusted, so all players share one address's limits. "
            f"Add {checkup.caller} to DOREHAMI_TRUSTED_PROXIES, and restart the site."
        )
    is_signed = "via" in headers or not headers.get("server", "uvicorn").startswith(_NO_PROXY)
    if is_signed or (address.startswith("https:") and not checkup.is_https):
        return fault(
            "The proxy does not say who is calling, so all players share one address's limits. "
            f"Have it send X-Forwarded-For, and list {checkup.caller} in DOREHAMI_TRUSTED_PROXIES."
        )
    return fine("No proxy stands in between, so none needs to be trusted.")


def of_release(checkup: Checkup) -> Finding:
    if checkup.release == (own := version("dorehami")):
        return fine(f"Release {own} answers.")
    return advice(
        f"Release {checkup.release} answers, and this command is {own}. If you have upgraded, restart the site."
    )


def of_backup(checkup: Checkup) -> Finding:
    if (days := checkup.days_since_backup) is None:
        return advice("The site has no backup. Run `dorehami backup FILE`, or let deploy/install take one each night.")
    if days >= _OLD_BACKUP_DAYS:
        return advice(
            f"The newest backup is {days} days old. Run `dorehami backup FILE`, "
            "and see why the nightly one stopped: journalctl -u dorehami-backup"
        )
    return fine(f"The newest backup is {'a day' if days else 'less than a day'} old.")


def of_space(checkup: Checkup) -> Finding:
    remedy = "Free some space, or delete old rooms with `dorehami prune`."
    return {
        "enough": fine("The disk has over 1 GB of free space."),
        "low": advice(f"The disk has under 1 GB of free space. {remedy}"),
        "short": fault(f"The disk has almost no free space, so new rooms and matches are refused. {remedy}"),
        "unknown": advice("Postgres on another machine does not tell its free space. Watch that disk yourself."),
    }[checkup.free_space]
