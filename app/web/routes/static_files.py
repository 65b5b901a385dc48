"""Static files, and what a phone needs to put the site on its home screen."""

import mimetypes
from pathlib import Path

import orjson
from fastapi import APIRouter, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from app.domain.text import room_code
from app.domain.views.room_view import RoomView
from app.web.dependencies import BrowserDep, CallerDep
from app.web.render.assets import Assets
from app.web.render.links import invitation_link

router = APIRouter()

_KEPT_FOR_GOOD = "public, max-age=31536000, immutable"
# Python's own table. The module's functions also read the Windows registry, where a script can be `text/plain`.
_MEDIA_TYPES = mimetypes.MimeTypes()


class _Files(StaticFiles):
    def __init__(self, folder: Path, cache_control: str = _KEPT_FOR_GOOD) -> None:
        super().__init__(directory=folder)
        self._cache_control = cache_control

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = self._cache_control
        response.headers["Content-Type"] = _MEDIA_TYPES.guess_type(path)[0] or "application/octet-stream"
        return response


def static_app(assets: Assets) -> ASGIApp:
    """To be mounted at `/static`."""

    def stylesheet(path: str, text: bytes) -> Route:
        async def serve(request: Request) -> Response:
            return Response(text, headers={"Cache-Control": _KEPT_FOR_GOOD}, media_type="text/css")

        return Route(path, serve)

    stylesheets = [stylesheet(f"/{name}.css", content) for name, content in assets.stylesheets.items()]
    games = [Mount(f"/games/{game}", _Files(folder)) for game, folder in assets.game_folders.items() if folder.is_dir()]
    routes = [
        # A worker's folder is its scope, and push subscriptions belong to the scope. So this address never changes.
        Route("/service-worker.js", _Files(assets.folder, "no-cache")),
        Mount(f"/{assets.release}", routes=[*stylesheets, *games, Mount("", _Files(assets.folder))]),
    ]
    # Most modules are smaller than what the site's own middleware would compress.
    return GZipMiddleware(Router(routes, redirect_slashes=False), minimum_size=100, exclude_content_types=())


@router.get("/manifest.webmanifest")
async def manifest(browser: BrowserDep, caller: CallerDep, room: str = "") -> Response:
    """With a room, the icon on the home screen has the group's name, and opens its link."""
    reader, assets, title, start = browser.reader, browser.site.assets, None, "./"
    if room:
        opened = await browser.site.services.rooms.open(room_code(room), caller)
        view = seen if isinstance(seen := opened.view(), RoomView) else None
        # An iPhone gives the icon cookies of its own, so it needs the invitation as a stranger does.
        start = invitation_link(f"r/{opened.group_code}", view.me.invitation if view else None)
        title = view.group.description.title if view else None
    sources = {size: assets.address(f"images/icon-{size}.png") for size in (192, 512)}
    icons = [
        {"src": f"static/{source}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size, source in sources.items()
    ]
    described = {
        "name": title or reader.gettext("Dorehami"),
        "lang": reader.code,
        "dir": reader.direction,
        "start_url": start,
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6ecd8",
        "theme_color": "#741826",
        "icons": icons,
    }
    return Response(orjson.dumps(described), media_type="application/manifest+json")
