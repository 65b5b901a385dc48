"""What a group keeps: its matches and standings, as JSON and as a page, and its next night."""

import re
from datetime import UTC, datetime, timedelta

import icalendar
from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.domain.group.standings import Cursor
from app.domain.text import room_code
from app.domain.views.room_view import RoomView, admitted
from app.domain.views.snapshot import finished_json, standing_json
from app.service.rooms.history import GroupHistory
from app.service.wall_clock import now_ms
from app.web.http.identity import caller_of, language_of
from app.web.http.responses import PRIVATE, go_to, json_response, page
from app.web.http.site import room_link, site_of
from app.web.render.dates import start_of_month

router = APIRouter()

MATCHES_AN_ANSWER = 50
_MATCHES_A_PAGE = 10
_CURSOR = re.compile(r"(\d{1,15})-(\d{9})-(\d{1,9})", re.ASCII)
_NIGHT_LASTS = timedelta(hours=3)


@router.get("/api/rooms/{code}/matches")
async def list_matches(request: Request, code: str, after: str = "") -> Response:
    _, history = await _history(request, code)
    matches, more = await history.matches(MATCHES_AN_ANSWER, _cursor(after))
    return json_response({"matches": [finished_json(match) for match in matches], "next": _written(more)})


@router.get("/api/rooms/{code}/standings")
async def read_standings(request: Request, code: str, since: str = "0") -> Response:
    if not since.isdecimal() or len(since) > 15:
        raise Refusal(Code.INVALID, "type", field="since")
    _, history = await _history(request, code)
    return json_response({"standings": [standing_json(one) for one in (await history.totals(int(since))).standings()]})


@router.get("/r/{code}/group", include_in_schema=False)
async def group_page(request: Request, code: str, span: str = "", of: str = "", after: str = "") -> Response:
    view, history = await _history(request, code)
    room = view.room
    if room.parent:
        return go_to(request, f"/r/{room.parent}/group?{request.url.query}".rstrip("?"))
    span = span if span in ("tonight", "month", "all") else "tonight" if room.tonight else "all"
    ever = await history.totals()
    if span == "month":
        standings = (await history.totals(start_of_month(now_ms(), language_of(request)))).standings()
    else:
        standings = room.tonight if span == "tonight" else ever.standings()
    known = {str(member): member for member in ever.accounts}
    compared = known.get(of) or known.get(str(room.me.member if room.me else "")) or next(iter(known.values()), None)
    matches, more = await history.matches(_MATCHES_A_PAGE, _cursor(after))
    facts = {"span": span, "standings": standings, "ever": ever, "compared": compared, "matches": matches}
    return page(request, "group/page.html", here=f"/r/{room.code}/group", room=room, more=_written(more), **facts)


@router.get("/r/{code}/next.ics")
async def next_night(request: Request, code: str) -> Response:
    room = admitted((await site_of(request).rooms.visit(room_code(code), caller_of(request))).view()).room
    if room.description.next_night is None:
        raise Refusal(Code.NOT_FOUND)
    link, start = room_link(request, room.party_code), datetime.fromtimestamp(room.description.next_night // 1000, UTC)
    event = icalendar.Event(
        uid=f"{room.party_code}-{room.description.next_night}@dorehami",
        summary=room.description.title or language_of(request).gettext("Dorehami"),
        description=link,
    )
    for name, value in {
        "dtstamp": datetime.now(UTC),
        "dtstart": start,
        "dtend": start + _NIGHT_LASTS,
        "url": link,
    }.items():
        event.add(name, value)
    calendar = icalendar.Calendar(prodid="-//Dorehami//EN", version="2.0")
    calendar.add_component(event)
    return Response(calendar.to_ical(), headers=PRIVATE, media_type="text/calendar")


async def _history(request: Request, code: str) -> tuple[RoomView, GroupHistory]:
    return await site_of(request).rooms.history(room_code(code), caller_of(request))


def _cursor(typed: str) -> Cursor | None:
    if not typed:
        return None
    if (parts := _CURSOR.fullmatch(typed)) is None:
        raise Refusal(Code.INVALID, "type", field="after")
    return int(parts[1]), parts[2], int(parts[3])


def _written(cursor: Cursor | None) -> str | None:
    return "-".join(map(str, cursor)) if cursor else None
