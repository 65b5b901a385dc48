"""Several players around one phone."""

from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.domain.text import clean_text, room_code
from app.web.http.identity import caller_of, remember_name, seat_keeper
from app.web.http.parsing import fields_of
from app.web.http.responses import go_to, is_scripted, page
from app.web.http.room_page import facing_in, room_page
from app.web.http.site import site_of

router = APIRouter(include_in_schema=False)

_PATH = "/one-phone"


@router.get(_PATH)
async def who_plays(request: Request) -> Response:
    return _page(request, None, {})


@router.post(_PATH)
async def start_playing(request: Request) -> Response:
    fields = await fields_of(request)
    host, *guests = [name for field, name in fields.items() if field.startswith("name") and clean_text(name)] or [""]
    try:
        game, caller = game_named(fields.get("game", "")), seat_keeper(request, fields)
        room = await site_of(request).rooms.create(
            caller, game.id, host, game.lively, fields.get("password", ""), guests
        )
    except Refusal as refused:
        refusal = Refusal(Code.NAME_TAKEN, "twice") if refused.code is Code.NAME_TAKEN else refused
        if is_scripted(request):
            raise refusal from None
        return _page(request, refusal, fields)
    return remember_name(request, go_to(request, f"/r/{room.code}"), host)


@router.post("/r/{code}/face")
async def show_own_side(request: Request, code: str) -> Response:
    """For a page with no script. It is a post, so that the history holds no address that shows a side."""
    fields = await fields_of(request)
    visit = await site_of(request).rooms.visit(room_code(code), caller_of(request))
    return room_page(request, visit, facing=facing_in(fields))


def _page(request: Request, refusal: Refusal | None, typed: dict[str, str]) -> Response:
    most = max(game.max_seats for game in GAMES.values())
    return page(request, "one_phone/start.html", refusal, here=_PATH, typed=typed, most=most)
