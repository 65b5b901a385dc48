"""Each game's guided match. Its whole state is the step in its address."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.text import room_code
from app.domain.views.lesson import lesson_step
from app.domain.views.room_view import RoomFacts, admitted
from app.web.dependencies import BrowserDep, CallerDep, ServicesDep
from app.web.http.identity import small_number
from app.web.render import regions

router = APIRouter()


async def _lobby(
    caller: CallerDep, services: ServicesDep, code: Annotated[str, Query(alias="from")] = "", waiting: str | None = None
) -> RoomFacts | None:
    """Looking at it also keeps the learner online there. A lesson can do without it, but a page that polls is told."""
    try:
        return admitted((await services.rooms.open(room_code(code), caller)).page_view()).room if code else None
    except Refusal:
        if waiting is not None:
            raise
        return None


@router.get("/learn/{game}")
async def lesson(
    game: str,
    browser: BrowserDep,
    lobby: Annotated[RoomFacts | None, Depends(_lobby)],
    step: str = "",
    move: str = "",
    move_end: str = "",
    move_next: str = "",
    waiting: str | None = None,
) -> Response:
    if game not in GAMES or (staged := GAMES[game].lesson) is None:
        raise Refusal(Code.NOT_FOUND)
    if lobby and (table := _begun_table(lobby)):
        return browser.go_to(f"/r/{table}")
    if waiting is not None:
        return Response(status_code=204)
    name = lobby.me.name if lobby and lobby.me else browser.remembered_name or browser.reader.gettext("Guest")
    origin, move = lobby.code if lobby else "", f"{move} {move_end}".strip()
    shown, tapped = (
        lesson_step(GAMES[game], staged, small_number(step), name, origin),
        tuple(filter(None, (move, move_next))),
    )
    if tapped and tapped == shown.wanted:
        shown, tapped = lesson_step(GAMES[game], staged, shown.number + 1, name, origin), ()
    stage = regions.render(
        browser.macros("coach/lesson_stage.html").stage, (shown, tapped if move in shown.view.legal else ())
    )
    if browser.is_scripted:
        return HTMLResponse(stage.html())
    here = f"/learn/{game}?step={shown.number}&from={origin}"
    return browser.page("coach/lesson.html", here=here, game=GAMES[game], lobby=origin, stage=stage.markup())


def _begun_table(lobby: RoomFacts) -> str | None:
    """The table at which the learner's match has begun. A side table knows only that they have been moved from it."""
    if lobby.status == "playing" and lobby.own_seats:
        return lobby.code
    code = lobby.own_place[0] if lobby.own_place else lobby.code
    is_playing = any(table.code == code and table.status == "playing" for table in lobby.tables)
    return code if is_playing or (lobby.parent and code != lobby.code) else None
