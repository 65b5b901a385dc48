"""Each game's guided match. Its whole state is the step in its address."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.text import room_code
from app.domain.views.lesson import lesson_step
from app.domain.views.room_view import RoomFacts, admitted
from app.web.http.identity import caller_of, language_of, remembered_name, small_number
from app.web.http.responses import PRIVATE, go_to, is_scripted, page
from app.web.http.site import site_of
from app.web.render import regions

router = APIRouter(include_in_schema=False)


@router.get("/learn/{game}")
async def lesson(request: Request, game: str) -> Response:
    if game not in GAMES or (staged := GAMES[game].lesson) is None:
        raise Refusal(Code.NOT_FOUND)
    asked, reader, lobby = request.query_params, language_of(request), await _lobby(request)
    if lobby and (table := _calling_table(lobby)):
        return go_to(request, f"/r/{table}")
    if "waiting" in asked:
        return Response(status_code=204, headers=PRIVATE)
    name = lobby.me.name if lobby and lobby.me else remembered_name(request) or reader.gettext("Guest")
    origin = lobby.code if lobby else ""
    step = lesson_step(GAMES[game], staged, small_number(asked.get("step", "")), name, origin)
    move = " ".join(filter(None, (asked.get("move"), asked.get("move_end"))))
    tapped = tuple(filter(None, (move, asked.get("move_next"))))
    if tapped and tapped == step.wanted:
        step, tapped = lesson_step(GAMES[game], staged, step.number + 1, name, origin), ()
    macros = site_of(request).templates.macros(reader, "coach/lesson_stage.html")
    stage = regions.render(macros.stage, (step, tapped if move in step.view.legal else ()))
    if is_scripted(request):
        return HTMLResponse(stage.html(), headers=PRIVATE)
    here = f"/learn/{game}?step={step.number}&from={origin}"
    return page(request, "coach/lesson.html", here=here, game=GAMES[game], lobby=origin, stage=stage.markup())


async def _lobby(request: Request) -> RoomFacts | None:
    """Looking at it also keeps the learner online there. A lesson can do without it, but a page that polls is told."""
    if not (code := request.query_params.get("from")):
        return None
    try:
        return admitted((await site_of(request).rooms.visit(room_code(code), caller_of(request))).page_view()).room
    except Refusal:
        if "waiting" in request.query_params:
            raise
        return None


def _calling_table(lobby: RoomFacts) -> str | None:
    """The table at which the learner's match has begun. A side table knows only that they have been moved from it."""
    if lobby.status == "playing" and lobby.own_seats:
        return lobby.code
    code = lobby.own_place[0] if lobby.own_place else lobby.code
    is_playing = any(table.code == code and table.status == "playing" for table in lobby.tables)
    return code if is_playing or (lobby.parent and code != lobby.code) else None
