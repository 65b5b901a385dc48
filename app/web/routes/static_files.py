"""Static files, and what a phone needs to put the site on its home screen."""

import orjson
from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.domain.text import room_code
from app.domain.views.room_view import RoomView
from app.web.http.identity import caller_of, language_of
from app.web.http.responses import PRIVATE
from app.web.http.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/static/{address}")
async def static_file(request: Request, address: str) -> Response:
    asset = site_of(request).assets.find(address)
    if asset is None:
        raise Refusal(Code.NOT_FOUND)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=asset.media_type)
    return Response(asset.plain, headers=headers, media_type=asset.media_type)


@router.get("/manifest.webmanifest")
async def manifest(request: Request, room: str = "") -> Response:
    """With a room, the icon on the home screen has the group's name, and opens its link."""
    reader, assets, title = language_of(request), site_of(request).assets, None
    if room:
        visit = await site_of(request).rooms.visit(room_code(room), caller_of(request))
        view, room = visit.view(), visit.party_code
        title = view.room.description.title if isinstance(view, RoomView) else None
    icons = [
        {"src": f"static/{assets.address(f'icon-{size}.png')}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    described = {
        "name": title or reader.gettext("Dorehami"),
        "lang": reader.code,
        "dir": reader.direction,
        "start_url": f"r/{room}" if room else "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6ecd8",
        "theme_color": "#741826",
        "icons": icons,
    }
    return Response(orjson.dumps(described), headers=PRIVATE, media_type="application/manifest+json")
