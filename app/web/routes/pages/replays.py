"""The pages of a finished match: its replay, the coach's review, and the check of its deal."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.domain.match.record import Record
from app.domain.views.replay import Viewpoint, step_of
from app.service.coach.backlog import Patience
from app.service.coach.coaching import asker_in
from app.service.rooms.room import Room
from app.service.services import Services
from app.web.dependencies import BrowserDep, RecordDep, RoomDep, ServicesDep
from app.web.http.browser import Browser
from app.web.http.identity import small_number
from app.web.http.room_page import aside_page
from app.web.render.room_screen import placed
from app.web.render.screens.table import board, layout_of

router = APIRouter(prefix="/r/{code}/m/{match}")


@router.get("")
async def replay(
    room: RoomDep,
    record: RecordDep,
    browser: BrowserDep,
    services: ServicesDep,
    step: str = "0",
    go: str = "",
    seat: str = "",
) -> Response:
    number, last = small_number(step), len(record.moves)
    number = {"first": 0, "back": number - 1, "next": number + 1, "last": last}.get(go, number)
    shown = step_of(room.code, record, number, _viewpoint(seat, record))
    parts = placed(browser.site.templates, browser.reader, board(shown.view))
    stage = browser.macros("replay/stage.html").stage(parts, layout_of("replay", shown.view), shown, last)
    if browser.is_scripted:
        return HTMLResponse(stage)
    end, path = step_of(room.code, record, last, "open").view, f"/r/{room.code}/m/{record.match}"
    place = f"?step={shown.number}&seat={shown.viewpoint}"
    facts = {"path": path, "step": shown, "last": last, "table": end.table, "play": end.play, "stage": stage}
    facts["chart"] = await _chart(room, record, browser, services, place, shown.viewpoint)
    return aside_page(browser, room, "replay/page.html", path + place, **facts)


@router.get("/chances")
async def chances(
    room: RoomDep, record: RecordDep, browser: BrowserDep, services: ServicesDep, step: str = "0", seat: str = ""
) -> Response:
    """The chart, for a replay that was sent without it."""
    place = f"?step={small_number(step)}&seat={_viewpoint(seat, record)}"
    if browser.is_scripted:
        return HTMLResponse(await _chart(room, record, browser, services, place, _viewpoint(seat, record)))
    return browser.go_to(f"/r/{room.code}/m/{record.match}{place}#chances")


@router.get("/review")
async def show_review(room: RoomDep, record: RecordDep, services: ServicesDep, browser: BrowserDep) -> Response:
    review = await services.coaching.review(room.code, record, asker_in(room), Patience.of_page(browser.is_scripted))
    return aside_page(
        browser,
        room,
        "coach/review.html",
        f"/r/{room.code}/m/{record.match}/review",
        end=step_of(room.code, record, len(record.moves), "open").view,
        review=review,
        party=room.group_code,
        is_daily=room.is_daily,
        own_seat=_own_seat(room, record),
        seen_by=lambda one: step_of(room.code, record, one.step, one.made.seat).seen,
    )


@router.get("/deal")
async def deal(room: RoomDep, record: RecordDep, browser: BrowserDep) -> Response:
    return aside_page(
        browser, room, "replay/deal.html", f"/r/{room.code}/m/{record.match}/deal", code=room.code, record=record
    )


async def _chart(
    room: Room, record: Record, browser: Browser, services: Services, place: str, viewpoint: Viewpoint
) -> Markup:
    """Its turning point is that of the seat which is asked for, or else the reader's, or else the winner's."""
    course = await services.coaching.course(record, room.caller.address, Patience.of_page(browser.is_scripted))
    macros, path = browser.macros("replay/chances.html"), f"/r/{room.code}/m/{record.match}"
    if course is None:
        return Markup(macros.chances_to_follow(f"{path}/chances{place}"))
    if not course.moments:
        return Markup()
    seat = viewpoint if isinstance(viewpoint, int) else _own_seat(room, record)
    point = course.turning_point(record.result.winners[0] if seat is None else seat)
    before, after = (step_of(room.code, record, step, "spectator") for step in (point.step - 1, point.step))
    return Markup(macros.chances(course, point, before, after, path))


def _own_seat(room: Room, record: Record) -> int | None:
    me = room.actor.id if room.actor else None
    return next((seat for seat, player in enumerate(record.players) if player.member == me), None)


def _viewpoint(typed: str, record: Record) -> Viewpoint:
    if typed.isdecimal() and small_number(typed) < len(record.players):
        return small_number(typed)
    return "spectator" if typed == "spectator" else "open"
