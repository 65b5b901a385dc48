"""Moving a guest to a phone of their own, with a link that works once."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Response

from app.domain.errors import Refusal
from app.domain.group.guest_links import LINK_MINUTES
from app.web.dependencies import BrowserDep, DeviceDep, RoomDep
from app.web.http.room_page import room_page

router = APIRouter(prefix="/r/{code}/pass")

_LINK_COOKIE = "dorehami_link"


@router.post("")
async def issue_link(member: Annotated[int, Form()], room: RoomDep, browser: BrowserDep) -> Response:
    # In a cookie, the secret outlasts a reload and stays out of the browser's history.
    secret, path = await room.entrance.issue_guest_link(member), f"/r/{room.code}/pass"
    return browser.set_cookie(browser.go_to(path), _LINK_COOKIE, secret, seconds=60 * LINK_MINUTES, under=path)


@router.get("")
async def show_link(
    room: RoomDep, browser: BrowserDep, secret: Annotated[str, Cookie(alias=_LINK_COOKIE)] = ""
) -> Response:
    """The room's page, so that whoever made the link stays online, with the link over it."""
    try:
        holder = room.entrance.guest_of_link(secret)
    except Refusal:
        return browser.go_to(f"/r/{room.code}")
    link = browser.link_to(f"/r/{room.code}/pass/{secret}")
    return room_page(browser, room, seat_link={"holder": holder, "link": link, "minutes": LINK_MINUTES})


@router.get("/{secret}")
async def offer_link(secret: str, room: RoomDep, browser: BrowserDep) -> Response:
    """Uses nothing up, since a messenger fetches the link for its preview."""
    guest = room.entrance.guest_of_link(secret)
    return browser.page("one_phone/link_offered.html", here=f"/r/{room.code}/pass/{secret}", holder=guest)


@router.post("/{secret}")
async def use_link(secret: str, _: DeviceDep, room: RoomDep, browser: BrowserDep) -> Response:
    await room.entrance.use_guest_link(secret)
    return browser.go_to(f"/r/{room.code}")
