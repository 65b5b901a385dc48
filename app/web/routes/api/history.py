"""A group's finished matches and nights, its standings, and what the coach says."""

from typing import Annotated

from fastapi import APIRouter, Query

from app.service.coach.backlog import Patience
from app.service.coach.coaching import asker_in
from app.service.scheduling.bot_pool import coach_is_busy
from app.web.dependencies import BrowserDep, RecordDep, RoomDep, ServicesDep, ViewDep
from app.web.schemas.answers import Hint, Matches, MatchRecord, MatchReview, Nights, Standings
from app.web.schemas.requests import CursorQuery

router = APIRouter(prefix="/api/rooms/{code}")

MATCHES_AN_ANSWER = NIGHTS_AN_ANSWER = 50


@router.get("/matches", response_model=Matches)
async def list_matches(room: RoomDep, after: CursorQuery = "") -> object:
    matches, more = await room.history().matches(MATCHES_AN_ANSWER, after)
    return {"matches": matches, "next": more}


@router.get("/nights", response_model=Nights)
async def list_nights(room: RoomDep, after: Annotated[str, Query(pattern=r"^[0-9]{0,9}$")] = "") -> object:
    nights, more = await room.history().nights(NIGHTS_AN_ANSWER, int(after or 0))
    return {"nights": nights, "next": more and str(more)}


@router.get("/standings", response_model=Standings)
async def read_standings(room: RoomDep, since: Annotated[int, Query(ge=0, lt=10**15)] = 0) -> object:
    return {"standings": (await room.history().totals(since)).standings()}


@router.get("/matches/{match}")
async def read_record(record: RecordDep) -> MatchRecord:
    return MatchRecord.of(record)


@router.get("/matches/{match}/review", response_model=MatchReview)
async def read_review(room: RoomDep, record: RecordDep, services: ServicesDep) -> object:
    patience = Patience.of_program()
    review = await services.coaching.review(room.code, record, asker_in(room), patience)
    if review is None or (course := await services.coaching.course(record, room.caller.address, patience)) is None:
        raise coach_is_busy()
    return {"moves": review.moves, "chances": course.moments}


@router.get("/hint")
async def read_hint(room: RoomDep, view: ViewDep, services: ServicesDep, browser: BrowserDep) -> Hint:
    advice = await services.coaching.hint(view, asker_in(room), Patience.of_program())
    return Hint(move=advice.move, why=browser.macros(f"games/{view.table.game.id}/coach.html").why(advice).striptags())
