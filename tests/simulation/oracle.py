"""What is really stored, read apart from any process, and what must hold of it."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import lru_cache

import orjson
from sqlalchemy import select

from app.domain.errors import Code, Refusal
from app.domain.match.events import MoveMade
from app.domain.match.placing import places_of, points_of
from app.domain.match.play import after, begin
from app.domain.model.access import Ban
from app.domain.model.actor import actor_of
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.talk.audience import Vote, Votes
from app.domain.views.activity import Activity, table_summary
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import RoomView
from app.store.database import schema
from app.store.parties import codec
from app.web.schemas.snapshot import snapshot
from tests.support.games import kit

_OF_THE_GROUP = (
    "rooms",
    "groups",
    "members",
    "grants",
    "claims",
    "bans",
    "tokens",
    "nights",
    "matches",
    "events",
    "slips",
    "chat",
)
_TABLES = map(schema.metadata.tables.get, (*_OF_THE_GROUP, "devices"))
_EVERYTHING = {table.name: select(table).order_by(*table.primary_key) for table in _TABLES}


@lru_cache(maxsize=4096)
def decoded(kind, data):
    return kind.decode(data)


SHUT = "The door is shut to them."


def comparable(view):
    """Chat and claims depend on who is online, which is stored apart."""
    if not isinstance(view, RoomView):
        return None
    assert view.me.person or not view.me.chat, "a stranger reads no chat"
    return {**snapshot(view, "").model_dump(mode="json"), "chat": None, "claims": None}


def shown_in(room):
    try:
        return comparable(room.view())
    except Refusal as refusal:
        if refusal.code is not Code.NO_INVITATION:
            raise
        return SHUT


def _people_in(match):
    return tuple(None if one.bot else one.member for one in match.players)


class Oracle:
    def __init__(self, database, code):
        self._database, self.code = database, code
        self.logs, self.matches, self.rooms = {}, {}, {}
        self._bearers = defaultdict(set)
        self._podiums = {}
        self.rounds = {}
        """The tables of each round of a night, as they were first seen."""

    @property
    def group(self):
        return self.party.group

    @property
    def finished(self):
        return [key for key, match in self.matches.items() if match.result]

    async def read(self):
        async with self._database.reading() as connection:
            rows = {name: (await connection.execute(query)).all() for name, query in _EVERYTHING.items()}
        self.heads, self.votes = {row.code: row for row in rows["rooms"]}, rows["slips"]
        logs = {(row.room, row.match): [] for row in rows["matches"]}
        for row in rows["events"]:
            logs[row.room, row.match].append(row)
        for row in rows["matches"]:
            self._take_in(row, logs[row.room, row.match])
        for code, head in self.heads.items():
            assert head.version >= self.rooms.get(code, head).version, "a version never falls"
            match = self.matches.get((code, head.match))
            assert head.length == (len(match.log) if match else 0), "a log has its whole length"
            self.rooms[code] = Table(
                code, head.number, decoded(codec.LOBBY, head.lobby), match, head.version, head.updated_at
            )
        (head,), everyone = rows["groups"], [decoded(codec.MEMBER, row.data) for row in rows["members"]]
        asked = [(row.holder, decoded(codec.CLAIM, row.data)) for row in rows["claims"]]
        self.nights = [decoded(codec.NIGHT, row.data) for row in rows["nights"]]
        group = replace(
            decoded(codec.GROUP, head.data),
            members={one.id: one for one in everyone if not one.gone},
            former={one.id: one for one in everyone if one.gone},
            grants=(grants := {row.holder: decoded(codec.GRANT, row.data) for row in rows["grants"]}),
            claims=dict(sorted(asked, key=lambda one: one[1].number)),
            bans={row.number: Ban(*row[2:]) for row in rows["bans"]},
            devices={row.hash: row.person for row in rows["devices"] if row.person in grants},
            nights=tuple(self.nights[-2:]),
            tokens={row.hash: row.device for row in rows["tokens"]},
        )
        self.party, self.chat = Party(group, dict(self.rooms), head.version), rows["chat"]
        self._check_erasures(everyone, rows)
        held = {row.member for row in rows["grants"] if row.state != "ended"}
        assert {one.id for one in group.members.values() if one.has_own_phone} <= held, "somebody holds each member"
        assert group.claims.keys() <= grants.keys(), "a request is of someone whom the group knows"

    def _check_erasures(self, everyone, rows):
        for one in everyone:
            self._bearers[one.name].add(one.id)
        erased = {one.id for one in everyone if one.gone == "erased"}
        assert not erased & {row.member for row in self.chat}, "an erased member's chat is deleted"
        # Only the names that people join under are never used twice.
        if names := [
            name for name, ids in self._bearers.items() if name.startswith(("Guest", "Host")) and ids <= erased
        ]:
            stored = str([rows[table] for table in ("rooms", "groups", "members", "nights", "matches")])
            assert not [name for name in names if f'"{name}"' in stored], "an erased name is in no row"

    async def check_nothing_is_left(self):
        async with self._database.reading() as connection:
            left = [name for name in _OF_THE_GROUP if (await connection.execute(_EVERYTHING[name])).first()]
        assert not left, "a deleted group leaves no row"

    def _take_in(self, row, log):
        key, players = (row.room, row.match), decoded(codec.PLAYERS, row.players)
        known = self.logs.get(key, [])
        assert log[: len(known)] == known, "a log only grows"
        assert [entry.seq for entry in log] == list(range(1, len(log) + 1)), "a log has no gap"
        match = self.matches.get(key) or begin(codec.SETUP.decode(row.setup), players)
        for entry in log[len(known) :]:
            event = codec.EVENTS[entry.kind].decode(entry.data)
            assert not isinstance(event, MoveMade) or match.answer(event.seat, event.turn) is None, "no move is doubled"
            match = after(match, entry.at, event)
        assert bool(match.result) == bool(row.summary) == bool(row.finished_at), (
            "each finished match counts exactly once"
        )
        self.logs[key], self.matches[key] = log, match._replace(players=players)

    def check_move(self, code, command):
        stored = {(one.turn, one.move) for one in self.matches[code, command.match].moves}
        assert (command.turn, command.move) in stored, "no acknowledged move is lost"

    def guess_of(self, code, match, turn, member):
        wanted = (code, match, "guess", turn, member)
        return next((row.value for row in self.votes if tuple(row[:5]) == wanted), None)

    def view(self, code, key, acts_as=None):
        cast = {Vote(*row[1:5]): row.value for row in self.votes if row.room == code}
        tables = tuple(table_summary(self.party, table) for table in self.party.side_tables if code == self.code)
        return comparable(ViewBuilder(self.party, code, Activity(tables=tables), Votes(cast)).view_for(key, acts_as))

    def check_secrets(self, code, key, shown):
        """From the kit's twins and the stored keys, and not from the views' own idea of who may see what."""
        room, actor = self.rooms[code], actor_of(self.group, key)
        if shown is None or room.status != "playing":
            return
        match, me = room.match, actor.id if actor else None
        players = [None if seat in match.given_up else one.member for seat, one in enumerate(match.players)]
        seat = players.index(me) if me in self.group.lineups[code] else None
        twin = kit(match.game.id).twin(match.state, seat, random.Random(room.version))
        allowed = orjson.loads(orjson.dumps(match.game.to_json(match.game.view(twin, seat))))
        assert shown["view"] == allowed, "nobody is shown another's secret"
        assert shown["guess"] in (None, self.guess_of(code, room.lobby.match, match.turn, me)), "nor another's guess"
        assert room.lobby.seed not in str(shown), "nor the seed"

    def check_seats(self):
        group = self.group
        placed = Counter([*group.queue, *(member for lineup in group.lineups.values() for member in lineup)])
        assert max(placed.values(), default=1) == 1, "nobody has two seats, or both sits and waits"
        assert {one.id for one in group.members.values() if one.bot} <= group.places.keys(), "no bot is left over"
        assert placed.keys() <= group.members.keys(), "only members sit or wait"
        for code, room in self.rooms.items():
            assert len(self.party.lineup(code)) <= room.game.max_seats, "no table is too full"
            if match := room.running:
                people = {
                    one.member for seat, one in enumerate(match.players) if not one.bot and seat not in match.given_up
                }
                assert people == {one.member for one in self.party.occupants(code) if not one.bot}, (
                    "players keep their seats"
                )

    def check_nights(self):
        self._check_counts()
        dealt = defaultdict(set)
        for key, match in self.matches.items():
            if round_ := match.setup.round:
                dealt[round_.night, round_.number].add(key)
        for (began_at, number), tables in dealt.items():
            assert self.rounds.setdefault((began_at, number), tables) == tables, "no round is dealt twice"
            assert len({self.matches[key].setup.started_at for key in tables}) == 1, "no round is dealt twice"
            if number > 1:
                assert (before := dealt.get((began_at, number - 1))), "no round is skipped"
                assert all(self.matches[key].result for key in before), "no round begins before the last has ended"
        if (night := self.group.programme) is None:
            assert all(self.matches[key].result for tables in dealt.values() for key in tables), "none is forgotten"
            return
        own = {number: tables for (began_at, number), tables in dealt.items() if began_at == night.began_at}
        assert night.round == max(own, default=0) <= night.most_rounds, "a night is at the last round that it dealt"
        matches = {code: self.matches[code, number] for tables in own.values() for code, number in tables}
        assert set(night.running) == {code for code, match in matches.items() if not match.result}, (
            "a night waits for just its running matches"
        )
        played = Counter(
            (match.setup.round, _people_in(match), places_of(match), points_of(match))
            for match in matches.values()
            if match.result
        )
        counted = Counter((one.round, one.members, one.places, one.points) for one in night.scored)
        assert counted == played, "each match of a night is counted once"
        if not (night.running or night.is_over):
            assert night.round < night.last_round + bool(night.final), "a night ends with its last match"
            assert self.heads[self.code].wake_at is not None, "a break has an alarm"

    def _check_counts(self):
        live = [match for match in self.matches.values() if match.result and not match.clock.pace.is_slow]
        assert [night.number for night in self.nights] == list(range(1, len(self.nights) + 1))
        counted = sum(night.matches + night.encore_matches for night in self.nights)
        assert counted == len(live), "each live match counts for one night"
        assert all(night.is_over for night in self.nights[:-1]), "one night is under way at a time"
        for night in (one for one in self.nights if one.is_over and one.matches):
            podium = (night.ended_at, night.matches, night.champions, dict(night.places))
            rewrites, before = self._podiums.get(night.number, (self.group.rewrites, podium))
            assert podium[:2] == before[:2], "a night ends once"
            assert podium == before or rewrites != self.group.rewrites, "a podium is final"
            self._podiums[night.number] = self.group.rewrites, podium

    def check_matches_can_end(self):
        for code, room in self.rooms.items():
            if room.status == "playing":
                match = room.match
                assert match.awaited, "a match waits for someone"
                assert all(match.game.legal(match.game.view(match.state, seat)) for seat in match.awaited)
                if not match.clock.paused and (room.pace.turn_seconds or any(map(match.bot_in, match.awaited))):
                    assert self.heads[code].wake_at is not None, "a bot's turn or a running clock has an alarm"
