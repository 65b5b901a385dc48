"""The pages that people open. A GET never changes a room."""

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.names import room_code
from app.web.identity import caller_of
from app.web.responses import PRIVATE, go_to, page
from app.web.room_page import PageConversation, room_page, screen_for
from app.web.site import site_of
from app.web.sockets import serve_socket

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]


def home_page(request: Request, refusal: Refusal | None = None, **typed: str) -> Response:
    return page(request, "home.html", refusal, here="/", typed=typed)


@router.api_route("/", methods=_READ)
async def home(request: Request) -> Response:
    return home_page(request)


@router.api_route("/rules/{game}", methods=_READ)
async def rules(request: Request, game: str) -> Response:
    if game not in GAMES:
        raise Refusal(Code.NOT_FOUND)
    return page(request, "rules.html", here=f"/rules/{game}", game=GAMES[game])


@router.get("/r")
async def find_room(request: Request, code: str = "") -> Response:
    try:
        visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    except Refusal as refusal:
        return home_page(request, refusal, code=code)
    return go_to(request, f"/r/{visit.view().code}")


@router.api_route("/r/{code}", methods=_READ)
async def room(request: Request, code: str) -> Response:
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    return room_page(request, visit.view())


@router.get("/r/{code}/live")
async def room_regions(request: Request, code: str) -> Response:
    """What the socket would send first, for pages whose socket cannot get through."""
    view = (await site_of(request).rooms.visit(room_code(code), caller_of(request))).view()
    return HTMLResponse(screen_for(request, view.code).update(view), headers=PRIVATE)


@router.websocket("/r/{code}/ws")
async def room_socket(socket: WebSocket, code: str) -> None:
    await serve_socket(socket, code, PageConversation)


@router.api_route("/static/{address}", methods=_READ)
async def static_file(request: Request, address: str) -> Response:
    asset = site_of(request).assets.find(address)
    if asset is None:
        raise Refusal(Code.NOT_FOUND)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=asset.media_type)
    return Response(asset.plain, headers=headers, media_type=asset.media_type)
