"""Playing alone: practice, and the daily deal."""

from itertools import cycle, islice
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.service.people.callers import Caller
from app.service.services import Services
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.schemas.forms import AloneForm

router = APIRouter()


@router.get("/alone")
async def alone(browser: BrowserDep, caller: CallerDep, services: ServicesDep) -> Response:
    return await _page(browser, caller, services)


@router.post("/alone")
async def play_alone(
    form: Annotated[AloneForm, Form()], browser: BrowserDep, caller: DeviceDep, services: ServicesDep
) -> Response:
    usual = await services.own_groups.usual_self(caller)
    name = form.name.strip() or (usual.name if usual else browser.reader.gettext("Guest"))
    try:
        game = game_named(form.daily or form.game)
        if form.daily:
            return browser.go_to(f"/r/{(await services.daily.begin(caller, game, name, form.password)).code}")
        count = max(form.bots or len(game.practice_bots), game.min_seats - 1)
        levels = list(islice(cycle([form.level] if form.level else game.practice_bots), min(count, game.max_seats - 1)))
        code = await services.practice.play(
            caller, game, name, levels if form.bots or form.level else None, form.password
        )
    except Refusal as refusal:
        if browser.is_scripted:
            raise
        return await _page(browser, caller, services, refusal, game=form.game)
    return browser.go_to(f"/r/{code}")


@router.get("/daily/{game}")
async def daily_score(game: str, browser: BrowserDep, caller: CallerDep, services: ServicesDep) -> Response:
    if game not in GAMES:
        raise Refusal(Code.NOT_FOUND)
    own = await services.daily.own_day(caller)
    if (deal := own.deals.get(game)) is None or not deal.is_finished:
        return browser.go_to("/alone")
    friends = await services.daily.among_friends(caller, GAMES[game], own.day)
    facts = {"game": GAMES[game], "own": own, "deal": deal, "friends": friends, "link": browser.link_to("/alone")}
    return browser.page("alone/score.html", here=f"/daily/{game}", **facts)


async def _page(
    browser: Browser, caller: Caller, services: Services, refusal: Refusal | None = None, **typed: str
) -> Response:
    own, practice = await services.daily.own_day(caller), await services.practice.rooms_of(caller)
    return browser.page("alone/page.html", refusal, here="/alone", typed=typed, own=own, practice=practice)
