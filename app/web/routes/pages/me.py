"""The Me page: my name and face, my groups, my devices, and erasing me."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Query, Response

from app.domain import commands
from app.domain.model.access import Prompt
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http import erasure
from app.web.routes.pages.private_links import go_to_link

router = APIRouter(prefix="/me")

_GROUPS_A_PAGE = 12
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


@router.post("/sign-out")
async def sign_out(
    device: Annotated[str, Form()], caller: DeviceDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    recovery = await services.own_devices.sign_out(caller, device, renews_recovery=True)
    return go_to_link(browser, recovery, "?renewed") if recovery else browser.go_to("/me")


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
