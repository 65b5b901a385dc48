"""What Prometheus is told. No label names a room or a person."""

import os
from pathlib import Path

import psutil
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

ROOMS_CREATED = Counter("dorehami_rooms_created", "Rooms created")
ROOMS_WATCHED = Gauge("dorehami_rooms_watched", "Rooms with a socket open", multiprocess_mode="livesum")
SOCKETS = Gauge("dorehami_sockets", "Open sockets", multiprocess_mode="livesum")
MOVES = Counter("dorehami_moves", "Moves committed, by people, bots and the clock")
REFUSALS = Counter("dorehami_refusals", "Requests refused", ["code"])
COMMIT_SECONDS = Histogram(
    "dorehami_commit_seconds",
    "From a command's arrival until it is durable",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def exposition() -> bytes:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if folder is None:
        return generate_latest(REGISTRY)
    for file in Path(folder).glob("gauge_livesum_*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
