"""What the forms of a room's page post to."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from app.domain.commands import Leave
from app.domain.errors import Refusal
from app.service.coach.backlog import SCRIPT_SECONDS, Patience
from app.service.coach.coaching import asker_in
from app.service.me.erasure import Erasure
from app.web.dependencies import BrowserDep, RoomDep, RoomForCommandDep, ServicesDep, ViewDep
from app.web.http.commands import submit_form
from app.web.http.erasure import go_to_report
from app.web.http.room_page import done_on_page, refused_on_page, room_page
from app.web.schemas.forms import CommandForm, facing_in

router = APIRouter(prefix="/r/{code}")

_PLACES = {"home": "/", "room": "/r/{}", "group": "/r/{}/group"}
"""Where a form on another page than the room's may lead, by its field `leads_to`."""


@router.post("/do")
async def send_command(form: Annotated[CommandForm, Form()], room: RoomForCommandDep, browser: BrowserDep) -> Response:
    own = room.own_group if form.acts_as is None or (room.actor and form.acts_as == room.actor.id) else None
    try:
        told = await submit_form(browser, room, form)
    except Refusal as refusal:
        return refused_on_page(browser, room, refusal, form.typed)
    if own and "erase" in form.typed and form.command() == Leave(erase=True):
        return go_to_report(browser, Erasure(1, (own,)), in_one_group=True)
    if path := _PLACES.get("home" if form.typed.get("type") == "delete_room" else str(form.typed.get("leads_to"))):
        return browser.go_to(path.format(room.group_code))
    return HTMLResponse(told) if told and browser.is_scripted else done_on_page(browser, room)


@router.post("/face")
async def show_own_side(room: RoomDep, browser: BrowserDep, facing: Annotated[str, Form()] = "") -> Response:
    """For a shared phone with no script. It is a post, so that the history holds no address that shows a side."""
    return room_page(browser, room, facing=facing_in(facing))


@router.post("/hint")
async def show_hint(room: RoomDep, view: ViewDep, services: ServicesDep, browser: BrowserDep) -> Response:
    try:
        advice = await services.coaching.hint(view, asker_in(room), Patience(SCRIPT_SECONDS))
    except Refusal as refusal:
        return refused_on_page(browser, room, refusal, {})
    if not browser.is_scripted:
        return room_page(browser, room, advice=advice)
    return HTMLResponse(browser.macros("coach/parts.html").advice_box(view, advice, pushed=True))
