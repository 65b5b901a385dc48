"""Where a host plans a night."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.domain.model.night import BREAK_SECONDS, LONGEST_BREAK, MOST_ROUNDS, SHORTEST_BREAK
from app.domain.night.plan import as_planned, plan_for
from app.web.dependencies import BrowserDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page

router = APIRouter()


@router.get("/r/{code}/plan")
async def show_plan(
    room: RoomDep,
    view: ViewDep,
    browser: BrowserDep,
    rounds: Annotated[list[str], Query(default_factory=list, max_length=MOST_ROUNDS)],
    minutes: int = 60,
    game: str = "",
    final: str = "",
    break_seconds: Annotated[int, Query(ge=SHORTEST_BREAK, le=LONGEST_BREAK)] = BREAK_SECONDS,
) -> Response:
    """With `rounds`, it is the plan as the host has edited it."""
    if view.table.number or view.group.running_night:
        return browser.go_to(f"/r/{room.group_code}")
    if not view.me.may["start_night"]:
        raise Refusal(Code.NOT_HOST)
    people = max(1, len(view.group.willing))
    if edited := [game_named(one) for one in rounds if one]:
        plan = as_planned(people, edited, game_named(final) if final else None, break_seconds)
    else:
        tournament = [one for one in GAMES.values() if not one.is_all_together]
        plan = plan_for(people, [game_named(game)] if game else tournament, minutes)
    asked = {"minutes": None if edited else minutes, "chosen": game, "break_seconds": break_seconds}
    here = f"/r/{room.code}/plan?minutes={minutes}&game={game and game_named(game).id}"
    return aside_page(
        browser, room, "night/plan.html", here, group=view.group, plan=plan, most_rounds=MOST_ROUNDS, **asked
    )
