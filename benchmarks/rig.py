"""What the load benchmarks share: the driver, and reading a process tree's CPU and memory. Linux only."""

import json
import os
import resource
import statistics
import subprocess
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

NODE_FOLDER = Path(__file__).parent / "node"


def tree(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def cpu_by_thread(pid: int) -> dict[Path, float]:
    seconds = {}
    for process in tree(pid):
        with suppress(OSError):
            for stat in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
                seconds[stat] = int(stat.read_text().split()[0]) / 1e9
    return seconds


def cpu_since(pid: int, before: dict[Path, float]) -> float:
    return sum(seconds - before.get(thread, 0) for thread, seconds in cpu_by_thread(pid).items())


def wait_until_quiet(pid: int) -> None:
    """boardgame.io saves after it sends, so its work on a move goes on after the driver has it."""
    for _ in range(200):
        before = cpu_by_thread(pid)
        time.sleep(0.05)
        if cpu_since(pid, before) < 0.004:
            return


def megabytes(*pids: int) -> float:
    """Proportional set size, so that memory which Postgres's processes share is counted once."""
    return sum(int(process.memory_full_info().pss) for pid in pids for process in tree(pid)) / 2**20


def postmaster(postgres: Any) -> int:
    return int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])


def percentile(values: Sequence[float], share: int) -> float:
    return statistics.quantiles(values, n=100)[share - 1]


@dataclass
class Tally:
    """The sum of some slices of load."""

    cpu: float = 0
    database_cpu: float = 0
    seconds: float = 0
    sent: int = 0
    latencies: list[float] = field(default_factory=list)
    page_frames: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """Their sizes, by whether the move was "ordinary", "showing" a card or "ending" the match."""

    def per_move(self, total: float) -> float:
        return total / len(self.latencies)

    @property
    def cpu_ms(self) -> float:
        return self.per_move(1000 * self.cpu)

    @property
    def database_ms(self) -> float:
        return self.per_move(1000 * self.database_cpu)

    @property
    def p50_p99(self) -> str:
        return f"{percentile(self.latencies, 50):.1f} / {percentile(self.latencies, 99):.1f}"


class Driver:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, request: str, name: str, **fields: object) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        print(json.dumps({"request": request, "name": name, **fields}), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def load(
        self, name: str, pid: int, moves: int, rate: float = 0, into: Tally | None = None, database: int = 0
    ) -> Tally:
        tally = into or Tally()
        before, database_before = cpu_by_thread(pid), cpu_by_thread(database) if database else {}
        answer = self.ask("run", name, moves=moves, rate=rate)
        wait_until_quiet(pid)
        tally.cpu += cpu_since(pid, before)
        tally.database_cpu += cpu_since(database, database_before) if database else 0
        tally.seconds += answer["seconds"]
        tally.sent += answer["bytes"]
        tally.latencies += answer["latencies"]
        for kind, sizes in answer["pageFrames"].items():
            tally.page_frames[kind] += sizes
        return tally


@contextmanager
def timing_flushes(milliseconds: list[float]) -> Iterator[None]:
    """Flushes a file of its own meanwhile, so that a stall of the disk can be told from a stall of the server."""
    stop = threading.Event()

    def keep_flushing() -> None:
        with tempfile.TemporaryFile() as file:
            while not stop.wait(0.05):
                os.pwrite(file.fileno(), b"x", 0)
                began = time.perf_counter()
                os.fdatasync(file)
                milliseconds.append(1000 * (time.perf_counter() - began))

    flusher = threading.Thread(target=keep_flushing)
    flusher.start()
    try:
        yield
    finally:
        stop.set()
        flusher.join()


@contextmanager
def running(*arguments: object) -> Iterator["subprocess.Popen[str]"]:
    command = list(map(str, arguments))
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command, cwd=NODE_FOLDER, env={**os.environ, "NODE_ENV": "production"}, text=True, **pipes
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def driver() -> Iterator[Driver]:
    """Enter it before starting servers: they inherit its higher limit on open sockets."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    with running("node", "driver.js") as process:
        yield Driver(process)
