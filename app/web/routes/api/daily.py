"""The daily deal."""

from datetime import date

from fastapi import APIRouter

from app.domain.games.registry import game_named
from app.domain.zones import TEHRAN, zone_named
from app.service.alone.daily import DailyMatch, today_in
from app.service.coach.backlog import Patience
from app.web.dependencies import DeviceDep, RoomDep, ServicesDep
from app.web.schemas.answers import DailyScores
from app.web.schemas.requests import NewDaily

router = APIRouter(prefix="/api")


@router.post("/daily")
async def begin_daily(asked: NewDaily, caller: DeviceDep, services: ServicesDep) -> DailyMatch:
    return await services.daily.begin(
        caller, game_named(asked.game), asked.name, asked.password, zone_named(asked.zone)
    )


@router.get("/rooms/{code}/daily", response_model=DailyScores)
async def read_daily_scores(game: str, room: RoomDep, services: ServicesDep, day: date | None = None) -> object:
    day = day or today_in(TEHRAN)
    scores = await services.daily.in_group(room, game_named(game), day, Patience.of_program())
    return {"day": day, "scores": scores}
