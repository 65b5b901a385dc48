"""What routes ask for. They are async, since FastAPI would run any other in a thread."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.domain.errors import Code, Refusal
from app.domain.match.record import Record
from app.domain.text import room_code
from app.domain.views.room_view import RoomView, admitted
from app.service.people.callers import Caller
from app.service.rooms.room import Room
from app.service.services import Services
from app.web.http.browser import Browser
from app.web.http.identity import caller_of, small_number
from app.web.http.site import site_of


async def _services(connection: HTTPConnection) -> Services:
    return site_of(connection).services


async def _browser(connection: HTTPConnection) -> Browser:
    return Browser(connection)


async def _caller(connection: HTTPConnection) -> Caller:
    return caller_of(connection)


ServicesDep = Annotated[Services, Depends(_services)]
BrowserDep = Annotated[Browser, Depends(_browser)]
CallerDep = Annotated[Caller, Depends(_caller)]


async def _device(caller: CallerDep, connection: HTTPConnection) -> Caller:
    """Every page offers a cookie, so a form that comes without it is from a browser that cannot keep a seat."""
    if caller.cookie is None:
        public = site_of(connection).settings.public_url
        raise Refusal(Code.INVALID, "public_address", address=public) if public else Refusal(Code.INVALID, "cookies")
    return caller


async def _room(code: str, caller: CallerDep, services: ServicesDep) -> Room:
    return await services.rooms.open(room_code(code), caller)


async def _room_for_command(code: str, caller: CallerDep, services: ServicesDep) -> Room:
    return await services.rooms.open(room_code(code), caller, for_command=True)


DeviceDep = Annotated[Caller, Depends(_device)]
RoomDep = Annotated[Room, Depends(_room)]
RoomForCommandDep = Annotated[Room, Depends(_room_for_command)]


async def _view(room: RoomDep) -> RoomView:
    return admitted(room.view())


async def _record(room: RoomDep, match: str) -> Record:
    return await room.record(small_number(match))


ViewDep = Annotated[RoomView, Depends(_view)]
RecordDep = Annotated[Record, Depends(_record)]
