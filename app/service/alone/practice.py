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

    async def play(self, caller: Caller, game: AnyGame, name: str, company: practice.Company, password: str) -> str:
        """Returns the code of the room, in which a match is then running."""

        def play(party: Party, context: Context) -> Party:
            if (actor := actor_of(party.group, caller.key)) is None:
                raise Refusal(Code.NOT_SEATED)
            return practice.play(party, actor.id, game, company, context)

        # The second of a double tap must find the room that the first makes.
        async with self._taps.setdefault(caller.key, asyncio.Lock()):
            if (code := (await self.rooms_of(caller)).get(game.id)) is None:
                self._rooms.check_password(caller, password)
                return (await self._rooms.found(caller, game.id, name, game.lively, set_up=play)).code
        self._limits.spend("commands", code)
        await self._writes.commit(await self._cache.current(code), code, play, payer=caller.address)
        return code
