"""The pages that people open. A GET never changes a room."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.room.names import room_code
from app.service.visit import Visit
from app.web.http.identity import caller_of
from app.web.http.responses import PRIVATE, go_to, page
from app.web.http.room_page import room_page, screen_for
from app.web.http.site import site_of

router = APIRouter(include_in_schema=False)


async def home_page(request: Request, refusal: Refusal | None = None, **typed: str) -> Response:
    rooms = []
    # The home page is still worth showing while the database is down.
    with suppress(Refusal):
        rooms = await site_of(request).rooms.joined_by(caller_of(request))
    return page(request, "home.html", refusal, here="/", typed=typed, rooms=rooms)


@router.get("/")
async def home(request: Request) -> Response:
    return await home_page(request)


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    if game not in GAMES:
        raise Refusal(Code.NOT_FOUND)
    return page(request, "rules.html", here=f"/rules/{game}", game=GAMES[game])


@router.get("/r")
async def find_room(request: Request, code: str = "") -> Response:
    try:
        visit = await _visit(request, code)
    except Refusal as refusal:
        return await home_page(request, refusal, code=code)
    return go_to(request, f"/r/{visit.code}")


@router.get("/r/{code}")
@router.get("/r/{code}/tv")
async def room(request: Request, code: str) -> Response:
    return room_page(request, await _visit(request, code))


@router.get("/r/{code}/live")
@router.get("/r/{code}/tv/live")
async def room_regions(request: Request, code: str) -> Response:
    """What the socket would send first, for pages whose socket cannot get through."""
    visit = await _visit(request, code)
    screen = screen_for(request, visit)
    frame = screen.update(visit.view()).decode() + screen.update_notice(site_of(request).rooms.site_notice)
    return HTMLResponse(frame, headers=PRIVATE)


@router.get("/r/{code}/here")
async def still_here(request: Request, code: str) -> Response:
    """A page with no script keeps this in a hidden frame, so that someone who is only thinking stays online."""
    await _visit(request, code)
    return HTMLResponse("<!doctype html>", headers={**PRIVATE, "Refresh": "4"})


async def _visit(request: Request, code: str) -> Visit:
    return await site_of(request).rooms.visit(room_code(code), caller_of(request))
