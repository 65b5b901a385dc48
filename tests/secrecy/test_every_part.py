"""The twins cover every part that a page can have, and what readers share is made without any reader."""

import ast
import random
from pathlib import Path

import pytest

from app.domain import commands as c
from app.domain.games.registry import GAMES
from app.domain.talk.audience import NO_VOTES, Vote
from app.domain.talk.chat import said
from scripts.harness.api import CHEESE, PARTY, TIGER
from tests.domain.night.test_rounds import Evening
from tests.secrecy.exits import TEMPLATES
from tests.secrecy.nights import in_memory, shown_at
from tests.secrecy.twins import twin_party
from tests.support.games import CODE, PureRoom, key

APP = Path(__file__).parents[2] / "app"
# No match of the group is running while its home is shown, so there is nothing to deal again.
WITH_NO_MATCH = {"next_night", "last_night", "dailies", "here_now"}


def macros_of_parts():
    """Those that the source names, in calls such as `part(template, macro, ...)` and `_lobby(macro, ...)`."""
    sources = [*APP.glob("web/render/screens/*.py"), *APP.glob("domain/games/*/parts.py")]
    calls = [one for file in sources for one in ast.walk(ast.parse(file.read_text())) if isinstance(one, ast.Call)]
    named = [(call.func.id, call.args) for call in calls if isinstance(call.func, ast.Name) and call.args]
    macros = [
        args[1] if name.endswith("part") else args[0] for name, args in named if name.endswith("part") or name[0] == "_"
    ]
    return {macro.value for macro in macros if isinstance(macro, ast.Constant)}


class Watched(Evening):
    """Two of its people play over days at a side table, whatever else goes on."""

    def __init__(self):
        super().__init__(6)
        self.do(0, c.OpenTable(game=TIGER, members=[5, 6], settings={"turn_seconds": 86400}))
        self.slow, self.chat, self.votes = self.party.table_of(5).code, (), NO_VOTES
        self.do(0, c.Start(), code=self.slow)

    def twin_for(self, who, on_tv):
        party, member = self.party, None if on_tv or who is None else who + 1
        for table in party.open_tables:
            if table.running:
                party = twin_party(party, party.seat_of(table, member), random.Random(1), table.code)
        return party

    def compare(self, *readers, featured=None, online=frozenset()):
        for code, who, viewing in readers:
            seen = []
            for party in (self.party, self.twin_for(who, viewing.get("on_tv"))):
                cached = in_memory(party, featured, self.chat)
                cached.see(online, online)
                cached.rooms[CODE].votes = self.votes
                seen.append(shown_at(cached, code, who, **viewing))
            assert seen[0] == seen[1], (code, who, viewing)


def test_every_part_is_compared_with_its_twin(monkeypatch):
    rendered, render = set(), TEMPLATES.part
    monkeypatch.setattr(TEMPLATES, "part", lambda reader, part: rendered.add(part.macro) or render(reader, part))
    evening, look, tv = Watched(), {"asked": "look"}, {"on_tv": True}
    at_main = [(CODE, who, look) for who in (0, 1, 2, 3, None)]
    evening.chat = (said(evening.party, evening.room, evening.action(0).actor, c.Chat(text="Hello")),)
    evening.compare(*at_main, (CODE, 4, {"asked": "hall"}), (CODE, None, {}), (CODE, 0, tv), (evening.slow, 4, {}))
    evening.compare((evening.slow, 5, {}), (evening.slow, None, tv))

    evening.do(3, c.Stand())
    evening.do(2, c.BringGuest(name="Child"))
    evening.do(0, c.SetOptions(winner_stays=True))
    evening.do(0, c.Start())
    evening.do(3, c.Sit(wait=True))
    while match := evening.room.running:
        if match.turn <= 4:
            evening.compare(*at_main)
        if match.turn == 1 and not match.clock.paused:
            evening.do(0, c.Pause())
            evening.compare(*at_main[:2])
            evening.do(0, c.Resume())
            evening.do(1, c.StandIn(seat=1))
            evening.compare(*at_main[:2])
            evening.do(1, c.TakeBack())
        if match.turn == 2:
            evening.votes = NO_VOTES.plus([(Vote(1, "guess", 2, 4), match.state.deck[0])], 1)
        seat = match.awaited[0]
        player, legal = match.players[seat], match.game.legal(evening.seat_view(seat))
        # The host alone plays well, and so wins.
        move = legal[0] if seat and match.state.phase == "choose" else legal[match.state.deck[0] == "cat"]
        evening.do(
            (player.brought_by or player.member) - 1, c.MakeMove(match=1, turn=match.turn, move=move), player.member
        )
    evening.compare(*at_main, (CODE, None, {}), online=frozenset({key(3)}))
    evening.do(0, c.Rematch(match=1))
    evening.compare(*at_main)

    evening.do(0, c.StartNight(rounds=[c.Round(game=CHEESE)] * 2))
    for step in (evening.play_round, evening.ring, evening.play_round):
        featured = evening.night.running[0] if evening.night.running else None
        evening.compare((CODE, 3, {"followed": 1}), (CODE, None, {}), (CODE, 0, tv), featured=featured)
        step()
    evening.compare((CODE, 0, {}), (CODE, 0, tv))
    evening.do(0, c.SetOptions(spectators=False))
    evening.compare((CODE, None, {}), (CODE, None, tv))
    assert evening.party.tables[evening.slow].running
    alone = PureRoom(players=1, informer="open", empty_paws="out", deck="even")
    for command in (c.AddBot(level="easy"), c.AddBot(level="easy"), c.Start()):
        alone.do(0, command)
    while (view := alone.view(0)).side.view.players[0].playing:
        alone.move(0, "steal" if view.side.view.card == "cat" else "stay") if view.legal else alone.step()
    twin = twin_party(alone.party, 0, random.Random(1))
    assert shown_at(in_memory(alone.party), CODE, 0) == shown_at(in_memory(twin), CODE, 0)
    family = PureRoom(PARTY, 3, start=True, laps="one")
    while True:
        for who in (0, 1, 2, None):
            twin = twin_party(family.party, who, random.Random(1))
            assert shown_at(in_memory(family.party), CODE, who, **look) == shown_at(in_memory(twin), CODE, who, **look)
        if not family.room.running:
            break
        family.step()
    assert macros_of_parts() - rendered == WITH_NO_MATCH


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_that_all_readers_share_are_those_of_a_spectators_twin(game):
    table, rng = PureRoom(game, start=True), random.Random(1)
    for _ in range(12):
        views = table.views()
        shared = views.view_for(None).play.parts
        assert all(views.view_for(key(who)).play.parts is shared for who in (0, 1))
        assert in_memory(twin_party(table.party, None, rng)).views(CODE).view_for(None).play.parts == shared
        if table.room.running:
            table.step()
