"""Where bots think. A search in a thread would hold the interpreter, and with it every other table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random
from typing import TypeVar

from app.domain.games.contract import AnyGame, Level, Move, Progress

Made = TypeVar("Made")

_MOST_PROCESSES = 4
# A site whose bots never rest must still give its hints.
_MOST_WAITS, _WAIT_SECONDS = 10, 0.03


class BotPool:
    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._bots_thinking = 0
        self._spare_time = asyncio.Lock()

    async def move(self, game: AnyGame, view: Progress, level: Level, luck: str | None = None) -> Move:
        """With no `luck`, a bot's coin is seeded by the system."""
        if level != "hard":
            return _think(game.bot, view, level, luck)
        self._bots_thinking += 1
        try:
            return await self._run(partial(_think, game.bot, view, level, luck))
        except BrokenProcessPool:
            return _think(game.bot, view, "normal", luck)
        finally:
            self._bots_thinking -= 1

    async def in_spare_time(self, work: Callable[[], Made]) -> Made:
        """One at a time and after the bots of live matches, none of which then waits for more than one."""
        async with self._spare_time:
            for _ in range(_MOST_WAITS):
                if self._bots_thinking:
                    await asyncio.sleep(_WAIT_SECONDS)
            try:
                return await self._run(work)
            except BrokenProcessPool:
                return await self._run(work)

    async def _run(self, work: Callable[[], Made]) -> Made:
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenProcessPool:
            # A worker was killed, perhaps for want of memory. The table goes on, and the next job gets a new one.
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _new_pool() -> Executor:
    if multiprocessing.current_process().daemon:
        # Some ASGI servers run the app in a daemon process, which may start none of its own.
        return ThreadPoolExecutor(1)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = max(1, min(_MOST_PROCESSES, cores - 1))
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), initializer=_become_worker)


def _think(bot: Callable[[Progress, Level, Random], Move], view: Progress, level: Level, luck: str | None) -> Move:
    return bot(view, level, Random(luck))


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise outlive a server that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
