"""Hints and reviews."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Refusal
from app.domain.views.replay import step_of
from app.service.coach.backlog import SCRIPT_SECONDS, Patience
from app.service.coach.coaching import asker_in
from app.web.dependencies import BrowserDep, RecordDep, RoomDep, ServicesDep, ViewDep
from app.web.http.room_page import aside_page, refused_on_page, room_page

router = APIRouter(prefix="/r/{code}")


@router.post("/hint")
async def show_hint(room: RoomDep, view: ViewDep, services: ServicesDep, browser: BrowserDep) -> Response:
    try:
        advice = await services.coaching.hint(view, asker_in(room), Patience(SCRIPT_SECONDS))
    except Refusal as refusal:
        return refused_on_page(browser, room, refusal, {})
    if not browser.is_scripted:
        return room_page(browser, room, advice=advice)
    return HTMLResponse(browser.macros("coach/parts.html").advice_box(view, advice, pushed=True))


@router.get("/m/{match}/review")
async def show_review(room: RoomDep, record: RecordDep, services: ServicesDep, browser: BrowserDep) -> Response:
    review = await services.coaching.review(room.code, record, asker_in(room), Patience.of_page(browser.is_scripted))
    me = room.actor.id if room.actor else None
    return aside_page(
        browser,
        room,
        "coach/review.html",
        f"/r/{room.code}/m/{record.match}/review",
        end=step_of(room.code, record, len(record.moves), "open").view,
        review=review,
        party=room.group_code,
        is_daily=room.is_daily,
        own_seat=next((seat for seat, player in enumerate(record.players) if player.member == me), None),
        seen_by=lambda one: step_of(room.code, record, one.step, one.made.seat).seen,
    )
