"""Every way by which a room's state reaches someone. A new page, route or frame belongs in `observe`."""

from random import Random
from types import SimpleNamespace

from app.config import Settings
from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Refusal
from app.domain.games.registry import GAMES
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.views.activity import table_summary
from app.domain.views.group_name import name_of
from app.domain.views.record import record_of
from app.service.me.erasure import Erasure
from app.service.me.links import Offer
from app.service.rooms.cached_party import CachedParty
from app.web.http.room_page import context_of
from app.web.render.assets import Assets
from app.web.render.languages import CODES, language
from app.web.render.room_screen import RoomScreen, Viewing
from app.web.render.screens.around import SHEETS
from app.web.render.templates import Templates
from app.web.routes.pages.plan import choices_for
from app.web.schemas.snapshot import snapshot
from app.web.sockets.json_socket import JsonConversation
from tests.support.games import CODE, key, kit, seed, view_of

TEMPLATES = Templates(Assets(None), Settings())
SITE = "http://party.test"
LINK = f"{SITE}/r/{CODE}"
MOVES = [move for game in GAMES for move in kit(game).MOVES]


def screens():
    return {(code, on_tv): screen(code, on_tv=on_tv) for code in CODES for on_tv in (False, True)}


def screen(code, **viewing):
    return RoomScreen(TEMPLATES, language(code), LINK, Viewing(**viewing))


def page_of(shown, view, code):
    return render_page(shown.template, code, **context_of(shown, view))


def sheets_of(view, code="en"):
    page, opened = screen(code), {}
    page.update(view)
    for name in SHEETS:
        page.open_sheet(name)
        opened[f"sheet {name}"] = page.update(view)
    return opened


def json_conversation(cached, who):
    def view():
        return cached.views(CODE).view_for(key(who))

    room = SimpleNamespace(view=view, shared=cached.rooms[CODE].shared, set_looking=lambda _: None)
    return JsonConversation(room, language("en"), SITE)


def observe(party, who, open_screens):
    """What this caller can get out of the room. `open_screens` are their sockets, which last from step to step."""
    view = view_of(party, who)
    seen = {"json": snapshot(view, SITE).model_dump_json(), "refusals": _refusals(party, who), "record": _record(party)}
    seen["json frame"] = json_conversation(CachedParty(party), who).frame()
    if view.legal:
        # A hard bot is dear, and is a function of the same view, so a share of the turns is enough.
        levels = ("easy", "normal", "hard") if view.turn % 4 == 0 else ("easy", "normal")
        seen["bots"] = [view.table.game.bot(view.side.view, level, Random(1)) for level in levels]
        # An odd share, since tips and choices take turns.
        if (coach := view.table.game.coach) and view.turn % 5 == 1:
            seen["review"] = coach.judge(view.side.view, view.legal[0])
            advice_box = TEMPLATES.macros(language("en"), "coach/parts.html").advice_box
            seen["hint"] = advice_box(view, seen["review"].best)
        seen["timeout"] = view.table.game.timeout_move(view.side.view, Random(1))
    for (code, on_tv), socket in open_screens.items():
        # A TV must show a seated viewer no more than a spectator, so it is compared with the spectator's twin.
        if on_tv and who is not None:
            continue
        shown = view_of(party, 0, on_tv=True) if on_tv else view
        place = f"on the TV in {code}" if on_tv else f"in {code}"
        seen[f"frame {place}"] = socket.update(shown)
        seen[f"page {place}"] = page_of(socket, shown, code)
    seen |= sheets_of(view)
    seen["hall"] = table_summary(party, party.main)
    names = (name_of(party),)
    lists = {"rooms": [view], "replaced": names, "has_more": False, "has_new_device": False}
    seen["home"] = render_page("home/page.html", "en", **lists)
    own = {
        "me": view.me.person,
        "tables": [view],
        "next_page": None,
        "devices": [],
        "has_recovery": False,
    }
    own["only_borrows"] = False
    seen["me"] = render_page("me/page.html", "en", replaced=names, unchanged=0, **own)
    for page in ("erase", "erased"):
        seen[page] = render_page(f"me/{page}.html", "en", erasure=Erasure(1, names, names), in_one_group=False)
    seen["faces"] = render_page("room/been_here.html", "en", view=view, member_of=CODE if view.me.person else None)
    seen["call to the table"] = TEMPLATES.macros(language("en"), "room/aside.html").call_to_table(view)
    looked = SimpleNamespace(match=0, turn=0, line=0)
    seen["missed"] = TEMPLATES.macros(language("en"), "slow/parts.html").catch_up(view, looked, "/")
    seen["plan"] = render_page("night/plan.html", "en", **choices_for(view))
    if view.me.person:
        seen["private link"] = render_page("me/offered.html", "en", offer=Offer(None, False, False, 1, (view,)))
    return seen


def _refusals(party, who):
    answers = []
    for turn in (party.main.match.turn - 1, party.main.match.turn):
        for move in MOVES:
            command = commands.MakeMove(match=party.main.lobby.match, turn=turn, move=move)
            try:
                after = decide(party, CODE, actor_of(party.group, key(who)), command, Context(0, lambda: seed(0)))
                answers.append(len(after.main.match.log) - len(party.main.match.log))
            except Refusal as refusal:
                answers.append((refusal.code, refusal.cause, refusal.facts))
    return answers


def _record(party):
    try:
        return record_of(1, party.main.match)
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
        "seat_link": None,
        "looked": None,
        "advice": None,
        "others_waiting": 0,
        "push_is_on": True,
        "remembered_name": "",
        "origin": "",
        "site_notice": "",
    }
    return TEMPLATES.render(language(code), template, **request, **context)
