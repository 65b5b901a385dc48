"""The pages of a finished match: its replay, and the check of its deal."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.match.record import Record
from app.domain.text import room_code
from app.domain.views.replay import Viewpoint, step_of
from app.web.http.identity import caller_of, language_of, small_number
from app.web.http.responses import PRIVATE, is_scripted, page
from app.web.http.site import match_number, site_of
from app.web.render import regions

router = APIRouter(include_in_schema=False)


@router.get("/r/{code}/m/{match}")
async def replay(request: Request, code: str, match: str, step: str = "0", go: str = "", seat: str = "") -> Response:
    code = room_code(code)
    record = await _record(request, code, match)
    number = small_number(step)
    number = {"first": 0, "back": number - 1, "next": number + 1, "last": len(record.moves)}.get(go, number)
    shown = step_of(code, record, number, _viewpoint(seat, record))
    macros = site_of(request).templates.macros(language_of(request), "replay/stage.html")
    stage = regions.render(macros.stage, (shown, len(record.moves)))
    if is_scripted(request):
        return HTMLResponse(stage.html(), headers=PRIVATE)
    end = step_of(code, record, len(record.moves), "open")
    path = f"/r/{code}/m/{record.match}"
    return page(
        request,
        "replay/page.html",
        path=path,
        here=f"{path}?step={shown.number}&seat={shown.viewpoint}",
        step=shown,
        last=end.number,
        room=end.room,
        play=end.play,
        stage=stage.markup(),
    )


@router.get("/r/{code}/m/{match}/deal")
async def deal(request: Request, code: str, match: str) -> Response:
    code = room_code(code)
    record = await _record(request, code, match)
    return page(request, "replay/deal.html", here=f"/r/{code}/m/{record.match}/deal", code=code, record=record)


async def _record(request: Request, code: str, match: str) -> Record:
    return await site_of(request).rooms.record(code, caller_of(request), match_number(match))


def _viewpoint(typed: str, record: Record) -> Viewpoint:
    if typed.isdecimal() and small_number(typed) < len(record.setup.seats):
        return small_number(typed)
    return "spectator" if typed == "spectator" else "open"
