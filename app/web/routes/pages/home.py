"""The home page, the rules, and making a room."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.text import invitation_secret, private_secret, room_code
from app.domain.views.lesson import examples_of
from app.service.people.callers import Caller
from app.service.services import Services
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.render.links import private_path
from app.web.schemas.forms import NewRoomForm

router = APIRouter()

_GROUPS_LISTED = 8


@router.get("/")
async def home(browser: BrowserDep, caller: CallerDep, services: ServicesDep) -> Response:
    return await _page(browser, caller, services)


@router.get("/new")
async def with_friends(browser: BrowserDep, game: str = "") -> Response:
    return browser.page("home/new.html", here=f"/new?game={game}" if game in GAMES else "/new", typed={"game": game})


@router.get("/r")
async def find_room(browser: BrowserDep, caller: CallerDep, services: ServicesDep, code: str = "") -> Response:
    """People paste whole links here too."""
    if secret := private_secret(code):
        return browser.go_to(private_path(secret))
    try:
        room = await services.rooms.open(room_code(code), replace(caller, invitation=invitation_secret(code)))
    except Refusal as refusal:
        return await _page(browser, caller, services, refusal, code=code)
    return browser.go_to(f"/r/{room.code}")


@router.post("/rooms")
async def create_room(
    form: Annotated[NewRoomForm, Form()], browser: BrowserDep, caller: DeviceDep, services: ServicesDep
) -> Response:
    try:
        host = await services.rooms.create(caller, form.game, form.name, {}, form.password)
    except Refusal as refusal:
        if browser.is_scripted:
            raise
        return browser.page("home/new.html", refusal, here="/new", typed={"name": form.name, "game": form.game})
    return browser.remember_name(browser.go_to(f"/r/{host.code}"), form.name)


@router.get("/rules/{game}")
async def rules(game: str, browser: BrowserDep) -> Response:
    if game not in GAMES:
        raise Refusal(Code.NOT_FOUND)
    return browser.page("rules.html", here=f"/rules/{game}", game=GAMES[game], examples=examples_of(GAMES[game]))


@router.get("/next")
async def next_match(browser: BrowserDep, caller: CallerDep, services: ServicesDep, after: str = "") -> Response:
    waiting = await services.own_groups.waiting(caller, but=after)
    return browser.go_to(f"/r/{waiting[0]}" if waiting else "/")


@router.get("/notice")
async def owners_notice(browser: BrowserDep) -> Response:
    return HTMLResponse(browser.owners_notice())


@router.post("/preferences")
async def save_preferences(browser: BrowserDep) -> Response:
    return browser.keep_preferences(Response(status_code=204))


async def _page(
    browser: Browser, caller: Caller, services: Services, refusal: Refusal | None = None, **typed: str
) -> Response:
    own: dict[str, object] = {"rooms": [], "has_more": False, "has_new_device": False, "replaced": []}
    # It is still worth showing while the database is down.
    with suppress(Refusal):
        own["rooms"], own["has_more"] = await services.own_groups.tables(caller, _GROUPS_LISTED)
        own["has_new_device"] = any(one.is_new for one in await services.own_devices.listed(caller))
        own["replaced"] = await services.own_groups.replaced_in(caller)
    return browser.page("home/page.html", refusal, here="/", typed=typed, **own)
