"""A group's page, and its next night for a calendar."""

from datetime import UTC, datetime, timedelta

import icalendar
from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page
from app.web.render.dates import start_of_month
from app.web.render.links import invitation_link
from app.web.schemas.requests import CursorQuery

router = APIRouter(prefix="/r/{code}")

_MATCHES_A_PAGE = 10
_PEOPLE_A_PAGE = 20
_NIGHT_LASTS = timedelta(hours=3)


@router.get("/group")
async def group_page(
    request: Request,
    room: RoomDep,
    view: ViewDep,
    browser: BrowserDep,
    span: str = "",
    of: str = "",
    after: CursorQuery = "",
    everyone: bool = False,
) -> Response:
    if room.code != room.group_code:
        return browser.go_to(f"/r/{room.group_code}/group?{request.url.query}".rstrip("?"))
    history, tonight = room.history(), view.room.tonight
    span = span if span in ("tonight", "month", "all") else "tonight" if tonight else "all"
    ever = await history.totals()
    if span == "month":
        standings = (await history.totals(start_of_month(now_ms(), browser.reader))).standings()
    else:
        standings = tonight if span == "tonight" else ever.standings()
    known = {str(member): member for member in ever.accounts}
    compared = known.get(of) or known.get(str(room.actor and room.actor.id)) or next(iter(known.values()), None)
    matches, more = await history.matches(_MATCHES_A_PAGE, after)
    shown = None if everyone else _PEOPLE_A_PAGE
    facts = {"span": span, "standings": standings, "ever": ever, "compared": compared, "matches": matches}
    return aside_page(
        browser, room, "group/page.html", f"/r/{room.code}/group", room=view.room, more=more, shown=shown, **facts
    )


@router.get("/next.ics")
async def next_night(room: RoomDep, view: ViewDep, browser: BrowserDep) -> Response:
    description = view.room.description
    if description.next_night is None:
        raise Refusal(Code.NOT_FOUND)
    link = invitation_link(browser.link_to(f"/r/{room.group_code}"), view.room.invitation)
    start = datetime.fromtimestamp(description.next_night // 1000, UTC)
    title, uid = (
        description.title or browser.reader.gettext("Dorehami"),
        f"{room.group_code}-{description.next_night}@dorehami",
    )
    event = icalendar.Event.new(
        uid=uid, summary=title, description=link, url=link, start=start, end=start + _NIGHT_LASTS
    )
    calendar = icalendar.Calendar(prodid="-//Dorehami//EN", version="2.0")
    calendar.add_component(event)
    return Response(calendar.to_ical(), media_type="text/calendar")
