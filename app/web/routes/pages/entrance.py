"""The forms at a room's door: joining, "That's me", and "Was that you?"."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain import commands
from app.domain.errors import Refusal
from app.web.dependencies import BrowserDep, DeviceDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page, done_on_page, refused_on_page
from app.web.schemas.forms import JoinForm

router = APIRouter(prefix="/r/{code}")


@router.post("/join")
async def join_room(form: Annotated[JoinForm, Form()], _: DeviceDep, room: RoomDep, browser: BrowserDep) -> Response:
    try:
        if form.claim:
            await room.entrance.claim(form.name)
        else:
            await room.entrance.join(form.name, "watch" if form.watch else "seat_or_watch")
            # The main button says "I'm coming" then.
            if room.is_night_ahead and not form.watch:
                await room.submit(commands.Rsvp(answer=form.rsvp or "yes"))
    except Refusal as refusal:
        return refused_on_page(browser, room, refusal, form.model_dump())
    return browser.remember_name(done_on_page(browser, room), form.name)


@router.get("/back")
async def show_faces(room: RoomDep, view: ViewDep, browser: BrowserDep) -> Response:
    return aside_page(browser, room, "room/been_here.html", f"/r/{room.code}/back", view=view)


@router.post("/back")
async def claim_face(member: Annotated[int, Form()], _: DeviceDep, room: RoomDep, browser: BrowserDep) -> Response:
    await room.entrance.claim(member)
    return browser.go_to(f"/r/{room.code}")


@router.post("/withdraw")
async def withdraw_claim(room: RoomDep, browser: BrowserDep) -> Response:
    await room.entrance.withdraw_claim()
    return browser.go_to(f"/r/{room.code}")


@router.post("/return")
async def answer_return(was_me: Annotated[bool, Form()], room: RoomDep, browser: BrowserDep) -> Response:
    await room.entrance.answer_return(was_me)
    return browser.go_to(f"/r/{room.code}")
