"""Playing alone: practice, and the daily deal."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.alone.practice import Company
from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.service.alone.daily import Scores, today
from app.service.coach.backlog import Patience
from app.service.people.callers import Caller
from app.service.services import Services
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.http.identity import small_number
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
        code = await services.practice.play(caller, game, name, Company(form.level, form.bots), form.password)
    except Refusal as refusal:
        if browser.is_scripted:
            raise
        return await _page(browser, caller, services, refusal, game=form.game)
    return browser.go_to(f"/r/{code}")


@router.get("/daily/{game}")
async def daily_score(
    game: str, browser: BrowserDep, caller: CallerDep, services: ServicesDep, day: str = ""
) -> Response:
    """A match that ends after midnight names its `day`, as an ordinal."""
    if game not in GAMES or GAMES[game].coach is None:
        raise Refusal(Code.NOT_FOUND)
    now, named, patience = today(), small_number(day), Patience.of_page(browser.is_scripted)
    shown = date.fromordinal(named) if 0 < named < now.toordinal() else now
    # The page asks for its friends' scores apart, so that its own is not held back for them.
    for_own, for_friends = (Patience(0), patience) if "friends" in browser.query else (patience, Patience(0))
    own = await services.daily.own_day(caller, shown, for_own)
    if (deal := own.deals.get(game)) is None or not deal.is_finished:
        return browser.go_to("/alone")
    friends = Scores([], are_more_coming=False)
    if shown == now:
        friends = await services.daily.among_friends(caller, GAMES[game], now, for_friends)
    facts = {"game": GAMES[game], "own": own, "deal": deal, "friends": friends, "link": browser.link_to("/alone")}
    return browser.page(
        "alone/score.html", here=f"/daily/{game}?day={own.day.toordinal()}", is_today=own.day == now, **facts
    )


async def _page(
    browser: Browser, caller: Caller, services: Services, refusal: Refusal | None = None, **typed: str
) -> Response:
    own = await services.daily.own_day(caller, today(), Patience.of_page(browser.is_scripted))
    practice = await services.practice.rooms_of(caller)
    return browser.page("alone/page.html", refusal, here="/alone", typed=typed, own=own, practice=practice)
