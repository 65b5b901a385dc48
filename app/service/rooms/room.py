"""A room as one caller has it: a table, seen with its group."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from app.domain import commands
from app.domain.decide import RULES, decide
from app.domain.errors import Code, Refusal
from app.domain.match.record import Record
from app.domain.model.action import Action, Context
from app.domain.model.party import Party
from app.domain.night import dates
from app.domain.talk import audience, chat
from app.domain.views.group_name import GroupName, name_of
from app.domain.views.record import record_of
from app.domain.views.room_view import ClosedDoor, RoomView, admitted
from app.domain.views.shared_phone import Facing
from app.service import metrics
from app.service.rooms.cached_party import Made
from app.service.rooms.entrance import Entrance
from app.service.rooms.history import GroupHistory
from app.service.rooms.visit import Visit
from app.service.rooms.write_path import fresh_seed
from app.service.wall_clock import now_ms
from app.store.people.presence import Visitor


class Answer(NamedTuple):
    version: int
    table: str | None = None
    """The code of the table that the command opened."""


class Room(Visit):
    _is_looking = False
    _changed: Callable[[], None] | None = None
    _code_beside: str | None = None

    @property
    def is_slow(self) -> bool:
        return self._cached.party.tables[self.code].pace.is_slow

    @property
    def is_daily(self) -> bool:
        return self._group.daily is not None

    @property
    def is_between_nights(self) -> bool:
        return self._cached.views(self.code).group.is_between_nights

    @property
    def is_night_ahead(self) -> bool:
        cached = self._cached
        return dates.is_night_ahead(cached.group_now, now_ms()) and not cached.party.tables[self.code].running

    @property
    def own_group(self) -> GroupName | None:
        return name_of(self._cached.party) if self.actor else None

    @property
    def entrance(self) -> Entrance:
        return Entrance(self._shared, self._cached, self.code, self.caller)

    def acting_as(self, member: int | None) -> "Room":
        if member is None:
            return self
        return Room(self._shared, self._cached, self.code, replace(self.caller, acts_as=member))

    def at(self, code: str) -> "Room":
        """The same caller at another open table of the group."""
        return Room(self._shared, self._cached, code, self.caller)

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Makes something once for all who ask with this key, until the room next changes."""
        return self._cached.rooms[self.code].shared(key, make)

    def view(self) -> RoomView | ClosedDoor:
        self._require_way_in()
        return self._view_past_the_door()

    def page_view(self, facing: Facing | None = None) -> RoomView | ClosedDoor:
        self._require_way_in()
        caller, views = self.caller, self._cached.views(self.code)
        return views.page_view_for(caller.key, caller.on_tv, facing, invitation=caller.invitation, now=now_ms())

    def featured(self, followed: int | None = None) -> RoomView | None:
        """For a TV or a programme's hall: the table that the show is at, or that member's. It shows nobody's side."""
        cached, key = self._cached, self.caller.key
        own = cached.party.table_of(followed) if followed else None
        code = own.code if own and own.running and not own.is_main else cached.spotlight.code
        table = cached.party.tables.get(code or "")
        if self.code != self.group_code or table is None or not (table.round or self.caller.on_tv):
            self._watch_beside(None)
            return None
        view = cached.views(table.code).page_view_for(key, self.caller.on_tv, now=now_ms())
        if isinstance(view, RoomView) and view.me.seats and view.result:
            # They have just seen that ending, at the table itself.
            table = next((one for one in cached.party.side_tables if one.round and one.running), table)
            view = cached.views(table.code).page_view_for(key, now=now_ms())
        self._watch_beside(table.code)
        if isinstance(view, RoomView) and view.me.seats:
            view = cached.views(table.code).page_view_for(key, on_tv=True)
        return view if isinstance(view, RoomView) and view.play else None

    def history(self) -> GroupHistory:
        admitted(self.view())
        return GroupHistory(self._cache.results, self._cached, self.code)

    async def record(self, number: int) -> Record:
        """A replay's link is shared with people who have no invitation."""
        admitted(self._view_past_the_door())
        table = self._cached.party.tables[self.code]
        if not 1 <= number <= table.lobby.match:
            raise Refusal(Code.NO_SUCH_MATCH)
        return record_of(
            number, table.match if number == table.lobby.match else await self._cache.past_match(self.code, number)
        )

    async def submit(self, command: commands.Command) -> Answer:
        """Returns once the command is committed."""
        terms = RULES[type(command)]
        if terms.rate:
            self.spend(terms.rate)
        if not terms.is_hasty:
            await self._cache.current(self.code)
            self._require_way_in()
        if isinstance(command, commands.Talk):
            await self._talk(command)
            return Answer(self._cached.party.tables[self.code].version)
        visits = await self._last_visits() if isinstance(command, commands.MakeHost) else {}
        opened: set[str] = set()

        def rule(party: Party, context: Context) -> Party:
            nonlocal opened
            after = decide(party, self.code, self._acting_in(party), command, context._replace(visits=visits))
            opened = after.tables.keys() - party.tables.keys()
            return after

        payer = None if terms.is_free else self.caller.address
        party = await self._writes.commit(self._cached, self.code, rule, in_match=terms.in_match, payer=payer)
        if isinstance(command, commands.DeleteRoom):
            await self._writes.delete(self._cached)
        return Answer(
            party.tables[self.code].version, opened.pop() if isinstance(command, commands.OpenTable) else None
        )

    @contextmanager
    def watching(self, changed: Callable[[], None]) -> Iterator[None]:
        """The caller is here for as long as this lasts."""
        caller, presence = self.caller, self._cache.presence
        self._require_way_in()
        with (
            self._limits.socket(caller.address, self.code, self.actor.id if self.actor else None),
            nullcontext() if caller.on_tv else presence.connected(self.group_code, caller.key),
            metrics.SOCKETS.track_inprogress(),
            self._cached.rooms[self.code].watched_by(changed, caller.key),
            self._look,
            self._beside,
        ):
            self._changed = changed
            try:
                yield
            finally:
                if self.actor and not caller.on_tv:
                    presence.note_visit(self._group, self.actor.id)

    def set_looking(self, is_looking: bool) -> None:
        """While they are watching: whether the table is before their eyes, which holds their pushes back."""
        if is_looking == self._is_looking:
            return
        self._is_looking = is_looking
        self._look.close()
        if is_looking and self.caller.key and not self.caller.on_tv:
            self._look.enter_context(self._cache.presence.connected(self.group_code, self.caller.key, self.code))

    def wake(self) -> None:
        """Has this caller's socket look again."""
        if self._changed:
            self._changed()

    def count_as_looking(self) -> None:
        """A page that has no socket is looked at for a moment after each of its requests."""
        if self.actor and self.caller.key and not self.caller.on_tv:
            self._cache.presence.count_briefly(Visitor(self.group_code, self.caller.key, self.code))

    @cached_property
    def _look(self) -> ExitStack:
        return ExitStack()

    @cached_property
    def _beside(self) -> ExitStack:
        return ExitStack()

    def _watch_beside(self, code: str | None) -> None:
        if self._changed and code != self._code_beside:
            self._beside.close()
            self._code_beside = code
            if code:
                self._beside.enter_context(self._cached.rooms[code].watched_by(self._changed, self.caller.key))

    def _view_past_the_door(self) -> RoomView | ClosedDoor:
        caller, views = self.caller, self._cached.views(self.code)
        return views.view_for(caller.key, caller.acts_as, caller.on_tv, invitation=caller.invitation, now=now_ms())

    async def _talk(self, command: commands.Talk) -> None:
        if isinstance(command, commands.MakeGuess):
            await self._guess(command)
        elif isinstance(command, commands.DeleteLine):
            await self._delete_line(command.line)
        else:
            await self._say(command)

    async def _guess(self, command: commands.MakeGuess) -> None:
        await self._writes.cast(
            self._cached,
            self.code,
            lambda party, votes: audience.judge_guess(party.tables[self.code], votes, self._acting_in(party), command),
        )

    async def _say(self, command: commands.Chat | commands.React) -> None:
        cached, code = self._cached, self.code
        self._limits.require_left("storage", self.caller.address)
        line = await self._writes.say(
            cached, code, lambda party: chat.said(party, party.tables[code], self._acting_in(party), command)
        )
        self._limits.charge("storage", self.caller.address, 1)
        if (reaction := line.reaction) and line.audience == "spectators":
            speaker = line.speaker.member
            await self._writes.cast(
                cached, code, lambda party, votes: audience.cheer(party.tables[code], votes, speaker, reaction)
            )

    async def _delete_line(self, number: int) -> None:
        party = self._cached.party
        if (actor := self._acting_in(party)) is None:
            raise Refusal(Code.NOT_SEATED, "chat")
        if line := next((line for line in self._cached.rooms[self.code].chat if line.number == number), None):
            chat.require_may_delete(Action(party, self.code, actor, Context(now_ms(), fresh_seed)), line)
            await self._cache.chat.delete(self.code, number)
            await self._cache.changed_in_store([self.group_code])
