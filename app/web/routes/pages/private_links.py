"""Making and using the private links that add a device to a person."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Request, Response

from app.domain.errors import Refusal
from app.domain.group.guest_links import LINK_MINUTES
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.identity import caller_of, offer_cookie
from app.web.render.links import private_path

router = APIRouter(prefix="/me")

_LINK_COOKIE = "dorehami_link"


@router.post("/link")
async def make_link(
    caller: DeviceDep, services: ServicesDep, browser: BrowserDep, keep: Annotated[bool, Form()] = False
) -> Response:
    # In a cookie, the secret outlasts a reload and stays out of the browser's history.
    secret, path = (await services.device_links.make(caller, keep)).secret, "/me/link"
    return browser.set_cookie(browser.go_to(path), _LINK_COOKIE, secret, seconds=60 * LINK_MINUTES, under=path)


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
    link = browser.link_to(private_path(secret))
    return browser.page("me/link.html", here="/me/link", link=link, offer=offer, minutes=LINK_MINUTES)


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
