"""The JSON API that docs/api.md describes."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.text import room_code
from app.domain.views.record import record_json
from app.domain.views.room_view import admitted
from app.domain.views.snapshot import snapshot
from app.service import metrics
from app.service.push.web_push import Subscription
from app.web.http.body import body_of
from app.web.http.identity import caller_of, language_of
from app.web.http.origin import require_own_origin_for_cookie
from app.web.http.parsing import COMMAND, NEW_MEMBER, NEW_ROOM, NEW_SUBSCRIPTION, from_json, json_object
from app.web.http.responses import json_response
from app.web.http.site import match_number, room_link, site_address, site_of

router = APIRouter()


def _takes(adapter: TypeAdapter[Any]) -> Json:
    """Describes a body for OpenAPI. Routes read their own bodies, so that HTTP and the socket refuse alike."""
    schema = adapter.json_schema()
    named = schema.pop("$defs", {})

    def inlined(part: Json) -> Json:
        return named[part["$ref"].rpartition("/")[2]] if "$ref" in part else part

    if "oneOf" in schema:
        schema = {"oneOf": list(map(inlined, schema["oneOf"]))}
        for one in schema["oneOf"]:
            one["required"] = ["type", *one.get("required", ())]
    for one in schema.get("oneOf", [schema]):
        one["properties"] = {name: inlined(field) for name, field in one["properties"].items()}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


async def _body(request: Request) -> Json:
    require_own_origin_for_cookie(request)
    return json_object(await body_of(request))


@router.get("/healthz")
async def health(request: Request) -> Response:
    await site_of(request).rooms.upkeep.check_health()
    return json_response({"status": "ok"})


@router.get("/metrics", include_in_schema=False)
async def read_metrics(request: Request) -> Response:
    if not site_of(request).settings.metrics:
        raise Refusal(Code.NOT_FOUND)
    return Response(metrics.exposition(), media_type="text/plain; version=0.0.4")


@router.post("/api/rooms", status_code=201, openapi_extra=_takes(NEW_ROOM))
async def create_room(request: Request) -> Response:
    wish = from_json(NEW_ROOM, await _body(request))
    host = await site_of(request).rooms.create(
        caller_of(request), wish.game, wish.name, wish.settings or {}, wish.password
    )
    url = room_link(request, host.code)
    return json_response({"code": host.code, "url": url, "token": host.token, "member": host.member, "seat": 0}, 201)


@router.post("/api/rooms/{code}/join", status_code=201, openapi_extra=_takes(NEW_MEMBER))
async def join_room(request: Request, code: str) -> Response:
    wish = from_json(NEW_MEMBER, await _body(request))
    rooms = site_of(request).rooms
    joined = await rooms.join(
        room_code(code), caller_of(request), wish.name, "watch" if wish.watch else "seat", wish.token
    )
    return json_response({"token": joined.token, "member": joined.member, "seat": joined.seat}, 201)


@router.get("/api/rooms/{code}")
async def read_room(request: Request, code: str) -> Response:
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    return json_response(snapshot(admitted(visit.view())))


@router.post("/api/rooms/{code}/commands", openapi_extra=_takes(COMMAND))
async def send_command(request: Request, code: str) -> Response:
    fields = await _body(request)
    fields.pop("id", None)
    answer = await site_of(request).rooms.submit(room_code(code), caller_of(request), from_json(COMMAND, fields))
    return json_response(answer.as_json())


@router.get("/api/rooms/{code}/matches/{match}")
async def read_record(request: Request, code: str, match: str) -> Response:
    record = await site_of(request).rooms.record(room_code(code), caller_of(request), match_number(match))
    return json_response(record_json(record))


@router.get("/api/push")
async def read_push_key(request: Request) -> Response:
    return json_response({"key": await site_of(request).rooms.pushes.public_key()})


@router.put("/api/rooms/{code}/push", status_code=204, openapi_extra=_takes(NEW_SUBSCRIPTION))
async def subscribe(request: Request, code: str) -> Response:
    new, rooms = from_json(NEW_SUBSCRIPTION, await _body(request)), site_of(request).rooms
    subscription = Subscription(
        new.endpoint, new.keys.p256dh, new.keys.auth, language_of(request).code, site_address(request)
    )
    await (await rooms.visit(room_code(code), caller_of(request))).subscribe(rooms.pushes, subscription)
    return Response(status_code=204)


@router.delete("/api/rooms/{code}/push", status_code=204)
async def unsubscribe(request: Request, code: str) -> Response:
    require_own_origin_for_cookie(request)
    rooms = site_of(request).rooms
    await (await rooms.visit(room_code(code), caller_of(request))).subscribe(rooms.pushes, None)
    return Response(status_code=204)
