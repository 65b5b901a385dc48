"""Every way by which a room's state reaches someone. A new page, route or frame belongs in `observe`."""

from random import Random
from types import SimpleNamespace

import orjson

from app.config import Settings
from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Refusal
from app.domain.games.registry import GAMES
from app.domain.model.action import Moment
from app.domain.model.presence import Presence
from app.domain.views.activity import summary_of
from app.domain.views.builder import view_for
from app.domain.views.record import record_of
from app.domain.views.snapshot import snapshot
from app.service.rooms.cached_party import CachedRoom
from app.web.render.assets import Assets
from app.web.render.languages import CODES, language
from app.web.render.room_screen import RoomScreen
from app.web.render.templates import Templates
from app.web.sockets.json_socket import JsonConversation
from tests.support.games import key, kit, seed

TEMPLATES = Templates(Assets(None), Settings())
LINK = "http://party.test/r/123456789"
MOVES = [move for game in GAMES for move in kit(game).MOVES]


def screens():
    return {
        (code, on_tv): RoomScreen(TEMPLATES, language(code), LINK, on_tv) for code in CODES for on_tv in (False, True)
    }


def json_conversation(cached, who):
    visit = SimpleNamespace(view=lambda: cached.view_for(key(who)), shared=cached.shared)
    return JsonConversation(visit, language("en"))


def observe(room, who, open_screens):
    """What this caller can get out of the room. `open_screens` are their sockets, which last from step to step."""
    view = view_for(room, key(who))
    seen = {"json": orjson.dumps(snapshot(view)), "refusals": _refusals(room, who), "record": _record(room)}
    seen["json frame"] = json_conversation(CachedRoom(room), who).frame()
    if view.legal:
        # A hard bot is dear, and is a function of the same view, so a share of the turns is enough.
        levels = ("easy", "normal", "hard") if view.turn % 4 == 0 else ("easy", "normal")
        seen["bots"] = [view.room.game.bot(view.play.table, level, Random(1)) for level in levels]
        # An odd share, since tips and choices take turns.
        if (coach := view.room.game.coach) and view.turn % 5 == 1:
            seen["review"] = coach.judge(view.play.table, view.legal[0])
            advice_box = TEMPLATES.macros(language("en"), "coach/parts.html").advice_box
            seen["hint"] = advice_box(view, seen["review"].best)
        seen["timeout"] = view.room.game.timeout_move(view.play.table, Random(1))
    for (code, on_tv), screen in open_screens.items():
        # A TV must show a seated viewer no more than a spectator, so it is compared with the spectator's twin.
        if on_tv and who is not None:
            continue
        shown = view_for(room, key(0), on_tv=True) if on_tv else view
        place = f"on the TV in {code}" if on_tv else f"in {code}"
        seen[f"frame {place}"] = screen.update(shown)
        seen[f"page {place}"] = render_page(screen.template, code, **screen.context(shown))
    seen["hall"] = summary_of(room)
    seen["home"] = render_page("home.html", "en", rooms=[view])
    return seen


def _refusals(room, who):
    answers = []
    for turn in (room.match.turn - 1, room.match.turn):
        for move in MOVES:
            command = commands.MakeMove(match=room.match_number, turn=turn, move=move)
            try:
                answers.append(len(decide(room, key(who), command, Moment(0, lambda: seed(0), Presence()))))
            except Refusal as refusal:
                answers.append((refusal.code, refusal.cause, refusal.facts))
    return answers


def _record(room):
    try:
        return record_of(room)
    except Refusal as refusal:
        return refusal.code


def render_page(template, code, /, **context):
    request = {
        "notice": None,
        "here": "/",
        "typed": {},
        "now": 0,
        "preferences": [],
        "refused": None,
        "party_code": "123456789",
        "stays_in_hall": False,
        "seat_link": None,
        "looked_at": 0,
        "advice": None,
        "others_waiting": 0,
        "push_is_on": True,
        "remembered_name": "",
        "origin": "",
        "public_address": None,
        "site_notice": "",
    }
    return TEMPLATES.render(language(code), template, **request, **context)
