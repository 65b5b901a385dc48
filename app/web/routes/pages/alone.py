"""Playing alone: practice, and the daily deal."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Query, Response

from app.domain.alone.practice import Company
from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.service.alone.daily import Scores
from app.service.coach.backlog import Patience
from app.service.people.callers import Caller
from app.service.services import Services
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.http.identity import small_number
from app.web.schemas.forms import AloneForm

router = APIRouter()

_CHOICES = {"game", "level", "bots"}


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
            return browser.go_to(
                f"/r/{(await services.daily.begin(caller, game, name, form.password, browser.zone)).code}"
            )
        company = Company(form.level, form.bots, form.afresh)
        if (code := await services.practice.play(caller, game, name, company, form.password)) is None:
            return browser.go_to(f"/alone/unfinished?{urlencode(form.model_dump(include=_CHOICES, exclude_none=True))}")
    except Refusal as refusal:
        if browser.is_scripted:
            raise
        return await _page(browser, caller, services, refusal, game=form.game)
    return browser.go_to(f"/r/{code}")


@router.get("/alone/unfinished")
async def ask_which_match(
    asked: Annotated[AloneForm, Query()], browser: BrowserDep, caller: CallerDep, services: ServicesDep
) -> Response:
    """For someone who has picked other bots than those of their running match."""
    if (code := (await services.practice.rooms_of(caller)).get(asked.game)) is None:
        return browser.go_to("/alone")
    choices = asked.model_dump(include=_CHOICES, exclude_none=True)
    return browser.page(
        "alone/unfinished.html", here=f"/alone/unfinished?{urlencode(choices)}", code=code, choices=choices
    )


@router.get("/daily/{game}")
async def daily_score(
    game: str, browser: BrowserDep, caller: CallerDep, services: ServicesDep, day: str = ""
) -> Response:
    """A match that ends after midnight names its `day`, as an ordinal."""
    if game not in GAMES or GAMES[game].coach is None:
        raise Refusal(Code.NOT_FOUND)
    patience = Patience.of_page(browser.is_scripted)
    # The page asks for its friends' scores apart, so that its own is not held back for them.
    for_own, for_friends = (Patience(0), patience) if "friends" in browser.query else (patience, Patience(0))
    own = await services.daily.own_day(caller, browser.zone, for_own, small_number(day))
    if (deal := own.deals.get(game)) is None or not deal.is_finished:
        return browser.go_to("/alone")
    friends = Scores([], are_more_coming=False)
    if own.is_today:
        friends = await services.daily.among_friends(caller, GAMES[game], own.day, for_friends)
    facts = {"game": GAMES[game], "own": own, "deal": deal, "friends": friends, "link": browser.link_to("/alone")}
    return browser.page("alone/score.html", here=f"/daily/{game}?day={own.day.toordinal()}", **facts)


async def _page(
    browser: Browser, caller: Caller, services: Services, refusal: Refusal | None = None, **typed: str
) -> Response:
    own = await services.daily.own_day(caller, browser.zone, Patience.of_page(browser.is_scripted))
    practice = await services.practice.rooms_of(caller)
    return browser.page("alone/page.html", refusal, here="/alone", typed=typed, own=own, practice=practice)
