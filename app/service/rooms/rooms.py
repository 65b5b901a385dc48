"""What the web layer can do with rooms."""

import asyncio
import hmac
import logging
import math
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice

from app.config import Settings
from app.domain.commands import AddBot, Command, Join, Start, Wish
from app.domain.decide import create_room, gathered
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Level
from app.domain.games.registry import game_named
from app.domain.group import host as moderation
from app.domain.match.record import Record
from app.domain.model.action import Moment
from app.domain.model.party import at_table
from app.domain.model.presence import Presence
from app.domain.model.table import Room, fold
from app.domain.seating import seats as seating
from app.domain.seating.requests import join_at_table
from app.domain.text import CODE_DIGITS
from app.domain.views.builder import view_for
from app.domain.views.record import record_of
from app.domain.views.room_view import RoomView, admitted
from app.service import metrics
from app.service.admin.health import Upkeep
from app.service.coach.coaching import Coaching
from app.service.limits.rate_limits import RateLimits
from app.service.limits.request_queue import RequestQueue
from app.service.people.callers import Caller, credentials, own_credentials
from app.service.push.pushes import PushService
from app.service.rooms.cache import POLL_SECONDS, RoomCache
from app.service.rooms.cached_party import CachedRoom
from app.service.rooms.history import GroupHistory
from app.service.rooms.room import Answer, Visit
from app.service.rooms.write_path import WritePath, fresh_seed, numbered
from app.service.scheduling.bot_pool import BotPool
from app.service.scheduling.schedule import Schedule
from app.service.scheduling.sweeper import Sweeper
from app.service.wall_clock import now_ms
from app.store.database.connection import Database

log = logging.getLogger(__name__)

_ROOMS_LISTED = 8
# A browser's rooms include those that it has left, and only opening one tells.
_ROOMS_TRIED = 200


@dataclass(frozen=True, slots=True)
class Joined:
    code: str
    token: str = field(repr=False)
    member: int
    seat: int | None


