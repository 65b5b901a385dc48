"""Making and using the private links that add a device to a person."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Form, Request, Response

from app.domain.errors import Refusal
from app.domain.group.guest_links import LINK_MINUTES
from app.service.me.links import NewLink
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, ServicesDep
from app.web.http.browser import Browser
from app.web.http.identity import caller_of, offer_cookie
from app.web.render.links import private_path

router = APIRouter(prefix="/me")

_LINK_COOKIE, _PATH = "dorehami_link", "/me/link"


def go_to_link(browser: Browser, link: NewLink, query: str = "") -> Response:
    """In a cookie, the secret outlasts a reload and stays out of the browser's history."""
    response = browser.go_to(_PATH + query)
    return browser.set_cookie(response, _LINK_COOKIE, link.secret, seconds=60 * LINK_MINUTES, under=_PATH)


@router.post("/link")
async def make_link(
    caller: DeviceDep, services: ServicesDep, browser: BrowserDep, keep: Annotated[bool, Form()] = False
) -> Response:
    return go_to_link(browser, await services.device_links.make(caller, keep))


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
    return browser.page("me/link.html", here=_PATH, minutes=LINK_MINUTES, **facts)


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
