"""Puts the routes together, and turns every refusal into JSON or a page."""

from functools import partial
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.service.admin.owner import OwnerService
from app.service.rooms.rooms import RoomService
from app.web.http.guard import Guard
from app.web.http.responses import refusal_response
from app.web.http.site import Site
from app.web.render.assets import Assets
from app.web.render.pushes import wording
from app.web.render.templates import Templates
from app.web.routes import admin, api, coach, forms, group, lessons, one_phone, pages, replays, seat_links, static_files
from app.web.sockets import json_socket, page_socket

_ROUTES = (forms, api, pages, one_phone, coach, lessons, group, seat_links, replays, static_files, admin)
_SOCKETS = (json_socket, page_socket)
_FRAMEWORK_REFUSALS = {404: (Code.NOT_FOUND, ""), 405: (Code.INVALID, "method")}


def build_application(
    settings: Settings, rooms: RoomService, owner: OwnerService, lifespan: Lifespan[FastAPI]
) -> FastAPI:
    application = FastAPI(
        title="Dorehami",
        version=version("dorehami"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
        exception_handlers={Refusal: _refuse, HTTPException: _refuse_for_framework},
    )
    assets = Assets(settings.cdn_base)
    templates = Templates(assets, settings)
    application.state.site = Site(settings, rooms, owner, assets, templates)
    rooms.pushes.wording = partial(wording, templates)
    application.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)
    application.add_middleware(Guard, settings=settings)
    for module in _ROUTES + _SOCKETS:
        application.include_router(module.router)
    application.mount("/static", static_files.static_app(assets))
    return application


async def _refuse(request: Request, refusal: Refusal) -> Response:
    return refusal_response(request, refusal)


async def _refuse_for_framework(request: Request, error: HTTPException) -> Response:
    response = await _refuse(request, Refusal(*_FRAMEWORK_REFUSALS.get(error.status_code, (Code.INVALID, ""))))
    response.headers.update(error.headers or {})
    return response
