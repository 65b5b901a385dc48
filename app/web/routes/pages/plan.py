"""Where a host starts a night, and sets the date of the next."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.domain.errors import Code, Refusal
from app.domain.night.plan import MOST_WHO_TAKE_TURNS, game_together, tournament_games
from app.domain.views.room_view import RoomView
from app.domain.views.screens import coming_game, crowd_of
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page
from app.web.render.dates import local
from app.web.render.months import month_around

router = APIRouter(prefix="/r/{code}")

_DAY_MS = 86_400_000
DayQuery = Annotated[date | None, Query(ge=date(2020, 1, 1), lt=date(2100, 1, 1))]


@router.get("/plan")
async def show_plan(room: RoomDep, view: ViewDep, browser: BrowserDep) -> Response:
    if view.table.number or view.group.running_programme:
        return browser.go_to(f"/r/{room.group_code}")
    if not view.me.may["start_night"]:
        raise Refusal(Code.NOT_HOST)
    return aside_page(browser, room, "night/plan.html", f"/r/{room.code}/plan", **choices_for(view))


def choices_for(view: RoomView) -> dict[str, object]:
    people = len(view.group.willing)
    is_together = people > MOST_WHO_TAKE_TURNS or view.table.game.is_all_together
    games = {"together": game_together(), "tournament": tournament_games(people, view.table.game)}
    return {"view": view, "is_together": is_together, "shown": coming_game(view), "crowd": crowd_of(view), **games}


@router.get("/date")
async def show_calendar(room: RoomDep, view: ViewDep, browser: BrowserDep, month: DayQuery = None) -> Response:
    """`month` is any day of the one to show."""
    if not view.me.may["describe"]:
        raise Refusal(Code.NOT_HOST)
    group, now = view.group, now_ms()
    chosen = local(group.coming_date, group.description.zone) if group.coming_date else None
    today = local(now, group.description.zone).date()
    shown = month_around(month or (chosen.date() if chosen else today), browser.reader)
    # The reader's own day may be the one before the group's. Their script shuts what is past for them.
    earliest = local(now - _DAY_MS // 2, "UTC").date()
    here = f"/r/{room.code}/date" + (f"?month={month}" if month else "")
    return aside_page(browser, room, "night/date.html", here, view=view, month=shown, chosen=chosen, earliest=earliest)
