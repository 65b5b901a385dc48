"""Starting a match for several players around one phone."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.group.membership import MAX_GUESTS
from app.domain.text import clean_text
from app.web.dependencies import BrowserDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.schemas.forms import OnePhoneForm

router = APIRouter(prefix="/one-phone")


@router.get("")
async def who_plays(browser: BrowserDep) -> Response:
    return _page(browser, None, OnePhoneForm())


@router.post("")
async def start_playing(
    form: Annotated[OnePhoneForm, Form()], caller: DeviceDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    host, *guests = [str(name) for field, name in form if field.startswith("name") and clean_text(str(name))] or [""]
    try:
        if len(guests) >= (game := game_named(form.game)).max_seats:
            raise Refusal(Code.ROOM_FULL, "seats", limit=game.max_seats)
        then: list[commands.Command] = [*(commands.BringGuest(name=name) for name in guests), commands.Start()]
        room = await services.rooms.create(caller, game.id, host, game.lively, form.password, then)
    except Refusal as refused:
        refusal = Refusal(Code.NAME_TAKEN, "twice") if refused.code is Code.NAME_TAKEN else refused
        return browser.refuse(refusal) if browser.is_scripted else _page(browser, refusal, form)
    return browser.remember_name(browser.go_to(f"/r/{room.code}"), host)


def _page(browser: Browser, refusal: Refusal | None, typed: OnePhoneForm) -> Response:
    return browser.page("one_phone/start.html", refusal, here=router.prefix, typed=dict(typed), most=MAX_GUESTS + 1)
