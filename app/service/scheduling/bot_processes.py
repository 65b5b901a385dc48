"""The processes in which bots and the coach think. Those that die or are stuck are replaced."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

import psutil

log = logging.getLogger(__name__)

Made = TypeVar("Made")

_MOST_PROCESSES = 4
LOOK_SECONDS = 2.0
# The longest job takes a quarter of a second.
MOST_CPU_SECONDS = 20.0


class BotProcesses:
    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._size = max(1, min(_MOST_PROCESSES, cores - 1))
        # Jobs wait here and not in the executor, so that one which nobody wants any more never reaches it.
        self._free = asyncio.Semaphore(self._size)
        self._crew: _Crew | None = None
        self._is_closed = False

    async def run(self, work: Callable[[], Made]) -> Made:
        """Raises `BrokenProcessPool` if its process was lost. The next job then gets a new one."""
        await self._free.acquire()
        # A job is watched to its end even if its caller gives up, and its failure is then nobody's concern.
        watching = asyncio.create_task(self._see_through(work))
        watching.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.wait([watching])
        return watching.result()

    def close(self) -> None:
        self._is_closed = True
        if self._crew:
            self._crew.end()

    async def _see_through(self, work: Callable[[], Made]) -> Made:
        crew = self._crew
        try:
            if self._is_closed:
                raise BrokenProcessPool
            crew = self._crew = crew or _Crew(self._size)
            return await crew.run(work)
        except (BrokenProcessPool, OSError):
            # For want of memory, a process may be killed or fail to start.
            if crew and crew is self._crew:
                self._crew = None
                crew.end()
            raise BrokenProcessPool from None
        finally:
            self._free.release()


class _Crew:
    def __init__(self, size: int) -> None:
        # Some ASGI servers run the app in a daemon process, which may start none of its own.
        self._executor: Executor = (
            ThreadPoolExecutor(1)
            if multiprocessing.current_process().daemon
            else ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), initializer=_become_worker)
        )
        self._processes: list[psutil.Process] = []

    async def run(self, work: Callable[[], Made]) -> Made:
        """The time that a job takes says nothing: at their low priority, a busy machine can starve them for long."""
        job, spent = self._start(work), list[float]()
        while not (await asyncio.wait([job], timeout=LOOK_SECONDS))[0]:
            seconds, wants_a_core = self._activity()
            is_idle = seconds in spent and not wants_a_core
            spent.append(seconds)
            if self._processes and (is_idle or seconds - spent[0] > MOST_CPU_SECONDS):
                log.warning("the bots' process is stuck, and is replaced")
                job.cancel()
                raise BrokenProcessPool
        return job.result()

    def end(self) -> None:
        """One that is paused heeds nothing but a kill."""
        self._executor.shutdown(wait=False)
        for process in self._processes:
            with suppress(psutil.Error):
                process.kill()

    def _start(self, work: Callable[[], Made]) -> asyncio.Future[Made]:
        """The executor starts its processes as it is given jobs, and does not say which they are."""
        others = set(multiprocessing.active_children())
        job = asyncio.get_running_loop().run_in_executor(self._executor, work)
        for new in set(multiprocessing.active_children()) - others:
            with suppress(psutil.Error):
                self._processes.append(psutil.Process(new.pid))
        return job

    def _activity(self) -> tuple[float, bool]:
        seconds, wants_a_core = 0.0, False
        for process in self._processes:
            with suppress(psutil.Error):
                times = process.cpu_times()
                seconds += times.user + times.system
                wants_a_core |= process.status() == psutil.STATUS_RUNNING
        return seconds, wants_a_core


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
