"""Finding or making a person's practice room."""

import asyncio
from weakref import WeakValueDictionary

from app.domain.alone import practice
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.model.party import Party
from app.service.people.callers import Caller
from app.service.rooms.rooms import Rooms
from app.service.rooms.visit import Shared


class Practice:
    def __init__(self, shared: Shared, rooms: Rooms) -> None:
        self._cache, self._writes, self._limits, self._directory = shared
        self._rooms = rooms
        self._taps: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    async def rooms_of(self, caller: Caller) -> dict[str, str]:
        """Each game's code."""
        person = await self._directory.person_of(caller)
        own = await self._directory.memberships.own_rooms(person.id) if person else {}
        return {use.removeprefix("practice "): code for code, use in own.items() if use.startswith("practice ")}

    async def play(
        self, caller: Caller, game: AnyGame, name: str, company: practice.Company, password: str
    ) -> str | None:
        """Returns the code of the room, in which a match is then running. None if they must first say which."""

        def member_in(party: Party) -> int:
            if (actor := actor_of(party.group, caller.key)) is None:
                raise Refusal(Code.NOT_SEATED)
            return actor.id

        def play(party: Party, context: Context) -> Party:
            return practice.play(party, member_in(party), game, company, context)

        def give_up(party: Party, context: Context) -> Party:
            is_in_the_way = practice.is_against_others(party.main, company)
            return practice.given_up(party, member_in(party), context) if is_in_the_way else party

        # The second of a double tap must find the room that the first makes.
        async with self._taps.setdefault(caller.key, asyncio.Lock()):
            if (code := (await self.rooms_of(caller)).get(game.id)) is None:
                self._rooms.check_password(caller, password)
                return (await self._rooms.found(caller, game.id, name, game.lively, set_up=play)).code
        self._limits.spend("commands", code)
        cached = await self._cache.current(code)
        if practice.is_against_others(cached.party.main, company):
            if not company.afresh:
                return None
            await self._writes.commit(cached, code, give_up)
        await self._writes.commit(cached, code, play, payer=caller.address)
        return code