class RoomService:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._password = settings.create_password
        self.limits = RateLimits(settings.rate_limits)
        self._cache, schedule = RoomCache(database), Schedule(settings.bot_delay)
        self.upkeep = Upkeep(database, self._cache)
        self._writes = WritePath(self._cache, schedule, self.limits, self.upkeep)
        self.pushes = PushService(database, self._cache, settings)
        self._pool = BotPool()
        self.coaching = Coaching(database, self._pool, self.limits)
        self._sweeper = Sweeper(self._cache, self._writes, schedule, database, self.pushes, self._pool)
        self.turns = RequestQueue(settings.rate_limits)
        self._writes.after_commit = self._sweeper.start_bots

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        cache = self._cache
        loops = (
            cache.doorbell.listen,
            cache.doorbell.send,
            cache.follow_rings,
            cache.poll,
            cache.presence.run,
            self._sweeper.run,
            self._mend,
        )
        tasks = [
            asyncio.create_task(_kept_going(loop))
            for loop in (self._sweeper.keep_beating, *loops, self.upkeep.run, self.pushes.run)
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._pool.close()

    async def _mend(self) -> None:
        """For a party whose people only watch their pages, after another process died between its two logs."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.mend_parties()

    async def mend_parties(self) -> None:
        for root in self._cache.watched_parties():
            with suppress(Refusal):
                await self._writes.catch_tables_up(root)

    @property
    def is_up(self) -> bool:
        """Whether the database answered when it was last asked, which the sweeper does twice a second."""
        return self._database.is_up

    @property
    def site_notice(self) -> str:
        return self.upkeep.notice

    async def create(
        self,
        caller: Caller,
        game: str,
        name: str,
        settings: Mapping[str, object],
        password: str,
        guests: Sequence[str] | None = None,
    ) -> Joined:
        """With `guests`, they share the caller's phone, and the match starts at once."""
        self._check_password(caller, password)
        self.limits.spend("rooms", caller.address)
        while True:
            code, now = _new_code(), now_ms()
            token, keys = credentials(caller, code)
            events = create_room(code, game, settings, Join(name, keys, "seat"), fresh_seed())
            if guests is not None:
                events = gathered(code, events, keys[0], guests, Moment(now, fresh_seed, Presence()))
            self.limits.charge("storage", caller.address, await self._writes.cost_of(events, caller.address))
            entries = numbered(events, 0, now)
            room = fold(code, None, entries)
            if await self._cache.log.create(room, entries):
                metrics.ROOMS_CREATED.inc()
                log.info("a room was created", extra={"room": code})
                return self._joined(room, token, keys[0])

    async def practise(
        self, caller: Caller, game: str, name: str, password: str, level: Level | None, bots: int | None
    ) -> Joined:
        """A room with bots in it, and its match already started. With no `level`, they are the game's own mix."""
        chosen = game_named(game)
        host = await self.create(caller, game, name, chosen.lively, password)
        count = min(max(bots or len(chosen.practice_bots), chosen.min_seats - 1), chosen.max_seats - 1)
        for each in islice(cycle([level] if level else chosen.practice_bots), count):
            await self.submit(host.code, Caller(token=host.token), AddBot(level=each))
        await self.submit(host.code, Caller(token=host.token), Start())
        return host

    async def join(self, code: str, caller: Caller, name: str, wish: Wish, own_token: str | None = None) -> Joined:
        if own_token is not None:
            if caller.token not in (None, own_token):
                raise Refusal(Code.INVALID, "two_tokens")
            caller = Caller(address=caller.address)
        cached = await self._enter(code, caller, self._cache.current)
        if caller.token is not None and caller.key and cached.room.group.holder(caller.key):
            return self._joined(cached.room, caller.token, caller.key)
        token, keys = own_credentials(own_token) if own_token else credentials(caller, cached.root.room.code)
        if not (own_token and cached.room.group.holder(keys[0])):
            self.limits.spend("joins", caller.address)
        request = Join(name, keys, wish)
        if cached.parent is None:
            return self._joined(
                await self._writes.commit(cached, lambda room, _: seating.join(room, request), caller.address),
                token,
                keys[0],
            )
        parent = await self._writes.commit(
            cached.parent, lambda room, at: join_at_table(room, code, request, at), caller.address
        )
        return self._joined(at_table(cached.room, parent), token, keys[0])

    async def history(self, code: str, caller: Caller) -> tuple[RoomView, GroupHistory]:
        """For whoever may read the room."""
        cached = await self._enter(code, caller, self._cache.current)
        await self._cache.refresh_tonight(cached.root)
        view, history = admitted(cached.view_for(caller.key)), GroupHistory(self._cache, cached)
        await history.list_older_matches()
        return view, history

    async def visit(self, code: str, caller: Caller) -> Visit:
        """Its first view shows everything that was committed before this call, by any process."""
        cached = await self._enter(code, caller, self._cache.current)
        await self._cache.refresh_activity(cached)
        return Visit(self._cache, self._writes, self.limits, cached, caller)

    async def submit(self, code: str, caller: Caller, command: Command) -> Answer:
        cached = await self._enter(code, caller, self._cache.possibly_stale)
        return await Visit(self._cache, self._writes, self.limits, cached, caller).submit(command)

    async def record(self, code: str, caller: Caller, match: int) -> Record:
        cached = await self._enter(code, caller, self._cache.current)
        room = cached.room
        admitted(view_for(room, caller.key))
        if not 1 <= match <= room.match_number:
            raise Refusal(Code.NO_SUCH_MATCH)
        return record_of(room if match == room.match_number else await self._cache.past(code, match))

    async def joined_by(self, caller: Caller, only_running: bool = False) -> list[RoomView]:
        """The tables that this browser is at: first those that wait for it, by deadline, then those played at last."""
        views: list[RoomView] = []
        for code, is_timed in await self._cache.log.rooms_of(caller.key, _ROOMS_TRIED) if caller.key else ():
            if not is_timed and (only_running or len(views) >= _ROOMS_LISTED):
                break
            with suppress(Refusal):
                view = await self._page_view(code, caller)
                for table in [place[0] for place in view.room.own_places] or ([code] if view.room.me else []):
                    views.append(view if table == code else await self._page_view(table, caller))
        return sorted(views, key=_urgency)

    async def _page_view(self, code: str, caller: Caller) -> RoomView:
        return admitted((await self._cache.current(code)).views.page_view_for(caller.key))

    async def _enter(self, code: str, caller: Caller, load: Callable[[str], Awaitable[CachedRoom]]) -> CachedRoom:
        try:
            cached = await load(code)
        except Refusal as refusal:
            if refusal.code is Code.NO_SUCH_ROOM and not refusal.cause:
                self.limits.spend("guesses", caller.address)
            raise
        key, code = caller.key, cached.root.room.code
        if cached.root.tables:
            await self._writes.catch_tables_up(cached.root)
        if key and (member := cached.room.group.holder(key)):
            if not caller.on_tv:
                group = cached.root.room.group
                self._cache.presence.note_request(code, key)
                self._cache.presence.note_visit(code, member.id, group.next_member)
                if group.acting_host and member.id == group.host:
                    await self._writes.commit(cached.root, lambda room, _: moderation.host_returned(room, member))
            return cached
        # Right codes are refused too, or a guesser would lose nothing. Members behind the same address play on.
        self.limits.require_left("guesses", caller.address)
        if key and caller.token is not None and not await self._cache.log.ever_knew(code, key):
            raise Refusal(Code.BAD_TOKEN)
        return cached

    def _check_password(self, caller: Caller, typed: str) -> None:
        if self._password is None:
            return
        self.limits.require_left("guesses", caller.address)
        if not hmac.compare_digest(typed.encode(), self._password.get_secret_value().encode()):
            self.limits.spend("guesses", caller.address)
            raise Refusal(Code.BAD_PASSWORD)

    def _joined(self, room: Room, token: str, key: str) -> Joined:
        member = room.group.holder(key)
        assert member is not None
        self._cache.presence.note_request(room.group.parent or room.code, key)
        self._cache.presence.note_visit(room.group.parent or room.code, member.id, room.group.next_member)
        lineup = room.group.lineup
        return Joined(room.code, token, member.id, lineup.index(member.id) if member.id in lineup else None)


async def _kept_going(loop: Callable[[], Awaitable[None]]) -> None:
    """A loop that died unseen would leave clocks stopped on a site that looks healthy."""
    while True:
        try:
            return await loop()
        except Exception:
            log.exception("a background task failed, and starts again")
            await asyncio.sleep(1)


def _urgency(view: RoomView) -> tuple[bool, float]:
    deadline = view.play.clock.deadline if view.play and view.play.clock else None
    return not view.waits_for_viewer, deadline if deadline and view.waits_for_viewer else math.inf


def _new_code() -> str:
    # No leading zero, which people and spreadsheets drop.
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))
