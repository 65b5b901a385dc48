"""What the pages' forms post to. Each works as a plain form and through a script."""

from dataclasses import replace
from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response

from app.domain.commands import Command, MakeMove
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.games.registry import game_named
from app.domain.text import room_code
from app.web.http.identity import (
    browser_only,
    caller_of,
    keep_preferences,
    language_of,
    remember_name,
    seat_keeper,
    small_number,
)
from app.web.http.parsing import COMMAND, COMPANY, NEW_MEMBER, NEW_ROOM, fields_of, from_form
from app.web.http.responses import go_to, is_scripted
from app.web.http.room_page import room_page
from app.web.http.site import site_of
from app.web.routes.pages import home_page

router = APIRouter(include_in_schema=False)


@router.post("/rooms")
async def create_room(request: Request) -> Response:
    fields = await fields_of(request)
    try:
        wish, rooms = from_form(NEW_ROOM, fields), site_of(request).rooms
        if "practise" in fields:
            name = wish.name.strip() or language_of(request).gettext("Guest")
            company = from_form(COMPANY, {field: value for field, value in fields.items() if value})
            caller = seat_keeper(request, fields)
            host = await rooms.practise(caller, wish.game, name, wish.password, company.level, company.bots)
        else:
            host = await rooms.create(seat_keeper(request, fields), wish.game, wish.name, {}, wish.password)
    except Refusal as refusal:
        if is_scripted(request):
            raise
        return await home_page(request, refusal, name=fields.get("name", ""), game=fields.get("game", ""))
    return remember_name(request, go_to(request, f"/r/{host.code}"), wish.name)


@router.post("/r/{code}/join")
async def join_room(request: Request, code: str) -> Response:
    fields, code = await fields_of(request), room_code(code)
    try:
        wish, rooms, caller = from_form(NEW_MEMBER, fields), site_of(request).rooms, seat_keeper(request, fields)
        if "claim" in fields:
            await (await rooms.visit(code, caller)).claim_seat(wish.name, browser_only(request, fields))
        else:
            await rooms.join(code, caller, wish.name, "watch" if wish.watch else "seat_or_watch")
    except Refusal as refusal:
        return await _refused(request, code, refusal, fields)
    return remember_name(request, _done(request, code), wish.name)


@router.post("/r/{code}/do")
async def send_command(request: Request, code: str) -> Response:
    fields, code = await fields_of(request), room_code(code)
    caller = replace(caller_of(request), acts_as=small_number(fields["as"]) if fields.get("as") else None)
    try:
        for command in _commands(fields):
            await site_of(request).rooms.submit(code, caller, command)
    except Refusal as refusal:
        return await _refused(request, code, refusal, fields)
    return go_to(request, f"/r/{code}/group") if "night" in fields else _done(request, code)


@router.post("/preferences")
async def save_preferences(request: Request) -> Response:
    await fields_of(request)
    return keep_preferences(request, Response(status_code=204))


def _commands(fields: dict[str, str]) -> list[Command]:
    first = _command(fields)
    if isinstance(first, MakeMove) and "move_next" in fields:
        # One tap can answer this turn and the next. Each move is judged by itself, so both can be sent again.
        return [first, replace(first, turn=first.turn + 1, move=fields["move_next"])]
    return [first]


def _command(fields: dict[str, str]) -> Command:
    command: Json = dict(fields)
    if "move_end" in fields:
        # A move that takes two taps, such as a piece and then a row, arrives in two fields.
        command["move"] = f"{fields.get('move', '')} {fields['move_end']}"
    if fields.get("type") == "open_table":
        command["members"] = [name.removeprefix("member.") for name in fields if name.startswith("member.")]
    if "night" in fields:
        command["next_night"] = fields.get("night_ms") or _utc_milliseconds(fields["night"])
    settings: Json = {name[4:]: _number_or_text(value) for name, value in fields.items() if name.startswith("set.")}
    if "preset" in fields:
        settings.update(game_named(fields.get("game", "")).presets.get(fields["preset"], {}))
    return from_form(COMMAND, {**command, "settings": settings})


def _utc_milliseconds(typed: str) -> int | None:
    """With no script, the form does not know the host's time zone, and says that it takes UTC."""
    try:
        return int(datetime.fromisoformat(typed).replace(tzinfo=UTC).timestamp() * 1000) if typed else None
    except ValueError:
        raise Refusal(Code.INVALID, "next_night") from None


def _number_or_text(value: str) -> int | str:
    return int(value) if value.isdecimal() and len(value) < 10 else value


def _done(request: Request, code: str) -> Response:
    # The socket shows the change.
    if is_scripted(request):
        return Response(status_code=204)
    return go_to(request, f"/r/{code}")


async def _refused(request: Request, code: str, refusal: Refusal, fields: dict[str, str]) -> Response:
    if is_scripted(request):
        raise refusal
    visit = await site_of(request).rooms.visit(code, caller_of(request))
    return room_page(request, visit, refusal, fields)
