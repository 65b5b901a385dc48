"""Hints and reviews, as JSON and on pages."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.games.contract import Advice
from app.domain.match.record import Record
from app.domain.text import room_code
from app.domain.views.replay import step_of
from app.domain.views.review import Review, review_json
from app.domain.views.room_view import RoomView, admitted
from app.service.rooms.room import Visit
from app.web.http.identity import address_of, caller_of, language_of
from app.web.http.parsing import fields_of
from app.web.http.responses import PRIVATE, is_scripted, json_response, page
from app.web.http.room_page import room_page
from app.web.http.site import match_number, site_of

router = APIRouter()


@router.get("/api/rooms/{code}/hint")
async def read_hint(request: Request, code: str) -> Response:
    _, view, advice = await _hint(request, code)
    words = site_of(request).templates.macros(language_of(request), f"games/{view.room.game.id}/coach.html")
    return json_response({"move": advice.move, "why": words.why(advice).striptags()})


@router.post("/r/{code}/hint", include_in_schema=False)
async def show_hint(request: Request, code: str) -> Response:
    await fields_of(request)
    visit, view, advice = await _hint(request, code)
    if not is_scripted(request):
        return room_page(request, visit, advice=advice)
    parts = site_of(request).templates.macros(language_of(request), "coach/parts.html")
    return HTMLResponse(parts.advice_box(view, advice, pushed=True), headers=PRIVATE)


@router.get("/api/rooms/{code}/matches/{match}/review")
async def read_review(request: Request, code: str, match: str) -> Response:
    _, review = await _review(request, room_code(code), match)
    return json_response(review_json(review))


@router.get("/r/{code}/m/{match}/review", include_in_schema=False)
async def review_page(request: Request, code: str, match: str) -> Response:
    code = room_code(code)
    record, review = await _review(request, code, match)
    me = admitted((await site_of(request).rooms.visit(code, caller_of(request))).view()).room.me
    return page(
        request,
        "coach/review.html",
        here=f"/r/{code}/m/{record.match}/review",
        end=step_of(code, record, len(record.moves), "open"),
        review=review,
        own_seat=record.setup.seat_by_member.get(me.member if me else None),
        seen_by=lambda one: step_of(code, record, one.step, one.made.seat).play.table,
    )


async def _hint(request: Request, code: str) -> tuple[Visit, RoomView, Advice]:
    rooms = site_of(request).rooms
    visit = await rooms.visit(room_code(code), caller_of(request))
    view = admitted(visit.view())
    return visit, view, await rooms.coaching.hint(view, address_of(request))


async def _review(request: Request, code: str, match: str) -> tuple[Record, Review]:
    rooms = site_of(request).rooms
    record = await rooms.record(code, caller_of(request), match_number(match))
    return record, await rooms.coaching.review(code, record, address_of(request))
