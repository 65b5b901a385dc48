"""What the web layer can do with rooms."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from app.domain import membership
from app.domain.commands import AddBot, Command, Join, Start, Wish
from app.domain.decide import open_room
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.names import CODE_DIGITS
from app.domain.record import Record, record_of
from app.domain.room import Room, fold
from app.domain.views import RoomView, admitted, view_for
from app.service.callers import Caller, credentials
from app.service.live import LiveRoom, LiveRooms, fresh_seed, numbered
from app.service.now import now_ms
from app.service.pace import Pace
from app.service.sweeper import Sweeper
from app.service.visit import Visit
from app.store.alarms import Alarms
from app.store.database import Database

_ROOMS_LISTED = 8


@dataclass(frozen=True, slots=True)
class Joined:
    code: str
    token: str = field(repr=False)
    member: int
    seat: int | None


class Rooms:
    def __init__(self, database: Database, bot_delay: float) -> None:
        self._database = database
        self._live = LiveRooms(database, Pace(bot_delay))
        self._sweeper = Sweeper(self._live, Alarms(database))
        self._live.after_commit = self._sweeper.start_bots

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        live = self._live
        chores = (live.doorbell.run(), live.follow_rings(), live.poll(), live.presence.run(), self._sweeper.run())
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
            code = _new_code()
            token, keys = credentials(caller, code)
            entries = numbered(open_room(code, game, settings, Join(name, keys, "seat"), fresh_seed()), 0, now_ms())
            room = fold(code, None, entries)
            if await self._live.log.create(room, entries):
                return self._joined(room, token, keys[0])

    async def practise(self, caller: Caller, game: str, name: str) -> Joined:
        """A room with bots in it, and its match already started."""
        host = await self.create(caller, game, name, game_named(game).lively)
        for level in game_named(game).practice_bots:
            await self.submit(host.code, Caller(token=host.token), AddBot(level=level))
        await self.submit(host.code, Caller(token=host.token), Start())
        return host

    async def join(self, code: str, caller: Caller, name: str, wish: Wish) -> Joined:
        live = await self._live.current(code)
        await self._greet(live, caller)
        if caller.token is not None and caller.key and live.room.gathering.holder(caller.key):
            return self._joined(live.room, caller.token, caller.key)
        token, keys = credentials(caller, code)
        room = await self._live.commit(live, lambda room, _: membership.join(room, Join(name, keys, wish)))
        return self._joined(room, token, keys[0])

    async def visit(self, code: str, caller: Caller) -> Visit:
        """Its first view shows everything that was committed before this call, by any process."""
        live = await self._live.current(code)
        await self._greet(live, caller)
        await self._live.listen(live)
        return Visit(self._live, live, caller)

    async def submit(self, code: str, caller: Caller, command: Command) -> int:
        live = await self._live.cached(code)
        await self._greet(live, caller)
        return await Visit(self._live, live, caller).submit(command)

    async def record(self, code: str, caller: Caller, match: int) -> Record:
        live = await self._live.current(code)
        await self._greet(live, caller)
        room = live.room
        admitted(view_for(room, caller.key))
        if not 1 <= match <= room.match_number:
            raise Refusal(Code.NO_SUCH_MATCH)
        return record_of(room if match == room.match_number else await self._live.past(code, match))

    async def joined_by(self, caller: Caller) -> list[RoomView]:
        """The rooms that this browser is in, those played in last first."""
        views = []
        for code in await self._live.log.rooms_of(caller.key, _ROOMS_LISTED) if caller.key else ():
            with suppress(Refusal):
                views.append(admitted(view_for((await self._live.current(code)).room, caller.key)))
        return [view for view in views if view.me]

    async def _greet(self, live: LiveRoom, caller: Caller) -> None:
        """Notes that a member is about, and refuses a token that this room never knew."""
        code, key = live.room.code, caller.key
        if key and live.room.gathering.holder(key):
            self._live.presence.glimpse(code, key)
        elif key and caller.token is not None and not await self._live.log.ever_knew(code, key):
            raise Refusal(Code.BAD_TOKEN)

    def _joined(self, room: Room, token: str, key: str) -> Joined:
        member = room.gathering.holder(key)
        assert member is not None
        self._live.presence.glimpse(room.code, key)
        lineup = room.gathering.lineup
        return Joined(room.code, token, member.id, lineup.index(member.id) if member.id in lineup else None)


def _new_code() -> str:
    # No leading zero, which people and spreadsheets drop.
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))
