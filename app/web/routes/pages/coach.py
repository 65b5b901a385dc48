"""Hints and reviews."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from app.domain.views.replay import step_of
from app.web.dependencies import BrowserDep, RecordDep, RoomDep, ServicesDep, ViewDep
from app.web.http.room_page import aside_page, room_page

router = APIRouter(prefix="/r/{code}")


@router.post("/hint")
async def show_hint(room: RoomDep, view: ViewDep, services: ServicesDep, browser: BrowserDep) -> Response:
    advice = await services.coaching.hint(view, room.caller.address)
    if not browser.is_scripted:
        return room_page(browser, room, advice=advice)
    return HTMLResponse(browser.macros("coach/parts.html").advice_box(view, advice, pushed=True))


@router.get("/m/{match}/review")
async def show_review(room: RoomDep, record: RecordDep, services: ServicesDep, browser: BrowserDep) -> Response:
    me = room.actor.id if room.actor else None
    return aside_page(
        browser,
        room,
        "coach/review.html",
        f"/r/{room.code}/m/{record.match}/review",
        end=step_of(room.code, record, len(record.moves), "open"),
        review=await services.coaching.review(room.code, record, room.caller.address),
        party=room.group_code,
        is_daily=room.is_daily,
        own_seat=next((seat for seat, player in enumerate(record.players) if player.member == me), None),
        seen_by=lambda one: step_of(room.code, record, one.step, one.made.seat).play.table,
    )
