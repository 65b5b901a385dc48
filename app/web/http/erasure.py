"""Telling someone what was erased. A cookie carries it to the next page, since an address could be opened by anyone."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from pydantic import TypeAdapter
from starlette.responses import Response

from app.service.me.erasure import Erasure
from app.web.http.browser import Browser

PATH, COOKIE = "/me/erased", "dorehami_erased"
# With the other headers, it fits the 4 KB that nginx allows an answer's head.
_MOST_LETTERS = 1600
_SECONDS = 600
_REPORT = TypeAdapter(tuple[Erasure, bool])


def go_to_report(browser: Browser, erasure: Erasure | None, in_one_group: bool = False) -> Response:
    response = browser.forget_name(browser.go_to(PATH))
    if erasure is None:
        return browser.set_cookie(response, COOKIE, "", seconds=0, under=PATH)
    while len(text := urlsafe_b64encode(_REPORT.dump_json((erasure, in_one_group))).decode()) > _MOST_LETTERS:
        erasure = (
            erasure._replace(named=erasure.named[:-1]) if erasure.named else erasure._replace(kept=erasure.kept[:-1])
        )
    return browser.set_cookie(response, COOKIE, text.rstrip("="), seconds=_SECONDS, under=PATH)


def report_in(cookie: str) -> tuple[Erasure | None, bool]:
    with suppress(ValueError):
        return _REPORT.validate_json(urlsafe_b64decode(cookie + "=="))
    return None, False
