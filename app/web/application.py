"""Puts the routes together, and turns every refusal into JSON or a page."""

from functools import partial
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.service.services import Services
from app.web.http.browser import Browser
from app.web.http.guard import Guard
from app.web.http.site import Site
from app.web.render.assets import Assets
from app.web.render.pushes import wording
from app.web.render.templates import Templates
from app.web.routes import static_files
from app.web.routes.api import daily, history, monitoring, rooms
from app.web.routes.api import me as me_api
from app.web.routes.pages import admin, alone, entrance, forms, group, home, lessons, me, one_phone, plan, replays, room
from app.web.schemas.answers import Refused
from app.web.schemas.requests import refusal_for
from app.web.sockets import aside_socket, json_socket, page_socket

_API = (rooms, history, daily, me_api, monitoring, json_socket)
# Routes are tried in this order, so a move's comes first.
_IN_A_ROOM = (forms, room, page_socket, aside_socket, entrance, group, plan, replays)
_PAGES = (*_IN_A_ROOM, home, alone, me, one_phone, lessons, static_files, admin)
_FRAMEWORK_REFUSALS = {
    400: (Code.INVALID, "json"),
    404: (Code.NOT_FOUND, ""),
    405: (Code.INVALID, "method"),
    413: (Code.TOO_LARGE, ""),
}


def build_application(settings: Settings, services: Services, lifespan: Lifespan[FastAPI]) -> FastAPI:
    application = FastAPI(
        title="Dorehami",
        version=version("dorehami"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            Refusal: _refuse,
            HTTPException: _refuse_for_framework,
            RequestValidationError: _refuse_input,
        },
    )
    assets = Assets(settings.cdn_base)
    templates = Templates(assets, settings)
    application.state.site = Site(settings, services, assets, templates)
    services.pushes.wording = partial(wording, templates)
    application.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)
    application.add_middleware(Guard, settings=settings)
    for module in _API:
        application.include_router(module.router, responses={"default": {"model": Refused, "description": "A refusal"}})
    for module in _PAGES:
        application.include_router(module.router, include_in_schema=False)
    application.mount("/static", static_files.static_app(assets))
    return application


async def _refuse(request: Request, refusal: Refusal) -> Response:
    return Browser(request).refuse(refusal)


async def _refuse_input(request: Request, error: RequestValidationError) -> Response:
    return Browser(request).refuse(refusal_for(error.errors()))


async def _refuse_for_framework(request: Request, error: HTTPException) -> Response:
    response = Browser(request).refuse(Refusal(*_FRAMEWORK_REFUSALS.get(error.status_code, (Code.INVALID, ""))))
    response.headers.update(error.headers or {})
    return response
