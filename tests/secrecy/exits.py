"""Every way by which a room's state reaches someone. A new page, route or frame belongs in `observe`."""

from random import Random

import orjson

from app.config import Settings
from app.domain import commands
from app.domain.decide import Moment, decide
from app.domain.errors import Refusal
from app.domain.games.lady_and_tiger.view import COLOURS
from app.domain.record import record_of
from app.domain.views import snapshot, view_for
from app.web.assets import Assets
from app.web.languages import CODES, language
from app.web.room_page import RoomScreen
from app.web.templating import Templates
from tests.support.games import key, seed

TEMPLATES = Templates(Assets(None), Settings().cdn_base)
LINK = "http://party.test/r/123456789"
MOVES = ["steal", "stay", "tip cat", "reveal", *(f"place 1 {colour}" for colour in COLOURS)]


def screens():
    return {code: RoomScreen(TEMPLATES, language(code), LINK) for code in CODES}


def observe(room, who, open_screens):
    """What this caller can get out of the room. `open_screens` are their sockets, which last from step to step."""
    view = view_for(room, key(who))
    seen = {"json": orjson.dumps(snapshot(view)), "refusals": _refusals(room, who), "record": _record(room)}
    if view.legal:
        # A hard bot is dear, and is a function of the same view, so a share of the turns is enough.
        levels = ("easy", "normal", "hard") if view.turn % 4 == 0 else ("easy", "normal")
        seen["bots"] = [view.game.bot(view.table, level, Random(1)) for level in levels]
        seen["timeout"] = view.game.timeout_move(view.table, Random(1))
    for code, screen in open_screens.items():
        seen[f"frame in {code}"] = screen.update(view)
        context = {"notice": None, "here": "/r/123456789", "typed_name": "", "now": 0, **screen.context(view)}
        seen[f"page in {code}"] = TEMPLATES.render(language(code), "room/page.html", **context)
    return seen


def _refusals(room, who):
    answers = []
    for turn in (room.match.turn - 1, room.match.turn):
        for move in MOVES:
            command = commands.MakeMove(match=room.match_number, turn=turn, move=move)
            try:
                answers.append(len(decide(room, key(who), command, Moment(0, seed(0)))))
            except Refusal as refusal:
                answers.append((refusal.code, refusal.cause, refusal.facts))
    return answers


def _record(room):
    try:
        return record_of(room)
    except Refusal as refusal:
        return refusal.code
