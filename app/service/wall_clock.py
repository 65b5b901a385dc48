import time


def now_ms() -> int:
    """UTC milliseconds, as every stored time is."""
    return time.time_ns() // 1_000_000
