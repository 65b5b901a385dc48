"""Moving a seat to another browser, with a private link that works once."""

from fastapi import APIRouter, Request, Response

from app.domain.errors import Refusal
from app.domain.group.seat_links import PASS_MINUTES
from app.domain.text import room_code
from app.web.http.identity import browser_only, caller_of, set_cookie, small_number
from app.web.http.parsing import fields_of
from app.web.http.responses import go_to, page
from app.web.http.room_page import room_page
from app.web.http.site import room_link, site_of

router = APIRouter(include_in_schema=False)

_LINK_COOKIE = "dorehami_link"


@router.post("/r/{code}/pass")
async def issue_pass(request: Request, code: str) -> Response:
    member = small_number((await fields_of(request)).get("member", ""))
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    secret = await visit.issue_pass(member)
    # In a cookie, the secret outlasts a reload and stays out of the browser's history.
    path = f"/r/{visit.code}/pass"
    response = go_to(request, path)
    set_cookie(request, response, _LINK_COOKIE, secret, seconds=60 * PASS_MINUTES, under=path)
    return response


@router.get("/r/{code}/pass")
async def show_pass(request: Request, code: str) -> Response:
    """The room's page, so that whoever made the link stays online, with the link over it."""
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    secret = request.cookies.get(_LINK_COOKIE, "")
    try:
        holder = visit.pass_holder(secret)
    except Refusal:
        return go_to(request, f"/r/{visit.code}")
    link = f"{room_link(request, visit.code)}/pass/{secret}"
    return room_page(request, visit, seat_link={"holder": holder, "link": link, "minutes": PASS_MINUTES})


@router.get("/r/{code}/pass/{secret}")
async def offer_pass(request: Request, code: str, secret: str) -> Response:
    """Uses nothing up, since a messenger fetches the link for its preview."""
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    holder = visit.pass_holder(secret)
    return page(request, "seat_link/offered.html", here=f"/r/{visit.code}/pass/{secret}", holder=holder)


@router.post("/r/{code}/pass/{secret}")
async def use_pass(request: Request, code: str, secret: str) -> Response:
    fields = await fields_of(request)
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    await visit.use_pass(secret, browser_only(request, fields))
    return go_to(request, f"/r/{visit.code}")
