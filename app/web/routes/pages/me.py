"""The Me page: my name and face, my groups, my devices with the links that add one, and erasing me."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Query, Request, Response

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group.guest_links import LINK_MINUTES
from app.domain.model.access import Prompt
from app.service.me.links import NewLink
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http import erasure
from app.web.http.browser import Browser
from app.web.http.identity import caller_of, offer_cookie
from app.web.render.links import private_path

router = APIRouter(prefix="/me")

_GROUPS_A_PAGE = 12
_LINK_COOKIE, _LINK_PATH = "dorehami_link", "/me/link"
Count = Annotated[int, Query(ge=0, lt=10**6)]


@router.get("")
async def show_me(
    caller: CallerDep, services: ServicesDep, browser: BrowserDep, page: Count = 0, unchanged: Count = 0
) -> Response:
    groups, devices = services.own_groups, await services.own_devices.listed(caller)
    tables, has_more = await groups.tables(caller, _GROUPS_A_PAGE, page * _GROUPS_A_PAGE)
    return browser.page(
        "me/page.html",
        here="/me",
        me=await groups.usual_self(caller),
        unchanged=unchanged,
        tables=tables,
        replaced=await groups.replaced_in(caller),
        next_page=page + 1 if has_more else None,
        devices=devices,
        has_recovery=await services.own_devices.has_recovery(caller),
        only_borrows=await services.own_devices.only_borrows(caller),
        push_is_on=services.pushes.is_on,
    )


@router.post("/profile")
async def change_profile(
    caller: DeviceDep,
    services: ServicesDep,
    browser: BrowserDep,
    name: Annotated[str | None, Form()] = None,
    face: Annotated[int | None, Form()] = None,
) -> Response:
    unchanged = await services.own_groups.change_profile(caller, commands.Profile(name=name, face=face))
    return browser.remember_name(browser.go_to(f"/me?unchanged={unchanged}" if unchanged else "/me"), name or "")


@router.post("/link")
async def make_link(
    caller: DeviceDep, services: ServicesDep, browser: BrowserDep, keep: Annotated[bool, Form()] = False
) -> Response:
    return _go_to_link(browser, await services.device_links.make(caller, keep))


@router.get("/link")
async def show_link(
    caller: CallerDep,
    services: ServicesDep,
    browser: BrowserDep,
    secret: Annotated[str, Cookie(alias=_LINK_COOKIE)] = "",
) -> Response:
    try:
        offer = await services.device_links.offer(secret, caller)
    except Refusal:
        return browser.go_to("/me")
    facts = {"link": browser.link_to(private_path(secret)), "offer": offer, "is_renewed": "renewed" in browser.query}
    return browser.page("me/link.html", here=_LINK_PATH, minutes=LINK_MINUTES, **facts)


@router.get("/private/{secret}")
async def offer_link(secret: str, caller: CallerDep, services: ServicesDep, browser: BrowserDep) -> Response:
    """Uses nothing up, since a messenger fetches the link for its preview."""
    offer = await services.device_links.offer(secret, caller)
    return browser.page("me/offered.html", here=private_path(secret), offer=offer)


@router.post("/private/{secret}")
async def use_link(
    secret: str, request: Request, services: ServicesDep, browser: BrowserDep, merge: Annotated[str, Form()] = ""
) -> Response:
    offer_cookie(request.scope)
    caller = caller_of(request)
    await services.device_links.use(secret, caller, merge == "yes")
    me = await services.own_groups.usual_self(caller)
    return browser.remember_name(browser.go_to("/me"), me.name if me else "")


@router.post("/sign-out")
async def sign_out(
    device: Annotated[str, Form()], caller: DeviceDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    recovery = await services.own_devices.sign_out(caller, device, renews_recovery=True)
    return _go_to_link(browser, recovery, "?renewed") if recovery else browser.go_to("/me")


@router.post("/told")
async def note_told(
    caller: DeviceDep,
    services: ServicesDep,
    browser: BrowserDep,
    of: Annotated[Prompt, Form()] = "new_device",
    room: Annotated[str, Form(pattern=r"^([0-9]{9})?$")] = "",
) -> Response:
    """On a room's page, the socket takes the notice away."""
    await services.own_devices.end_prompt(caller, of)
    return Response(status_code=204) if room and browser.is_scripted else browser.go_to(f"/r/{room}" if room else "/")


@router.get("/erase")
async def ask_before_erasing(caller: CallerDep, services: ServicesDep, browser: BrowserDep) -> Response:
    if (foreseen := await services.erasing.foresee(caller)) is None:
        return browser.go_to("/me")
    return browser.page("me/erase.html", here="/me/erase", erasure=foreseen)


@router.post("/erase")
async def erase_me(caller: DeviceDep, services: ServicesDep, browser: BrowserDep) -> Response:
    return erasure.go_to_report(browser, await services.erasing.erase(caller))


@router.get("/erased")
async def show_what_was_erased(
    browser: BrowserDep, told: Annotated[str, Cookie(alias=erasure.COOKIE)] = ""
) -> Response:
    done, in_one_group = erasure.report_in(told)
    return browser.page("me/erased.html", here=erasure.PATH, erasure=done, in_one_group=in_one_group)


def _go_to_link(browser: Browser, link: NewLink, query: str = "") -> Response:
    """In a cookie, the secret outlasts a reload and stays out of the browser's history."""
    response = browser.go_to(_LINK_PATH + query)
    return browser.set_cookie(response, _LINK_COOKIE, link.secret, seconds=60 * LINK_MINUTES, under=_LINK_PATH)
