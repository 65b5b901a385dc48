"""A room's page. Opening it never takes a seat."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Cookie, Response
from fastapi.responses import HTMLResponse

from app.domain.views.room_view import admitted
from app.web.dependencies import BrowserDep, RoomDep, ServicesDep
from app.web.http.identity import small_number
from app.web.http.live_page import LivePage
from app.web.http.room_page import call_for, room_page, sheet_over_last_screen

router = APIRouter()

_LOOKED_COOKIE = "dorehami_looked"


class Looked(NamedTuple):
    match: int = 0
    turn: int = 0
    line: int = 0


def _looked_in(typed: str) -> Looked:
    return Looked(*map(small_number, typed.split("-")[: len(Looked._fields)]))


@router.get("/r/{code}")
@router.get("/r/{code}/tv")
async def show_room(
    room: RoomDep,
    browser: BrowserDep,
    services: ServicesDep,
    seen: str = "",
    looked: Annotated[str, Cookie(alias=_LOOKED_COOKIE)] = "",
) -> Response:
    """In a slow match, what is new stays so until its reader dismisses it, which with no script sends `seen`."""
    if staying := sheet_over_last_screen(browser, room):
        return staying
    if room.actor and room.is_between_nights:
        await services.daily.show_on_home(room)
    if not (room.is_slow and room.actor):
        return room_page(browser, room)
    last, waiting = max(map(_looked_in, (looked, seen))), await services.own_groups.waiting(room.caller, but=room.code)
    response = room_page(browser, room, looked=last, others_waiting=len(waiting))
    if seen:
        noted, path = "-".join(map(str, last)), f"/r/{room.code}"
        browser.set_cookie(response, _LOOKED_COOKIE, noted, seconds=30 * 86400, under=path, for_scripts=True)
    return response


@router.get("/r/{code}/missed")
async def missed(
    room: RoomDep, browser: BrowserDep, services: ServicesDep, looked: Annotated[str, Cookie(alias=_LOOKED_COOKIE)] = ""
) -> Response:
    """What a slow table's page comes with, for a page that is open already. A socket cannot read this cookie anew."""
    view, parts = admitted(room.page_view()), browser.macros("slow/parts.html")
    waiting = await services.own_groups.waiting(room.caller, but=room.code)
    catch_up = parts.catch_up(view, _looked_in(looked), browser.site.settings.base_path + f"/r/{room.code}")
    return HTMLResponse(parts.next_match(room.code, len(waiting)) + catch_up)


@router.get("/r/{code}/live")
@router.get("/r/{code}/tv/live")
async def poll(room: RoomDep, browser: BrowserDep, release: str | None = None) -> Response:
    """What the socket would send first, for pages whose socket cannot get through."""
    page = LivePage(browser, room)
    frame = page.frame()
    page.room.count_as_looking()
    return HTMLResponse(frame + browser.site.assets.reload_if_outdated(release))


@router.get("/r/{code}/aside/live")
async def poll_aside(room: RoomDep, browser: BrowserDep) -> Response:
    return HTMLResponse(call_for(browser, room))


@router.get("/r/{code}/here")
async def still_here(_: RoomDep) -> Response:
    """A page with no script keeps this in a hidden frame, so that someone who is only thinking stays online."""
    return HTMLResponse("<!doctype html>", headers={"Refresh": "4"})
