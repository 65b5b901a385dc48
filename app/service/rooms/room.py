"""One caller in one room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import NamedTuple

from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.group import claims, seat_links
from app.domain.match.occupant import Occupant
from app.domain.model.action import Moment
from app.domain.model.events import Event, SeatsChanged, TableChanged
from app.domain.model.group import acting_as
from app.domain.model.table import Room
from app.domain.seating.requests import decide_seats
from app.domain.talk import audience, chat
from app.domain.views.room_view import ClosedDoor, RoomView
from app.domain.views.shared_phone import Facing
from app.service import metrics
from app.service.limits.rate_limits import RateLimits
from app.service.people.callers import Caller, credentials, new_secret, pass_key
from app.service.push.pushes import PushService
from app.service.push.web_push import Subscription
from app.service.rooms.cache import RoomCache
from app.service.rooms.cached_party import CachedRoom
from app.service.rooms.write_path import Plan, WritePath
from app.service.wall_clock import now_ms

_CHAT = commands.Chat | commands.React


class Answer(NamedTuple):
    version: int
    table: str | None = None
    """The code of the table that the command opened."""

    def as_json(self) -> Json:
        return {"version": self.version, **({"table": self.table} if self.table else {})}


class Visit:
    """Who the caller is gets worked out afresh for each view and each command."""

    def __init__(
        self, cache: RoomCache, writes: WritePath, limits: RateLimits, cached: CachedRoom, caller: Caller
    ) -> None:
        self._cache = cache
        self._writes = writes
        self._limits = limits
        self._cached = cached
        self._own_key, self._key = caller.key, acting_as(caller.key, caller.acts_as)
        self._address = caller.address
        self.on_tv = caller.on_tv
        self.shared = cached.shared
        self.code, self.party_code = cached.room.code, cached.root.room.code

    def view(self) -> RoomView | ClosedDoor:
        return self._cached.view_for(self._key, self.on_tv)

    def page_view(self, facing: Facing | None = None) -> RoomView | ClosedDoor:
        return self._cached.views.page_view_for(self._own_key, self.on_tv, facing)

    async def submit(self, command: commands.Command) -> Answer:
        """Returns once the command is committed."""
        cached = self._cached
        if isinstance(command, commands.MakeMove):
            return Answer((await self._writes.commit(cached, self._deciding(command))).version)
        if isinstance(command, commands.MakeGuess):
            await self._writes.fill_slip(
                cached, lambda room, slips: audience.judge_guess(room, slips, self._key, command)
            )
            return Answer(cached.room.version)
        self._limits.spend("chat" if isinstance(command, _CHAT) else "commands", self._spender)
        if isinstance(command, _CHAT):
            await self._say(command)
            return Answer(cached.room.version)
        # These ask who is online and how the other tables stand.
        if cached.root.room.group.tables:
            await self._cache.current(self.party_code)
        await self._cache.refresh_activity(cached)
        if isinstance(command, commands.MakeHost):
            cached.root.hosts_visit = await self._cache.seen.last_visit(self.party_code, cached.root.room.group.host)
        answer = await (self._change_at_table(command) if cached.parent else self._change(command))
        if isinstance(command, commands.Mute) and command.muted:
            for muted in cached.root.room.group.on_phone_of(command.member):
                await self._writes.delete_lines_of(cached, muted.id)
        return answer

    async def _say(self, command: commands.Chat | commands.React) -> None:
        # Chat is not appended to the log, so nothing else would show that its speaker was just muted or removed.
        await self._cache.current(self.code)
        line = chat.said(self._cached.room, self._key, command)
        self._limits.require_left("storage", self._address)
        self._limits.charge("storage", self._address, 1)
        await self._writes.say(self._cached, line)
        if (reaction := line.reaction) and line.audience == "spectators":
            speaker = line.speaker.member
            await self._writes.fill_slip(
                self._cached, lambda room, slips: audience.cheer(room, slips, speaker, reaction)
            )

    async def _change(self, command: commands.HostCommand | commands.MemberCommand) -> Answer:
        decided: list[Event] = []

        def plan(room: Room, moment: Moment) -> list[Event]:
            decided[:] = decide(room, self._key, command, moment)
            return decided

        room = await self._writes.commit(self._cached.root, plan, self._address)
        await self._settle_tables()
        opened = (event.table.code for event in decided if isinstance(event, TableChanged))
        return Answer(room.version, next(opened) if isinstance(command, commands.OpenTable) else None)

    async def _change_at_table(self, command: commands.HostCommand | commands.MemberCommand) -> Answer:
        table, code = self._cached, self.code
        if isinstance(command, commands.ForTheParty):
            await self._change(command)
        elif isinstance(command, commands.AboutSeats):
            before = table.room
            await self._writes.commit(
                table.root, lambda parent, at: decide_seats(parent, code, self._key, command, at), self._address
            )
            await self._settle_tables()
            if isinstance(command, commands.AddBot) and table.room.status == "finished":
                await self._writes.commit(table, self._deciding(commands.Rematch(match=table.room.match_number)))
            if table.room.version == before.version and table.room.group.lineup != before.group.lineup:
                await self._writes.commit(table, lambda room, _: [SeatsChanged()])
        elif isinstance(command, commands.Rematch) and command.start:
            await self._writes.commit(table, self._deciding(replace(command, start=False)), self._address)
            if table.room.status == "lobby" and table.room.match_number == command.match + 1:
                await self._change_at_table(commands.Start())
        else:
            await self._writes.commit(table, self._deciding(command), self._address)
        return Answer(table.room.version)

    async def _settle_tables(self) -> None:
        """The command stands even if this fails, since whoever looks next does the same."""
        if self._cached.root.room.group.tables:
            with suppress(Refusal):
                await self._writes.catch_tables_up(await self._cache.current(self.party_code))

    def _deciding(self, command: commands.HostCommand | commands.MemberCommand) -> Plan:
        return lambda room, moment: decide(room, self._key, command, moment)

    async def subscribe(self, pushes: PushService, subscription: Subscription | None) -> None:
        """None ends all the member's subscriptions."""
        if self._member is None or self._own_key is None:
            raise Refusal(Code.NOT_SEATED, "chat")
        self._limits.spend("commands", self._spender)
        if subscription:
            await pushes.subscribe(self.party_code, self._member, self._own_key, subscription)
        else:
            await pushes.unsubscribe(self.party_code, self._member)

    async def issue_pass(self, member: int) -> str:
        """A secret that moves this member to whichever browser uses it, once."""
        secret = new_secret()
        await self._writes.commit(
            self._cached.root,
            lambda room, at: seat_links.issue_pass(room, self._key, member, pass_key(secret), at.now, at.presence),
        )
        return secret

    def pass_holder(self, secret: str) -> Occupant:
        return seat_links.pass_holder(self._cached.root.room, pass_key(secret), now_ms()).occupant

    async def use_pass(self, secret: str, browser: Caller) -> None:
        _, keys = credentials(browser, self.party_code)
        await self._writes.commit(
            self._cached.root, lambda room, at: seat_links.use_pass(room, pass_key(secret), keys, at.now, at.presence)
        )

    async def claim_seat(self, name: str, browser: Caller) -> None:
        self._limits.spend("joins", self._address)
        _, keys = credentials(browser, self.party_code)
        await self._writes.commit(self._cached.root, lambda room, _: claims.claim_seat(room, name, keys))

    @contextmanager
    def watching(self, changed: Callable[[], None]) -> Iterator[None]:
        with (
            self._limits.socket(self._address, self.code, self._member),
            nullcontext() if self.on_tv else self._cache.presence.staying(self.party_code, self._own_key),
            metrics.SOCKETS.track_inprogress(),
            self._cached.watched_by(changed, self._own_key),
        ):
            try:
                yield
            finally:
                if self._member and not self.on_tv:
                    self._cache.presence.note_visit(self.party_code, self._member, self._cached.room.group.next_member)

    @property
    def _spender(self) -> str:
        return f"{self.party_code} {self._member}" if self._member else self._address

    @property
    def _member(self) -> int | None:
        member = self._cached.room.group.holder(self._own_key)
        return member.id if member else None
