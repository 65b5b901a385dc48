"""A room as one caller has it: a table, seen with its group."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Code, Refusal
from app.domain.group import claims, membership, seat_links
from app.domain.match.occupant import Occupant
from app.domain.match.record import Record
from app.domain.model.action import Action, Context
from app.domain.model.actor import Actor, actor_of
from app.domain.model.party import Party
from app.domain.talk import audience, chat
from app.domain.views.record import record_of
from app.domain.views.room_view import ClosedDoor, RoomView, admitted
from app.domain.views.shared_phone import Facing
from app.service import metrics
from app.service.limits.rate_limits import Rate, RateLimits
from app.service.people.callers import Caller, credentials, link_key, new_secret, own_credentials
from app.service.rooms.cache import PartyCache
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.history import GroupHistory
from app.service.rooms.write_path import Rule, WritePath
from app.service.wall_clock import now_ms


class Answer(NamedTuple):
    version: int
    table: str | None = None
    """The code of the table that the command opened."""


@dataclass(frozen=True, slots=True)
class Joined:
    code: str
    token: str = field(repr=False)
    member: int
    seat: int | None


class Room:
    """Who the caller is gets worked out afresh for each view and each command, since they may be removed meanwhile."""

    def __init__(
        self, cache: PartyCache, writes: WritePath, limits: RateLimits, cached: CachedParty, code: str, caller: Caller
    ) -> None:
        self._cache, self._writes, self._limits, self._cached = cache, writes, limits, cached
        self.code, self.group_code, self.caller = code, cached.code, caller
        self.shared = cached.rooms[code].shared

    @property
    def actor(self) -> Actor | None:
        """Whoever's device this is, whomever it acts for."""
        return actor_of(self._cached.party.group, self.caller.key)

    def view(self) -> RoomView | ClosedDoor:
        return self._cached.views(self.code).view_for(self.caller.key, self.caller.acts_as, self.caller.on_tv)

    def page_view(self, facing: Facing | None = None) -> RoomView | ClosedDoor:
        return self._cached.views(self.code).page_view_for(self.caller.key, self.caller.on_tv, facing)

    def history(self) -> GroupHistory:
        admitted(self.view())
        return GroupHistory(self._cache.results, self._cached, self.code)

    async def record(self, number: int) -> Record:
        admitted(self.view())
        table = self._cached.party.tables[self.code]
        if not 1 <= number <= table.lobby.match:
            raise Refusal(Code.NO_SUCH_MATCH)
        return record_of(
            number, table.match if number == table.lobby.match else await self._cache.past_match(self.code, number)
        )

    async def submit(self, command: commands.Command) -> Answer:
        """Returns once the command is committed."""
        if not isinstance(command, commands.MakeMove | commands.MakeGuess):
            self.spend("chat" if isinstance(command, commands.Talk) else "commands")
            # These ask who is there, or would not otherwise notice that their sender was just muted.
            await self._cache.current(self.code)
        if isinstance(command, commands.Talk):
            await self._talk(command)
            return Answer(self._cached.party.tables[self.code].version)
        visits = await self._cache.seen.last_visits(self.group_code) if isinstance(command, commands.MakeHost) else {}
        opened: set[str] = set()

        def rule(party: Party, context: Context) -> Party:
            nonlocal opened
            after = decide(party, self.code, self._acting_in(party), command, context._replace(visits=visits))
            opened = after.tables.keys() - party.tables.keys()
            return after

        in_match = isinstance(command, commands.InMatch)
        payer = None if in_match or isinstance(command, commands.Leave) else self.caller.address
        party = await self._writes.commit(self._cached, self.code, rule, in_match=in_match, payer=payer)
        if isinstance(command, commands.Mute) and command.muted:
            await self._cache.chat.delete_lines_of(self.group_code, party.group.on_phone_of(command.member))
            await self._chat_changed()
        return Answer(
            party.tables[self.code].version, opened.pop() if isinstance(command, commands.OpenTable) else None
        )

    async def join(self, name: str, wish: membership.Wish, own_token: str | None = None) -> Joined:
        caller, token = self.caller, own_token or self.caller.token
        if token and (own_token or self.actor):
            token, keys = own_credentials(token)
        else:
            token, keys = credentials(caller, self.group_code)
        if actor_of(self._cached.party.group, keys[0]) is None:
            self._limits.spend("joins", caller.address)
        newcomer = membership.Newcomer(name, wish, keys)
        await self._commit(lambda party, context: membership.join(party, self.code, newcomer, context.now))
        return self.joined(token, keys[0])

    def joined(self, token: str, key: str) -> Joined:
        party = self._cached.party
        if (actor := actor_of(party.group, key)) is None:
            raise Refusal(Code.NOT_SEATED)
        self._cache.presence.note_request(party.group, key, actor.id)
        lineup = party.lineup(self.code)
        return Joined(self.code, token, actor.id, lineup.index(actor.id) if actor.id in lineup else None)

    async def claim_seat(self, name: str) -> None:
        self._limits.spend("joins", self.caller.address)
        _, keys = credentials(self.caller, self.group_code)
        await self._commit(lambda party, context: claims.claim_seat(party, name, keys, context.now))

    async def issue_link(self, member: int) -> str:
        """A secret that moves this member to whichever browser uses it, once."""
        self.spend("commands")
        secret = new_secret()

        def rule(party: Party, context: Context) -> Party:
            if (actor := self._acting_in(party)) is None:
                raise Refusal(Code.NOT_HOST)
            return seat_links.issue_link(Action(party, self.code, actor, context), member, link_key(secret))

        await self._commit(rule)
        return secret

    def link_holder(self, secret: str) -> Occupant:
        return seat_links.link_holder(self._cached.party.group, link_key(secret), now_ms()).occupant

    async def use_link(self, secret: str) -> None:
        _, keys = credentials(self.caller, self.group_code)
        await self._commit(lambda party, context: seat_links.use_link(party, link_key(secret), keys, context))

    def spend(self, rate: Rate) -> None:
        self._limits.spend(rate, f"{self.group_code} {self.actor.id}" if self.actor else self.caller.address)

    @contextmanager
    def watching(self, changed: Callable[[], None]) -> Iterator[None]:
        caller, presence = self.caller, self._cache.presence
        with (
            self._limits.socket(caller.address, self.code, self.actor.id if self.actor else None),
            nullcontext() if caller.on_tv else presence.staying(self.group_code, caller.key),
            metrics.SOCKETS.track_inprogress(),
            self._cached.rooms[self.code].watched_by(changed, caller.key),
        ):
            try:
                yield
            finally:
                if self.actor and not caller.on_tv:
                    presence.note_visit(self._cached.party.group, self.actor.id)

    def _acting_in(self, party: Party) -> Actor | None:
        return actor_of(party.group, self.caller.key, self.caller.acts_as)

    async def _commit(self, rule: Rule) -> None:
        await self._writes.commit(self._cached, self.code, rule, payer=self.caller.address)

    async def _talk(self, command: commands.Talk) -> None:
        cached, code = self._cached, self.code
        if isinstance(command, commands.MakeGuess):
            self.spend("votes")
            await self._writes.cast(
                cached,
                code,
                lambda party, votes: audience.judge_guess(party.tables[code], votes, self._acting_in(party), command),
            )
            return
        line = chat.said(cached.party, cached.party.tables[code], self._acting_in(cached.party), command)
        self._limits.spend("storage", self.caller.address)
        await self._cache.chat.add(code, line, now_ms())
        await self._chat_changed()
        if (reaction := line.reaction) and line.audience == "spectators":
            speaker = line.speaker.member
            await self._writes.cast(
                cached, code, lambda party, votes: audience.cheer(party.tables[code], votes, speaker, reaction)
            )

    async def _chat_changed(self) -> None:
        self._cache.changes.publish(self.group_code)
        await self._cache.catch_up([self._cached])
