"""HTML responses."""

import orjson
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.domain.errors import Refusal
from app.domain.games.contract import Json
from app.web.http.identity import language_of, out_of_cookies_reach, preferences, remember, remembered_name
from app.web.http.refusals import headers_of, refusal_json, sentence, status_of
from app.web.http.site import origin_of, site_of

PRIVATE = {"Cache-Control": "no-store"}


def json_response(body: Json, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(orjson.dumps(body), status, {**PRIVATE, **(headers or {})}, "application/json")


def is_scripted(request: Request) -> bool:
    """Whether htmx, or our own script in its place, sent this request."""
    return "hx-request" in request.headers


def page(request: Request, template: str, refusal: Refusal | None = None, /, **context: object) -> Response:
    reader = language_of(request)
    notice = sentence(refusal, reader) if refusal else None
    personal = {
        "preferences": preferences(request),
        "refused": refusal.code if refusal else None,
        "remembered_name": remembered_name(request),
        "origin": origin_of(request),
        "public_address": out_of_cookies_reach(request),
        "site_notice": site_of(request).rooms.site_notice,
    }
    html = site_of(request).templates.render(reader, template, notice=notice, **personal, **context)
    headers = {**PRIVATE, **headers_of(refusal)} if refusal else PRIVATE
    return remember(request, HTMLResponse(html, status_of(refusal) if refusal else 200, headers))


def refusal_response(request: Request, refusal: Refusal) -> Response:
    if request.scope["path"].startswith(("/api/", "/healthz")):
        return json_response(refusal_json(refusal, language_of(request)), status_of(refusal), headers_of(refusal))
    if not is_scripted(request):
        return page(request, "refused.html", refusal, here="/")
    reader = language_of(request)
    parts = site_of(request).templates.macros(reader, "parts.html")
    fragment = parts.notice(sentence(refusal, reader), refusal.code, pushed=True)
    return HTMLResponse(fragment, status_of(refusal), {**PRIVATE, **headers_of(refusal)})


def go_to(request: Request, path: str) -> Response:
    path = site_of(request).settings.base_path + path
    if is_scripted(request):
        return remember(request, Response(status_code=204, headers={"HX-Redirect": path}))
    return remember(request, RedirectResponse(path, 303))
