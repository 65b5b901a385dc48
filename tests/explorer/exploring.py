"""Running histories on a site of their own."""

import random
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from tests.explorer.history import History
from tests.support.in_process import with_movable_clock

STEPS_A_HISTORY = 100


@contextmanager
def _dealing_from(seed):
    deals = random.Random(f"deals {seed}")
    with (
        patch(
            "app.service.rooms.write_path.secrets", SimpleNamespace(token_hex=lambda size: deals.randbytes(size).hex())
        ),
        patch("app.service.scheduling.bot_pool.Random", lambda _: random.Random(seed)),
    ):
        yield


async def explore(database_url, browser, album, seeds, steps):
    """Takes histories from these seeds until it has made so many steps. Returns how many it made."""
    made = 0
    async with with_movable_clock(database_url, admin_password="owner") as site:
        for seed in seeds:
            with _dealing_from(seed):
                made += await History(site, seed, album).run(browser, min(STEPS_A_HISTORY, steps - made))
            if made >= steps:
                break
    return made
