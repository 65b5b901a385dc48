"""What the web layer can do with rooms."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from app.domain import membership
from app.domain.commands import AddBot, Command, Join, Start, Wish
from app.domain.decide import decide, open_room
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.names import CODE_DIGITS
from app.domain.record import Record, record_of
from app.domain.room import Room, fold
from app.domain.views import RoomView, view_for
from app.service.callers import Caller, credentials
from app.service.live import LiveRoom, LiveRooms, numbered, this_moment
from app.service.pace import Pace
from app.service.sweeper import Sweeper
from app.store.alarms import Alarms
from app.store.database import Database


@dataclass(frozen=True, slots=True)
class Joined:
    code: str
    token: str = field(repr=False)
    member: int
    seat: int | None


class Visit:
    """One caller in one room. Who the caller is gets worked out afresh for each view and each command."""

    def __init__(self, rooms: LiveRooms, live: LiveRoom, key: str | None) -> None:
        self._rooms = rooms
        self._live = live
        self._key = key

    def view(self) -> RoomView:
        return view_for(self._live.room, self._key)

    async def submit(self, command: Command) -> int:
        """The room's version, once the command is committed."""
        room = await self._rooms.commit(self._live, lambda room, moment: decide(room, self._key, command, moment))
        return room.version

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """A flag that is set now and after each change. It is no queue, so a slow reader skips to the newest."""
        dirty = asyncio.Event()
        dirty.set()
        self._live.watchers.add(dirty)
        try:
            yield dirty
        finally:
            self._live.watchers.discard(dirty)


class Rooms:
    def __init__(self, database: Database, bot_delay: float) -> None:
        self._database = database
        self._live = LiveRooms(database, Pace(bot_delay))
        self._sweeper = Sweeper(self._live, Alarms(database))
        self._live.after_commit = self._sweeper.start_bots

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = (self._live.doorbell.run(), self._live.follow_rings(), self._live.poll(), self._sweeper.run())
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def check_health(self) -> None:
        await self._database.ping()

    async def create(self, caller: Caller, game: str, name: str, settings: Mapping[str, object]) -> Joined:
        while True:
            code, moment = _new_code(), this_moment()
            token, keys = credentials(caller, code)
            events = open_room(code, game, settings, Join(name, keys, "seat"), moment.fresh_seed)
            entries = numbered(events, 0, moment.now)
            room = fold(code, None, entries)
            if await self._live.log.create(room, entries):
                return _joined(room, token, keys[0])

    async def practise(self, caller: Caller, game: str, name: str) -> Joined:
        """A room with bots in it, and its match already started."""
        host = await self.create(caller, game, name, game_named(game).lively)
        for level in game_named(game).practice_bots:
            await self.submit(host.code, Caller(token=host.token), AddBot(level=level))
        await self.submit(host.code, Caller(token=host.token), Start())
        return host

    async def join(self, code: str, caller: Caller, name: str, wish: Wish) -> Joined:
        live = await self._live.current(code)
        await self._check_token(live, caller)
        if caller.token is not None and caller.key and live.room.gathering.holder(caller.key):
            return _joined(live.room, caller.token, caller.key)
        token, keys = credentials(caller, code)
        room = await self._live.commit(live, lambda room, _: membership.join(room, Join(name, keys, wish)))
        return _joined(room, token, keys[0])

    async def visit(self, code: str, caller: Caller) -> Visit:
        """Its first view shows everything that was committed before this call, by any process."""
        live = await self._live.current(code)
        await self._check_token(live, caller)
        return Visit(self._live, live, caller.key)

    async def submit(self, code: str, caller: Caller, command: Command) -> int:
        live = await self._live.cached(code)
        await self._check_token(live, caller)
        return await Visit(self._live, live, caller.key).submit(command)

    async def record(self, code: str, caller: Caller, match: int) -> Record:
        live = await self._live.current(code)
        await self._check_token(live, caller)
        room = live.room
        if not 1 <= match <= room.match_number:
            raise Refusal(Code.NO_SUCH_MATCH)
        return record_of(room if match == room.match_number else await self._live.past(code, match))

    async def _check_token(self, live: LiveRoom, caller: Caller) -> None:
        key = caller.key
        if caller.token is None or key is None or live.room.gathering.holder(key):
            return
        if not await self._live.log.ever_knew(live.room.code, key):
            raise Refusal(Code.BAD_TOKEN)


def _new_code() -> str:
    # No leading zero, which people and spreadsheets drop.
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def _joined(room: Room, token: str, key: str) -> Joined:
    member = room.gathering.holder(key)
    assert member is not None
    lineup = room.gathering.lineup
    return Joined(room.code, token, member.id, lineup.index(member.id) if member.id in lineup else None)
