"""The pages that people open. A GET never changes a room."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.text import room_code
from app.domain.views.lesson import examples_of
from app.domain.views.room_view import RoomView
from app.service.rooms.room import Visit
from app.web.http.identity import caller_of, set_cookie, small_number
from app.web.http.responses import PRIVATE, go_to, page
from app.web.http.room_page import facing_in, room_page, screen_for
from app.web.http.site import site_of

router = APIRouter(include_in_schema=False)

_LOOKED_COOKIE = "dorehami_looked"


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
    return page(request, "rules.html", here=f"/rules/{game}", game=GAMES[game], examples=examples_of(GAMES[game]))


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
    visit = await _visit(request, code)
    view = visit.page_view()
    if not (isinstance(view, RoomView) and view.room.me and view.room.is_slow and view.play):
        return room_page(request, visit)
    waiting = await _waiting(request, but=visit.code)
    response = room_page(request, visit, looked_at=_turn_looked_at(request, view), others_waiting=len(waiting))
    looked = f"{view.room.match}-{view.turn}"
    set_cookie(
        request, response, _LOOKED_COOKIE, looked, seconds=30 * 86400, under=f"/r/{visit.code}", for_scripts=True
    )
    return response


@router.get("/next")
async def next_match(request: Request, after: str = "") -> Response:
    waiting = await _waiting(request, but=after)
    return go_to(request, f"/r/{waiting[0]}" if waiting else "/")


async def _waiting(request: Request, but: str) -> list[str]:
    tables = await site_of(request).rooms.joined_by(caller_of(request), only_running=True)
    return [view.room.code for view in tables if view.waits_for_viewer and view.room.code != but]


def _turn_looked_at(request: Request, view: RoomView) -> int:
    """0 for a browser that has not seen this match."""
    match, _, turn = request.cookies.get(_LOOKED_COOKIE, "").partition("-")
    return small_number(turn) if match == str(view.room.match) else 0


@router.get("/r/{code}/live")
@router.get("/r/{code}/tv/live")
async def room_regions(request: Request, code: str) -> Response:
    """What the socket would send first, for pages whose socket cannot get through."""
    visit = await _visit(request, code)
    screen = screen_for(request, visit)
    frame = screen.update(visit.page_view(facing_in(request.query_params))).decode() + screen.update_notice(
        site_of(request).rooms.site_notice
    )
    reload = site_of(request).assets.reload_if_outdated(request.query_params.get("release"))
    return HTMLResponse(frame + reload, headers=PRIVATE)


@router.get("/r/{code}/here")
async def still_here(request: Request, code: str) -> Response:
    """A page with no script keeps this in a hidden frame, so that someone who is only thinking stays online."""
    await _visit(request, code)
    return HTMLResponse("<!doctype html>", headers={**PRIVATE, "Refresh": "4"})


async def _visit(request: Request, code: str) -> Visit:
    return await site_of(request).rooms.visit(room_code(code), caller_of(request))
