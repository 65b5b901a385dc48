"""Answering a browser: pages, redirects, and what its cookies remember."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from starlette.datastructures import QueryParams
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from app.domain.errors import Refusal
from app.domain.text import MAX_NAME_LENGTH, clean_text
from app.domain.zones import known_zone
from app.web.http.identity import (
    BROWSER_COOKIE,
    LANGUAGE_COOKIE,
    OFFERED_COOKIE,
    caller_of,
    has_own_cookie,
    language_of,
)
from app.web.http.refusals import headers_of, refusal_json, sentence, status_of
from app.web.http.site import address_of_site, origin_of, site_of
from app.web.render.languages import CODES

_NAME_COOKIE = "dorehami_name"
_ZONE_COOKIE = "dorehami_zone"
_PREFERENCES_COOKIE = "dorehami_prefs"
_PREFERENCE = re.compile(r"covered|dark|light|muted|nudge|learned-[a-z]{1,16}")
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Every page renews it.


class Browser:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection, self.site = connection, site_of(connection)
        self.reader = language_of(connection)
        self.is_scripted = "hx-request" in connection.headers
        """Whether htmx or our own script sent this request."""

    @property
    def query(self) -> Mapping[str, str]:
        return self._connection.query_params

    @property
    def last_query(self) -> Mapping[str, str]:
        """That of the page whose form or link this is."""
        return QueryParams(self._connection.headers.get("referer", "").partition("?")[2])

    @property
    def remembered_name(self) -> str:
        return clean_text(unquote(self._connection.cookies.get(_NAME_COOKIE, "")))[:MAX_NAME_LENGTH]

    @property
    def zone(self) -> str | None:
        """As a page's script last found it."""
        return known_zone(unquote(self._connection.cookies.get(_ZONE_COOKIE, "")))

    @property
    def preferences(self) -> list[str]:
        """The page's script keeps these. The server reads them so that covered secrets are covered from the start."""
        return list(
            filter(_PREFERENCE.fullmatch, self._connection.cookies.get(_PREFERENCES_COOKIE, "").split(".")[:32])
        )

    def link_to(self, path: str) -> str:
        return address_of_site(self._connection) + path

    def macros(self, template: str) -> Any:
        return self.site.templates.macros(self.reader, template)

    def page(self, template: str, refusal: Refusal | None = None, /, **context: object) -> Response:
        personal = {
            "notice": sentence(refusal, self.reader) if refusal else None,
            "refused": refusal.code if refusal else None,
            "preferences": self.preferences,
            "remembered_name": self.remembered_name,
            "origin": origin_of(self._connection),
            "site_notice": self.site.services.health.notice,
        }
        html = self.site.templates.render(self.reader, template, **personal, **context)
        return self._remembering(
            HTMLResponse(html, *((status_of(refusal), headers_of(refusal)) if refusal else (200, None)))
        )

    def go_to(self, path: str) -> Response:
        path = self.site.settings.base_path + path
        scripted = Response(status_code=204, headers={"HX-Redirect": path})
        return self._remembering(scripted if self.is_scripted else RedirectResponse(path, 303))

    def refuse(self, refusal: Refusal) -> Response:
        status, headers = status_of(refusal), headers_of(refusal)
        if self._connection.scope["path"].startswith(("/api/", "/healthz")):
            return JSONResponse(refusal_json(refusal, self.reader), status, headers)
        if not self.is_scripted:
            return self.page("refused.html", refusal, here="/")
        return HTMLResponse(self.notice_of(refusal), status, headers)

    def notice_of(self, refusal: Refusal) -> str:
        return str(self.macros("parts.html").notice(sentence(refusal, self.reader), refusal.code, pushed=True))

    def owners_notice(self) -> str:
        return str(self.macros("parts.html").owners_notice(self.site.services.health.notice)).strip()

    def remember_name(self, response: Response, name: str) -> Response:
        return self.set_cookie(response, _NAME_COOKIE, quote(clean_text(name))) if clean_text(name) else response

    def forget_name(self, response: Response) -> Response:
        return self.set_cookie(response, _NAME_COOKIE, "", seconds=0)

    def keep_preferences(self, response: Response) -> Response:
        """Safari drops a cookie after a week if a script set it last, so the server sets it again."""
        return self.set_cookie(response, _PREFERENCES_COOKIE, ".".join(self.preferences), for_scripts=True)

    def set_cookie(
        self,
        response: Response,
        name: str,
        value: str,
        *,
        seconds: int = _COOKIE_SECONDS,
        under: str = "",
        for_scripts: bool = False,
    ) -> Response:
        path, secure = self.site.settings.base_path + under or "/", origin_of(self._connection).startswith("https:")
        response.set_cookie(name, value, seconds, path=path, secure=secure, httponly=not for_scripts, samesite="lax")
        return response

    def accept_offered_cookie(self) -> list[tuple[bytes, bytes]]:
        """The headers for the answer to a post from the site's own page."""
        if has_own_cookie(self._connection) or (cookie := caller_of(self._connection).cookie) is None:
            return []
        response = self.set_cookie(self.set_cookie(Response(), BROWSER_COOKIE, cookie), OFFERED_COOKIE, "", seconds=0)
        return [header for header in response.raw_headers if header[0] == b"set-cookie"]

    def _remembering(self, response: Response) -> Response:
        """The first page offers the cookie, before any form is sent, so that a double tap joins once."""
        if self._connection.scope["method"] == "GET" and (cookie := caller_of(self._connection).cookie):
            self.set_cookie(response, BROWSER_COOKIE if has_own_cookie(self._connection) else OFFERED_COOKIE, cookie)
        if (chosen := self._connection.query_params.get("lang", "")) in CODES:
            self.set_cookie(response, LANGUAGE_COOKIE, chosen)
        return response
