"""The hall of a night and its TV show a table in full, and nobody's side of it."""

import random

import pytest

from app.domain import commands as c
from app.domain.games.registry import GAMES
from app.domain.talk.chat import said
from app.service.rooms.room import Room
from scripts.harness.api import CHEESE, TIGER
from tests.domain.night.test_rounds import Evening
from tests.secrecy.nights import in_memory, shown_at
from tests.secrecy.twins import twin_party
from tests.support.games import CODE, patient_choice

ROUNDS = {CHEESE: c.Round(game=CHEESE, settings={"deck": "scaled", "lost_cheese": "aside"}), TIGER: c.Round(game=TIGER)}


def told_apart(game, steps=12):
    """Who could tell a state from one with all its secrets dealt again, and by which exit."""
    evening, rng, leaking = Evening(GAMES[game].max_seats + 2), random.Random(1), set()
    evening.do(0, c.StartNight(rounds=[ROUNDS[game]] * 2))
    code, other = evening.night.running
    player = evening.party.lineup(code)[evening.party.tables[code].match.awaited[0]]
    rival, watcher = evening.party.lineup(other)[0], evening.join("Watcher", "watch")
    readers = {
        "a player in the hall": (code, player - 1, {"asked": "hall"}),
        "a player who follows themselves": (other, player - 1, {"asked": "hall", "followed": player}),
        "a player's TV": (code, player - 1, {"on_tv": True}),
        "someone from another table": (other, rival - 1, {"asked": "hall", "followed": player}),
        "a watcher": (code, watcher, {}),
        "a stranger": (code, None, {}),
    }
    while (steps := steps - 1) and (match := evening.party.tables[code].running):
        parties = evening.party, twin_party(evening.party, None, rng, code)
        for name, (featured, who, viewing) in readers.items():
            real, twin = (shown_at(in_memory(party, featured), CODE, who, **viewing) for party in parties)
            assert f'data-table="{code}"' in real["frame"], name
            leaking |= {(name, way) for way in real if real[way] != twin[way]}
        seat = rng.choice(match.awaited)
        move = patient_choice(rng, match.game.legal(match.game.view(match.state, seat)))
        evening.do(match.players[seat].member - 1, c.MakeMove(match=1, turn=match.turn, move=move), code=code)
    return leaking


@pytest.mark.parametrize("game", ROUNDS)
def test_the_show_tells_no_state_from_its_twin_even_to_a_player_of_that_table(game):
    assert not told_apart(game)


@pytest.mark.parametrize("game", ROUNDS)
def test_a_planted_leak_in_the_show_is_caught(game, monkeypatch):
    def own_side(room, followed):
        table = room._cached.party.table_of(followed or 0)
        return room._cached.views(table.code if table else room._cached.spotlight.code).page_view_for(room.caller.key)

    monkeypatch.setattr(Room, "featured", own_side)
    assert ("a player in the hall", "frame") in told_apart(game, steps=6)


def test_the_podium_and_the_standings_hold_nothing_of_a_match_that_goes_on_beside_them():
    evening, rng = Evening(4), random.Random(1)
    evening.do(0, c.OpenTable(game=TIGER, members=[3, 4], settings={"turn_seconds": 86400}))
    evening.do(0, c.Start(), code=(slow := evening.party.table_of(3).code))
    (last,) = evening.begin("c").night.running
    parties = evening.play_round().party, twin_party(evening.party, None, rng, slow)
    for who, viewing in ((0, {}), (2, {"asked": "hall", "followed": 3}), (2, {"on_tv": True}), (None, {})):
        real, twin = (shown_at(in_memory(party, last), CODE, who, **viewing) for party in parties)
        assert 'id="podium"' in real["frame"]
        assert real == twin


def test_the_party_chat_is_read_at_a_side_table_only_by_those_who_were_members_and_still_are():
    evening = Evening(3).begin("cc")
    chat = (said(evening.party, evening.room, evening.action(0).actor, c.Chat(text="Among friends")),)
    evening.do(0, c.Kick(member=3))
    late = evening.join("Late", "seat_or_watch")

    def reads(who, **viewing):
        shown = shown_at(in_memory(evening.party, chat=chat), evening.night.running[0], who, **viewing)
        return {way for way, text in shown.items() if "Among friends" in text}

    assert reads(1) == {"frame", "page"}
    assert [reads(2), reads(late), reads(None), reads(1, on_tv=True)] == [set()] * 4
