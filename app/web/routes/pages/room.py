"""A room's page. Opening it never takes a seat."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Response
from fastapi.responses import HTMLResponse

from app.domain.views.room_view import RoomView
from app.web.dependencies import BrowserDep, RoomDep, ServicesDep, SiteDep
from app.web.http.identity import small_number
from app.web.http.room_page import room_page, screen_for
from app.web.schemas.forms import facing_in

router = APIRouter()

_LOOKED_COOKIE = "dorehami_looked"


@router.get("/r/{code}")
@router.get("/r/{code}/tv")
async def show_room(
    room: RoomDep,
    browser: BrowserDep,
    services: ServicesDep,
    hall: str | None = None,
    looked: Annotated[str, Cookie(alias=_LOOKED_COOKIE)] = "",
) -> Response:
    view, stays_in_hall = room.page_view(), hall is not None
    if not (isinstance(view, RoomView) and view.room.me and view.room.pace.is_slow and view.play):
        return room_page(browser, room, stays_in_hall=stays_in_hall)
    match, _, turn = looked.partition("-")
    looked_at = small_number(turn) if match == str(view.room.match) else 0
    waiting = await services.rooms.waiting_for(room.caller, but=room.code)
    response = room_page(browser, room, stays_in_hall=stays_in_hall, looked_at=looked_at, others_waiting=len(waiting))
    now_at = f"{view.room.match}-{view.turn}"
    return browser.set_cookie(
        response, _LOOKED_COOKIE, now_at, seconds=30 * 86400, under=f"/r/{room.code}", for_scripts=True
    )


@router.get("/r/{code}/live")
@router.get("/r/{code}/tv/live")
async def poll(
    room: RoomDep, browser: BrowserDep, site: SiteDep, facing: str = "", release: str | None = None
) -> Response:
    """What the socket would send first, for pages whose socket cannot get through."""
    screen = screen_for(browser, room)
    frame = screen.update(room.page_view(facing_in(facing))).decode() + screen.update_notice(
        site.services.health.notice
    )
    return HTMLResponse(frame + site.assets.reload_if_outdated(release))


@router.get("/r/{code}/here")
async def still_here(_: RoomDep) -> Response:
    """A page with no script keeps this in a hidden frame, so that someone who is only thinking stays online."""
    return HTMLResponse("<!doctype html>", headers={"Refresh": "4"})
