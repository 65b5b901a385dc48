"""The owner's page. With no password set, there is nothing at its address."""

from typing import Annotated, Literal

from fastapi import APIRouter, Cookie, Depends, Form, Response
from pydantic import BaseModel

from app.domain.errors import Code, Refusal
from app.domain.text import room_code
from app.service.admin.owner import NOTICE_MINUTES, SIGNED_IN_SECONDS, OwnerService
from app.web.dependencies import BrowserDep, CallerDep
from app.web.http.browser import Browser

router = APIRouter(prefix="/admin")

_COOKIE = "dorehami_owner"


async def _owner(browser: BrowserDep) -> OwnerService:
    if browser.site.settings.admin_password is None:
        raise Refusal(Code.NOT_FOUND)
    return browser.site.services.owner


OwnerDep = Annotated[OwnerService, Depends(_owner)]
Secret = Annotated[str, Cookie(alias=_COOKIE)]


class Deed(BaseModel):
    do: Literal["sign_in", "sign_out", "close", "delete", "notice"] = "sign_in"
    password: str = ""
    code: str = ""
    text: str = ""
    minutes: int = NOTICE_MINUTES[0]


@router.get("")
async def owners_page(
    owner: OwnerDep, browser: BrowserDep, secret: Secret = "", code: str = "", done: str = ""
) -> Response:
    return await _page(owner, browser, secret, None, code=code, done=done)


@router.post("")
async def act(
    deed: Annotated[Deed, Form()], owner: OwnerDep, browser: BrowserDep, caller: CallerDep, secret: Secret = ""
) -> Response:
    try:
        if deed.do == "sign_in":
            secret = await owner.sign_in(deed.password, caller.address)
            return browser.set_cookie(
                browser.go_to(router.prefix), _COOKIE, secret, seconds=SIGNED_IN_SECONDS, under=router.prefix
            )
        if not await owner.is_signed_in(secret):
            raise Refusal(Code.BAD_PASSWORD, "signed_out")
        match deed.do:
            case "close":
                await owner.close_room(room_code(deed.code), caller.address)
            case "delete":
                await owner.delete_room(room_code(deed.code), caller.address)
            case "notice":
                await owner.post_notice(deed.text, min(deed.minutes, NOTICE_MINUTES[-1]), caller.address)
            case "sign_out":
                await owner.sign_out(secret, caller.address)
    except Refusal as refusal:
        return await _page(owner, browser, secret, refusal, text=deed.text)
    return browser.go_to(f"{router.prefix}?done={deed.do}")


async def _page(
    owner: OwnerService,
    browser: Browser,
    secret: str,
    refusal: Refusal | None,
    code: str = "",
    done: str = "",
    text: str = "",
) -> Response:
    if not await owner.is_signed_in(secret):
        return browser.page("admin/sign_in.html", refusal, here=router.prefix)
    try:
        rooms = await owner.rooms(room_code(code) if code else None)
        if code and not rooms:
            raise Refusal(Code.NO_SUCH_ROOM)
    except Refusal as not_found:
        rooms, refusal = [], not_found
    shown = {"site": await owner.overview(), "rooms": rooms, "code": code, "done": done, "text": text}
    return browser.page("admin/page.html", refusal, here=router.prefix, notice_minutes=NOTICE_MINUTES, **shown)
