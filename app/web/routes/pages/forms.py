"""What the forms of a room's page post to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import ValidationError

from app.domain.errors import Refusal
from app.domain.text import room_code
from app.service.rooms.room import Room
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, RoomDep, ServicesDep
from app.web.http.browser import Browser
from app.web.http.room_page import room_page
from app.web.schemas.forms import CommandForm, JoinForm, facing_in
from app.web.schemas.requests import refusal_for

router = APIRouter(prefix="/r/{code}")


@router.post("/join")
async def join_room(form: Annotated[JoinForm, Form()], _: DeviceDep, room: RoomDep, browser: BrowserDep) -> Response:
    try:
        await (
            room.claim_seat(form.name)
            if form.claim
            else room.join(form.name, "watch" if form.watch else "seat_or_watch")
        )
    except Refusal as refusal:
        return _refused(browser, room, refusal, form.model_dump())
    return browser.remember_name(_done(browser, room), form.name)


@router.post("/do")
async def send_command(
    code: str, form: Annotated[CommandForm, Form()], caller: CallerDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    room = await services.rooms.open(room_code(code), replace(caller, acts_as=form.acts_as), for_command=True)
    try:
        for command in form.commands():
            await room.submit(command)
    except ValidationError as error:
        return _refused(browser, room, refusal_for(error.errors()), form.typed)
    except Refusal as refusal:
        return _refused(browser, room, refusal, form.typed)
    return browser.go_to(f"/r/{room.code}/group") if "night" in form.typed else _done(browser, room)


@router.post("/face")
async def show_own_side(room: RoomDep, browser: BrowserDep, facing: Annotated[str, Form()] = "") -> Response:
    """For a shared phone with no script. It is a post, so that the history holds no address that shows a side."""
    return room_page(browser, room, facing=facing_in(facing))


def _done(browser: Browser, room: Room) -> Response:
    # The socket shows the change.
    return Response(status_code=204) if browser.is_scripted else browser.go_to(f"/r/{room.code}")


def _refused(browser: Browser, room: Room, refusal: Refusal, typed: Mapping[str, object]) -> Response:
    return browser.refuse(refusal) if browser.is_scripted else room_page(browser, room, refusal, typed=typed)
