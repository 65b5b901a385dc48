"""A group's page, and its next night for a calendar."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import icalendar
from fastapi import APIRouter, Query, Response

from app.domain.errors import Code, Refusal
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page
from app.web.render.dates import start_of_month
from app.web.render.links import invitation_link
from app.web.schemas.requests import CursorQuery

router = APIRouter(prefix="/r/{code}")

MomentQuery = Annotated[int, Query(ge=0, lt=10**15)]
NumberQuery = Annotated[int, Query(ge=0, lt=10**9)]

_NIGHTS_A_PAGE = 6
_MATCHES_A_NIGHT = 40
_MATCHES_A_PAGE = 10
_PEOPLE_A_PAGE = 20
_NIGHT_LASTS, _REMINDER_AHEAD = timedelta(hours=3), timedelta(hours=1)


@router.get("/group")
async def show_nights(
    room: RoomDep, view: ViewDep, browser: BrowserDep, before: NumberQuery = 0, edit: bool = False
) -> Response:
    if room.code != room.group_code:
        return browser.go_to(f"/r/{room.group_code}/group")
    nights, older = await room.history().nights(_NIGHTS_A_PAGE, before)
    facts = {"nights": nights, "older": older, "is_first_page": not before, "edit": edit}
    return aside_page(browser, room, "group/nights.html", f"/r/{room.code}/group", view=view, **facts)


@router.get("/group/night")
async def show_night(room: RoomDep, view: ViewDep, browser: BrowserDep, number: NumberQuery = 1) -> Response:
    whole = await room.history().night(number, _MATCHES_A_NIGHT)
    here = f"/r/{room.code}/group/night?number={number}"
    return aside_page(browser, room, "group/night.html", here, view=view, **whole._asdict())


@router.get("/group/matches")
async def show_matches(
    room: RoomDep, view: ViewDep, browser: BrowserDep, since: MomentQuery = 0, after: CursorQuery = ""
) -> Response:
    matches, more = await room.history().matches(_MATCHES_A_PAGE, after, since)
    here, facts = f"/r/{room.code}/group/matches?since={since}", {"matches": matches, "more": more, "since": since}
    return aside_page(browser, room, "group/matches.html", f"{here}&after={after}", view=view, **facts)


@router.get("/group/standings")
async def show_standings(
    room: RoomDep, view: ViewDep, browser: BrowserDep, span: str = "", everyone: bool = False
) -> Response:
    history, tonight = room.history(), view.group.tonight
    span = span if span in ("tonight", "month", "all") else "tonight" if tonight else "all"
    since = start_of_month(now_ms(), browser.reader) if span == "month" else 0
    standings = () if span == "tonight" else await history.ranking(since)
    facts = {"span": span, "standings": standings, "shown": None if everyone else _PEOPLE_A_PAGE}
    return aside_page(browser, room, "group/standings.html", f"/r/{room.code}/group/standings", view=view, **facts)


@router.get("/group/records")
async def show_records(room: RoomDep, view: ViewDep, browser: BrowserDep, of: str = "") -> Response:
    ever = await room.history().totals()
    known = {str(member): member for member in ever.accounts}
    compared = known.get(of) or known.get(str(room.actor and room.actor.id)) or next(iter(known.values()), None)
    facts = {"ever": ever, "compared": compared, "shown": _PEOPLE_A_PAGE}
    return aside_page(browser, room, "group/records.html", f"/r/{room.code}/group/records", view=view, **facts)


@router.get("/next.ics")
async def next_night(room: RoomDep, view: ViewDep, browser: BrowserDep) -> Response:
    description = view.group.description
    if description.next_night is None:
        raise Refusal(Code.NOT_FOUND)
    link = invitation_link(browser.link_to(f"/r/{room.group_code}"), view.me.invitation)
    start = datetime.fromtimestamp(description.next_night // 1000, UTC)
    event = icalendar.Event.new(
        uid=f"{room.group_code}-{description.first_set_for or description.next_night}@dorehami",
        sequence=description.revision,
        summary=description.title or browser.reader.gettext("Dorehami"),
        description=link,
        url=link,
        start=start,
        end=start + _NIGHT_LASTS,
    )
    reminder = icalendar.Alarm.new(description=event.summary)
    reminder.add("action", "DISPLAY")
    reminder.TRIGGER = -_REMINDER_AHEAD
    event.add_component(reminder)
    calendar = icalendar.Calendar(prodid="-//Dorehami//EN", version="2.0")
    calendar.add_component(event)
    return Response(calendar.to_ical(), media_type="text/calendar")
