"""Creating, joining, reading and commanding a room, and its notifications."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body

from app.domain.text import invitation_secret
from app.service.rooms.entrance import Joined
from app.service.rooms.room import Answer
from app.web.dependencies import BrowserDep, CallerDep, DeviceDep, RoomDep, RoomForCommandDep, ServicesDep, ViewDep
from app.web.schemas.answers import Claimed, Committed, CreatedRoom, Membership, PushKey
from app.web.schemas.requests import CommandBody, NewClaim, NewMember, NewRoom, NewSubscription, Return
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
    caller = replace(caller, invitation=invitation_secret(wish.key)) if wish.key else caller
    return await services.rooms.join(code, caller, wish.name, "watch" if wish.watch else "seat", wish.token)


@router.get("/rooms/{code}")
async def read_room(view: ViewDep, browser: BrowserDep) -> Snapshot:
    return snapshot(view, browser.link_to(""))


@router.post("/rooms/{code}/commands", response_model=Committed)
async def send_command(command: Annotated[CommandBody, Body()], room: RoomForCommandDep) -> Answer:
    return await room.submit(command)


@router.post("/rooms/{code}/claims", status_code=201)
async def claim(wish: NewClaim, _: DeviceDep, room: RoomDep) -> Claimed:
    return Claimed(claim=await room.entrance.claim(wish.whom))


@router.delete("/rooms/{code}/claims", status_code=204)
async def withdraw_claim(room: RoomDep) -> None:
    await room.entrance.withdraw_claim()


@router.post("/rooms/{code}/return", status_code=204)
async def answer_return(answer: Return, room: RoomDep) -> None:
    await room.entrance.answer_return(answer.was_me)


@router.get("/push")
async def read_push_key(services: ServicesDep) -> PushKey:
    return PushKey(key=await services.pushes.public_key())


@router.put("/rooms/{code}/push", status_code=204)
async def subscribe(new: NewSubscription, room: RoomDep, services: ServicesDep, browser: BrowserDep) -> None:
    await services.subscriptions.subscribe(room, new.for_reader(browser.reader.code, browser.link_to("")))


@router.delete("/rooms/{code}/push", status_code=204)
async def unsubscribe(room: RoomDep, services: ServicesDep) -> None:
    await services.subscriptions.unsubscribe(room)
