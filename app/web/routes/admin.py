"""The owner's page. With no password set, there is nothing at its address."""

from fastapi import APIRouter, Depends, Request, Response

from app.domain.errors import Code, Refusal
from app.domain.text import room_code
from app.service.admin.owner import NOTICE_MINUTES, SIGNED_IN_SECONDS
from app.web.http.identity import address_of, out_of_cookies_reach, set_cookie
from app.web.http.parsing import fields_of
from app.web.http.responses import go_to, page
from app.web.http.site import site_of

_COOKIE, _PATH = "dorehami_owner", "/admin"


async def _require_turned_on(request: Request) -> None:
    if site_of(request).settings.admin_password is None:
        raise Refusal(Code.NOT_FOUND)


router = APIRouter(include_in_schema=False, dependencies=[Depends(_require_turned_on)])


@router.get(_PATH)
async def owners_page(request: Request, code: str = "", done: str = "") -> Response:
    return await _page(request, None, code=code, done=done)


@router.post(_PATH)
async def act(request: Request) -> Response:
    fields = await fields_of(request)
    try:
        return await (_act if "do" in fields else _sign_in)(request, fields)
    except Refusal as refusal:
        return await _page(request, refusal, text=fields.get("text", ""))


async def _sign_in(request: Request, fields: dict[str, str]) -> Response:
    if public := out_of_cookies_reach(request):
        raise Refusal(Code.INVALID, "public_address", address=public)
    secret = await site_of(request).owner.sign_in(fields.get("password", ""), address_of(request))
    response = go_to(request, _PATH)
    set_cookie(request, response, _COOKIE, secret, seconds=SIGNED_IN_SECONDS, under=_PATH)
    return response


async def _act(request: Request, fields: dict[str, str]) -> Response:
    owner, address, secret = site_of(request).owner, address_of(request), request.cookies.get(_COOKIE, "")
    if not await owner.is_signed_in(secret):
        raise Refusal(Code.BAD_PASSWORD, "signed_out")
    match fields["do"]:
        case "close":
            await owner.close_room(room_code(fields.get("code", "")), address)
        case "delete":
            await owner.delete_room(room_code(fields.get("code", "")), address)
        case "notice":
            minutes = next((one for one in NOTICE_MINUTES if str(one) == fields.get("minutes")), NOTICE_MINUTES[0])
            await owner.post_notice(fields.get("text", ""), minutes, address)
        case "sign_out":
            await owner.sign_out(secret, address)
        case _:
            raise Refusal(Code.INVALID)
    return go_to(request, f"{_PATH}?done={fields['do']}")


async def _page(request: Request, refusal: Refusal | None, code: str = "", done: str = "", text: str = "") -> Response:
    owner = site_of(request).owner
    if not await owner.is_signed_in(request.cookies.get(_COOKIE, "")):
        return page(request, "admin/sign_in.html", refusal, here=_PATH)
    try:
        rooms = await owner.rooms(room_code(code) if code else None)
        if code and not rooms:
            raise Refusal(Code.NO_SUCH_ROOM)
    except Refusal as not_found:
        rooms, refusal = [], not_found
    shown = {"site": await owner.overview(), "rooms": rooms, "code": code, "done": done, "text": text}
    return page(request, "admin/page.html", refusal, here=_PATH, notice_minutes=NOTICE_MINUTES, **shown)
