"""Where bots think. A search in a thread would hold the interpreter, and with it every other table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random

from app.domain.games.contract import AnyGame, Level, Move, Progress

_MOST_PROCESSES = 4


class BotPool:
    def __init__(self) -> None:
        self._pool: Executor | None = None

    async def move(self, game: AnyGame, view: Progress, level: Level) -> Move:
        if level != "hard":
            return _think(game.bot, view, level)
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _think, game.bot, view, level)
        except BrokenProcessPool:
            # A worker was killed, perhaps for want of memory. The table goes on, and the next move gets a new one.
            if self._pool is pool:
                self.close()
            return _think(game.bot, view, "normal")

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


def _think(bot: Callable[[Progress, Level, Random], Move], view: Progress, level: Level) -> Move:
    # Seeded by the system, never by the match, whose seed would tell the deck.
    return bot(view, level, Random())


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
