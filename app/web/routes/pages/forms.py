"""What the forms of a room's page post to."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.text import room_code
from app.web.dependencies import BrowserDep, CallerDep, RoomDep, ServicesDep
from app.web.http.room_page import done_on_page, refused_on_page, room_page
from app.web.schemas.forms import CommandForm, facing_in
from app.web.schemas.requests import refusal_for

router = APIRouter(prefix="/r/{code}")


@router.post("/do")
async def send_command(
    code: str, form: Annotated[CommandForm, Form()], caller: CallerDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    room = await services.rooms.open(room_code(code), replace(caller, acts_as=form.acts_as), for_command=True)
    try:
        for command in form.commands():
            await room.submit(command)
    except ValidationError as error:
        return refused_on_page(browser, room, refusal_for(error.errors()), form.typed)
    except Refusal as refusal:
        return refused_on_page(browser, room, refusal, form.typed)
    if isinstance(command, commands.DeleteRoom):
        return browser.go_to("/")
    if isinstance(command, commands.MakeMove) and room.is_slow and browser.is_scripted:
        waiting = await services.own_groups.waiting(caller, but=room.code)
        return HTMLResponse(browser.macros("slow/parts.html").next_match(room.code, len(waiting)))
    return browser.go_to(f"/r/{room.code}/group") if "night" in form.typed else done_on_page(browser, room)


@router.post("/face")
async def show_own_side(room: RoomDep, browser: BrowserDep, facing: Annotated[str, Form()] = "") -> Response:
    """For a shared phone with no script. It is a post, so that the history holds no address that shows a side."""
    return room_page(browser, room, facing=facing_in(facing))
