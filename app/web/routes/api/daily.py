"""The daily deal."""

from fastapi import APIRouter

from app.domain.games.registry import game_named
from app.service.alone.daily import DailyMatch, today
from app.service.coach.backlog import Patience
from app.web.dependencies import DeviceDep, RoomDep, ServicesDep
from app.web.schemas.answers import DailyScores
from app.web.schemas.requests import DailyWish

router = APIRouter(prefix="/api")


@router.post("/daily")
async def begin_daily(wish: DailyWish, caller: DeviceDep, services: ServicesDep) -> DailyMatch:
    return await services.daily.begin(caller, game_named(wish.game), wish.name, wish.password)


@router.get("/rooms/{code}/daily", response_model=DailyScores)
async def read_daily_scores(game: str, room: RoomDep, services: ServicesDep) -> object:
    scores = await services.daily.in_group(room, game_named(game), day := today(), Patience.of_program())
    return {"day": day, "scores": scores}
