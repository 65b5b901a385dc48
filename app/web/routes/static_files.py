"""Static files, and what a phone needs to put the site on its home screen."""

import orjson
from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.web.http.identity import language_of
from app.web.http.site import site_of

router = APIRouter(include_in_schema=False)


@router.api_route("/static/{address}", methods=["GET", "HEAD"])
async def static_file(request: Request, address: str) -> Response:
    asset = site_of(request).assets.find(address)
    if asset is None:
        raise Refusal(Code.NOT_FOUND)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=asset.media_type)
    return Response(asset.plain, headers=headers, media_type=asset.media_type)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    reader, assets = language_of(request), site_of(request).assets
    icons = [
        {"src": f"static/{assets.address(f'icon-{size}.png')}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    described = {
        "name": reader.gettext("Dorehami"),
        "lang": reader.code,
        "dir": reader.direction,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f6ecd8",
        "theme_color": "#741826",
        "icons": icons,
    }
    return Response(orjson.dumps(described), media_type="application/manifest+json")
