"""Each game's guided match. Its whole state is the step in its address."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.text import room_code
from app.domain.views.lesson import lesson_step
from app.domain.views.room_view import RoomView, admitted
from app.web.dependencies import BrowserDep, CallerDep, ServicesDep
from app.web.http.identity import small_number
from app.web.render.room_screen import placed
from app.web.render.screens.table import board, last_scenes, layout_of

router = APIRouter()


async def _lobby(
    caller: CallerDep, services: ServicesDep, code: Annotated[str, Query(alias="from")] = "", waiting: str | None = None
) -> RoomView | None:
    """Looking at it also keeps the learner online there. A lesson can do without it, but a page that polls is told."""
    try:
        return admitted((await services.rooms.open(room_code(code), caller)).page_view()) if code else None
    except Refusal:
        if waiting is not None:
            raise
        return None


@router.get("/learn/{game}")
async def lesson(
    game: str,
    browser: BrowserDep,
    lobby: Annotated[RoomView | None, Depends(_lobby)],
    step: str = "",
    move: str = "",
    move_end: str = "",
    waiting: str | None = None,
) -> Response:
    if game not in GAMES or (staged := GAMES[game].lesson) is None:
        raise Refusal(Code.NOT_FOUND)
    if lobby and (table := _begun_table(lobby)):
        return browser.go_to(f"/r/{table}")
    if waiting is not None:
        return Response(status_code=204)
    person = lobby.me.person if lobby else None
    name = person.name if person else browser.remembered_name or browser.reader.gettext("Guest")
    origin, move = lobby.table.code if lobby else "", f"{move} {move_end}".strip()
    shown = lesson_step(GAMES[game], staged, small_number(step), name, origin)
    if move == shown.wanted:
        shown, move = lesson_step(GAMES[game], staged, shown.number + 1, name, origin), ""
    parts = placed(browser.site.templates, browser.reader, board(shown.view) | last_scenes(shown.view))
    layout = layout_of("lesson", shown.view)._replace(lesson_step=shown.number)
    stage = browser.macros("coach/lesson_stage.html").stage(parts, layout, shown, move in shown.view.legal and move)
    if browser.is_scripted:
        return HTMLResponse(stage)
    here = f"/learn/{game}?step={shown.number}&from={origin}"
    return browser.page("coach/lesson.html", here=here, game=GAMES[game], lobby=origin, stage=stage)


def _begun_table(lobby: RoomView) -> str | None:
    """The table at which the learner's match has begun. A side table knows only that they have been moved from it."""
    table = lobby.table
    if table.status == "playing" and lobby.me.seats:
        return table.code
    code = lobby.me.table or table.code
    is_playing = any(one.code == code and one.status == "playing" for one in lobby.hall.tables)
    return code if is_playing or (table.number and code != table.code) else None
