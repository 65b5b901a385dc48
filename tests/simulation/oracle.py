"""What is really stored, read apart from any process, and what must hold of it."""

import random
from collections import Counter
from functools import lru_cache

import orjson
from sqlalchemy import select

from app.domain.match.events import MoveMade
from app.domain.model.events import Entry
from app.domain.model.party import at_table
from app.domain.model.table import fold
from app.domain.talk.audience import Vote, Votes
from app.domain.views.activity import Activity, summary_of
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import RoomView
from app.domain.views.snapshot import snapshot
from app.store.database import schema as tables
from app.store.parties import codec
from tests.support.games import kit

_EVERYTHING = (
    select(tables.rooms),
    select(tables.events).order_by(tables.events.c.seq),
    select(tables.slips),
    select(tables.results.c.room, tables.results.c.match),
)
decode = lru_cache(maxsize=4096)(codec.decode)


def comparable(view):
    """Chat and claims depend on who is online, which no log holds."""
    if not isinstance(view, RoomView):
        return None
    return orjson.loads(orjson.dumps({**snapshot(view), "chat": None, "claims": None}))


class Oracle:
    def __init__(self, database, party):
        self._database, self.party = database, party
        self.logs, self.folds, self.moves, self.finished = {}, {}, Counter(), set()

    async def read(self):
        async with self._database.reading() as connection:
            heads, rows, self.slips, listed = [(await connection.execute(query)).all() for query in _EVERYTHING]
        self.heads = {row.code: row for row in heads}
        logs = {code: [] for code in self.heads}
        for row in rows:
            logs[row.room].append(row)
        for code, log in logs.items():
            self._take_in(code, log)
        assert set(map(tuple, listed)) == self.finished, "each finished match counts exactly once"
        parent = self.folds[self.party]
        self.rooms = {code: room if room is parent else at_table(room, parent) for code, room in self.folds.items()}

    def _take_in(self, code, log):
        known = self.logs.get(code, [])
        assert log[: len(known)] == known, "a log only grows"
        assert [row.seq for row in log] == list(range(1, self.heads[code].seq + 1)), "a log has no gap"
        for row in log[len(known) :]:
            event = decode(row.kind, row.data)
            room = self.folds[code] = fold(code, self.folds.get(code), [Entry(row.seq, row.at, event)])
            if isinstance(event, MoveMade):
                self.moves[code, row.match, event.turn, event.seat] += 1
                assert self.moves[code, row.match, event.turn, event.seat] == 1, "no move is doubled"
            if room.status == "finished":
                self.finished.add((code, row.match))
        self.logs[code] = log

    def events_since(self, versions):
        return [decode(row.kind, row.data) for code, log in self.logs.items() for row in log[versions.get(code, 0) :]]

    def check_move(self, code, command):
        made = (decode(row.kind, row.data) for row in self.logs[code] if row.match == command.match)
        stored = {(one.turn, one.move) for one in made if isinstance(one, MoveMade)}
        assert (command.turn, command.move) in stored, "no acknowledged move is lost"

    def guess_of(self, code, match, turn, member):
        wanted = (code, match, "guess", turn, member)
        return next((row.value for row in self.slips if tuple(row[:5]) == wanted), None)

    def view(self, code, key):
        room = self.rooms[code]
        filled = {Vote(*row[1:5]): row.value for row in self.slips if row.room == code}
        summaries = tuple(summary_of(self.rooms[table.code]) for table in room.group.tables)
        return comparable(ViewBuilder(room, Activity(tables=summaries), Votes(filled)).view_for(key))

    def check_secrets(self, code, key, shown):
        """From the kit's twins and the stored keys, and not from the views' own idea of who may see what."""
        room, member = self.rooms[code], self.folds[self.party].group.holder(key)
        if shown is None or room.status != "playing":
            return
        match, me = room.match, member.id if member else None
        known = self.folds[self.party].group.table(code)
        is_seated = code == self.party or me in known.lineup
        seat = match.setup.seat_by_member.get(me) if is_seated else None
        twin = kit(match.game.id).twin(match.state, seat, random.Random(room.version))
        allowed = orjson.loads(orjson.dumps(match.game.to_json(match.game.view(twin, seat))))
        assert shown["view"] == allowed, "nobody is shown another's secret"
        assert shown["guess"] in (None, self.guess_of(code, room.match_number, match.turn, me)), "nor another's guess"
        assert room.seed not in str(shown), "nor the seed"

    def check_seats(self):
        group = self.folds[self.party].group
        seated = Counter([*group.lineup, *(member for table in group.tables for member in table.lineup)])
        playing = Counter(
            sitter.member
            for room in self.rooms.values()
            if room.status == "playing"
            for seat, sitter in enumerate(room.match.setup.seats)
            if room.seat_of(sitter.member) == seat and group.member(sitter.member)
        )
        assert max((*seated.values(), *playing.values()), default=1) == 1, "nobody has two seats"

    def check_matches_can_end(self):
        for code, room in self.rooms.items():
            if room.status == "playing":
                match = room.match
                assert match.awaited, "a match waits for someone"
                assert all(match.game.legal(match.game.view(match.state, seat)) for seat in match.awaited)
                if not match.clock.paused and (match.clock.turn_ms or any(map(match.bot_in, match.awaited))):
                    assert self.heads[code].wake_at is not None, "a bot's turn or a running clock has an alarm"
