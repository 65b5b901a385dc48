"""Creating, joining, reading and commanding a room, and its notifications."""

from typing import Annotated

from fastapi import APIRouter, Body

from app.service.push.web_push import Subscription
from app.service.rooms.room import Answer, Joined
from app.web.dependencies import BrowserDep, CallerDep, RoomDep, RoomForCommandDep, ServicesDep, ViewDep
from app.web.schemas.answers import Committed, CreatedRoom, Membership, PushKey
from app.web.schemas.requests import CommandBody, NewMember, NewRoom, NewSubscription
from app.web.schemas.snapshot import Snapshot, snapshot

router = APIRouter(prefix="/api")


@router.post("/rooms", status_code=201)
async def create_room(wish: NewRoom, caller: CallerDep, services: ServicesDep, browser: BrowserDep) -> CreatedRoom:
    host = await services.rooms.create(caller, wish.game, wish.name, wish.settings or {}, wish.password)
    return CreatedRoom(
        code=host.code, url=browser.link_to(f"/r/{host.code}"), token=host.token, member=host.member, seat=0
    )


@router.post("/rooms/{code}/join", status_code=201, response_model=Membership)
async def join_room(code: str, wish: NewMember, caller: CallerDep, services: ServicesDep) -> Joined:
    return await services.rooms.join(code, caller, wish.name, "watch" if wish.watch else "seat", wish.token)


@router.get("/rooms/{code}")
async def read_room(view: ViewDep) -> Snapshot:
    return snapshot(view)


@router.post("/rooms/{code}/commands", response_model=Committed)
async def send_command(command: Annotated[CommandBody, Body()], room: RoomForCommandDep) -> Answer:
    return await room.submit(command)


@router.get("/push")
async def read_push_key(services: ServicesDep) -> PushKey:
    return PushKey(key=await services.pushes.public_key())


@router.put("/rooms/{code}/push", status_code=204)
async def subscribe(new: NewSubscription, room: RoomDep, services: ServicesDep, browser: BrowserDep) -> None:
    subscription = Subscription(new.endpoint, new.keys.p256dh, new.keys.auth, browser.reader.code, browser.link_to(""))
    await services.pushes.subscribe(room, subscription)


@router.delete("/rooms/{code}/push", status_code=204)
async def unsubscribe(room: RoomDep, services: ServicesDep) -> None:
    await services.pushes.unsubscribe(room)
