"""The Me page: my name and face, my groups, my devices, and erasing me."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from app.domain import commands
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep

router = APIRouter(prefix="/me")

_GROUPS_A_PAGE = 12


@router.get("")
async def show_me(
    caller: CallerDep, services: ServicesDep, browser: BrowserDep, page: Annotated[int, Query(ge=0, lt=10**6)] = 0
) -> Response:
    groups, devices = services.own_groups, await services.own_devices.listed(caller)
    tables, has_more = await groups.tables(caller, _GROUPS_A_PAGE, page * _GROUPS_A_PAGE)
    return browser.page(
        "me/page.html",
        here="/me",
        me=await groups.usual_self(caller),
        tables=tables,
        next_page=page + 1 if has_more else None,
        devices=devices,
        has_recovery=await services.device_links.has_recovery(caller),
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
    await services.own_groups.change_profile(caller, commands.Profile(name=name, face=face))
    return browser.remember_name(browser.go_to("/me"), name or "")


@router.post("/sign-out")
async def sign_out(
    device: Annotated[str, Form()], caller: DeviceDep, services: ServicesDep, browser: BrowserDep
) -> Response:
    await services.own_devices.sign_out(caller, device)
    return browser.go_to("/me")


@router.post("/told")
async def note_told(
    caller: DeviceDep,
    services: ServicesDep,
    browser: BrowserDep,
    of: Annotated[str, Form()] = "new_device",
    room: Annotated[str, Form(pattern=r"^([0-9]{9})?$")] = "",
) -> Response:
    """On a room's page, the socket takes the notice away."""
    await (services.own_devices.note_offered if of == "recovery" else services.own_devices.note_told)(caller)
    return Response(status_code=204) if room and browser.is_scripted else browser.go_to(f"/r/{room}" if room else "/")


@router.post("/erase")
async def erase_me(caller: DeviceDep, services: ServicesDep, browser: BrowserDep) -> Response:
    await services.own_groups.forget(caller)
    return browser.forget_name(browser.go_to("/?erased"))
