"""The ways into a group: joining, "That's me", "Was that you?", and a guest's link to a phone of their own."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Response

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group.guest_links import LINK_MINUTES
from app.domain.views.room_view import admitted
from app.web.dependencies import BrowserDep, DeviceDep, RoomDep, ViewDep
from app.web.http.room_page import aside_page, done_on_page, refused_on_page, room_page
from app.web.schemas.forms import JoinForm

router = APIRouter(prefix="/r/{code}")

_LINK_COOKIE = "dorehami_link"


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


@router.post("/pass")
async def issue_link(member: Annotated[int, Form()], room: RoomDep, browser: BrowserDep) -> Response:
    secret = await room.entrance.issue_guest_link(member)
    # It is shown over their own table, since any other page would be led there and leave it behind.
    path = f"/r/{admitted(room.view()).me.table or room.code}/pass"
    # In a cookie, the secret outlasts a reload and stays out of the browser's history.
    return browser.set_cookie(browser.go_to(path), _LINK_COOKIE, secret, seconds=60 * LINK_MINUTES, under=path)


@router.get("/pass")
async def show_link(
    room: RoomDep, browser: BrowserDep, secret: Annotated[str, Cookie(alias=_LINK_COOKIE)] = ""
) -> Response:
    """The room's page, so that whoever made the link stays online, with the link over it."""
    try:
        holder = room.entrance.guest_of_link(secret)
    except Refusal:
        return browser.go_to(f"/r/{room.code}")
    link = browser.link_to(f"/r/{room.group_code}/pass/{secret}")
    return room_page(browser, room, seat_link={"holder": holder, "link": link, "minutes": LINK_MINUTES})


@router.get("/pass/{secret}")
async def offer_link(secret: str, room: RoomDep, browser: BrowserDep) -> Response:
    """Uses nothing up, since a messenger fetches the link for its preview."""
    guest = room.entrance.guest_of_link(secret)
    return browser.page("one_phone/link_offered.html", here=f"/r/{room.code}/pass/{secret}", holder=guest)


@router.post("/pass/{secret}")
async def use_link(secret: str, _: DeviceDep, room: RoomDep, browser: BrowserDep) -> Response:
    await room.entrance.use_guest_link(secret)
    return browser.go_to(f"/r/{room.code}")
