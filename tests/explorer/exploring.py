"""Running histories on a site of their own."""

import asyncio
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


def _compile_templates(site):
    """Six first pages at once would hold a busy machine's event loop for longer than the database waits."""
    for environment in site.app.state.site.templates._environments.values():
        for name in environment.list_templates(["html", "svg"]):
            environment.get_template(name)


async def explore(database_url, browser, album, seeds, steps):
    """Takes histories from these seeds until it has made so many steps. Returns how many it made."""
    made = 0
    async with with_movable_clock(database_url, admin_password="owner") as site:
        await asyncio.to_thread(_compile_templates, site)
        for seed in seeds:
            with _dealing_from(seed):
                made += await History(site, seed, album).run(browser, min(STEPS_A_HISTORY, steps - made))
            if made >= steps:
                break
    return made
