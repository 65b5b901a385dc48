"""A person's groups, devices and notifications. These go by cookie."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.render.links import private_path
from app.web.schemas.answers import Kept, Me, OwnRoom, PrivateLink
from app.web.schemas.requests import LinkWish, NewSubscription

router = APIRouter(prefix="/api/me")


@router.get("", response_model=Me)
async def read_me(caller: CallerDep, services: ServicesDep) -> object:
    rooms = [OwnRoom(code=code, member=member) for code, member in await services.own_groups.codes(caller)]
    return {"rooms": rooms, "devices": await services.own_devices.listed(caller)}


@router.delete("", status_code=204, responses={200: {"model": Kept, "description": "Some seats could not be erased"}})
async def erase_me(caller: DeviceDep, services: ServicesDep, browser: BrowserDep) -> Response:
    erasure = await services.erasing.erase(caller)
    kept = [group.code for group in erasure.kept] if erasure else []
    return browser.forget_name(JSONResponse(Kept(kept=kept).model_dump()) if kept else Response(status_code=204))


@router.post("/links", status_code=201)
async def make_link(
    caller: DeviceDep, services: ServicesDep, browser: BrowserDep, wish: LinkWish | None = None
) -> PrivateLink:
    link = await services.device_links.make(caller, bool(wish and wish.keep))
    return PrivateLink(url=browser.link_to(private_path(link.secret)), expires_at=link.expires_at)


@router.delete("/devices/{device}", status_code=204)
async def sign_out(device: str, caller: DeviceDep, services: ServicesDep) -> None:
    await services.own_devices.sign_out(caller, device)


@router.put("/push", status_code=204)
async def subscribe_device(new: NewSubscription, caller: DeviceDep, services: ServicesDep, browser: BrowserDep) -> None:
    await services.subscriptions.subscribe_device(caller, new.for_reader(browser.reader.code, browser.link_to("")))


@router.delete("/push", status_code=204)
async def unsubscribe_device(caller: DeviceDep, services: ServicesDep) -> None:
    await services.subscriptions.unsubscribe_device(caller)
