"""Where bots think. A search in a thread would hold the interpreter, and with it every other table."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from random import Random

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Level, Move, Progress
from app.service.scheduling.bot_processes import BotProcesses, Made

LATE_SECONDS = 3.0
# A site whose bots never rest must still give its hints.
_MOST_WAITS, _WAIT_SECONDS = 10, 0.03
_TRIES = 2


def coach_is_busy() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "coach", seconds=5)


class BotPool:
    def __init__(self) -> None:
        self._processes = BotProcesses()
        self._bots_thinking = 0
        self._spare_time = asyncio.Lock()

    async def move(self, game: AnyGame, view: Progress, level: Level, luck: str | None = None) -> Move:
        """With no `luck`, a bot's coin is seeded by the system. A hard bot that is late plays as a normal one."""
        if level != "hard":
            return _think(game.bot, view, level, luck)
        self._bots_thinking += 1
        try:
            async with asyncio.timeout(LATE_SECONDS):
                return await self._processes.run(partial(_think, game.bot, view, level, luck))
        except (BrokenProcessPool, TimeoutError):
            return _think(game.bot, view, "normal", luck)
        finally:
            self._bots_thinking -= 1

    async def in_spare_time(self, work: Callable[[], Made]) -> Made:
        """One at a time and after the bots of live matches, none of which then waits for more than one."""
        async with self._spare_time:
            for _ in range(_MOST_WAITS):
                if self._bots_thinking:
                    await asyncio.sleep(_WAIT_SECONDS)
            for _ in range(_TRIES):
                with suppress(BrokenProcessPool):
                    return await self._processes.run(work)
        raise coach_is_busy()

    def close(self) -> None:
        self._processes.close()


def _think(bot: Callable[[Progress, Level, Random], Move], view: Progress, level: Level, luck: str | None) -> Move:
    return bot(view, level, Random(luck))
