"""A closed table leaves memory, but never from under a request."""

import asyncio

import pytest

from app.service.rooms import cache
from scripts.harness.api import TIGER, eventually, refusal
from scripts.harness.party import Party
from tests.support.in_process import InProcess


@pytest.fixture
async def own(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_SECONDS", 0)
    async with InProcess(f"sqlite:///{tmp_path}/site.db") as site:
        yield site


def apart(request):
    """In a task of its own, as a server runs it."""
    return asyncio.create_task(request)


async def with_a_closed_table(http):
    party = await Party.of(http, 4, TIGER)
    side = await party.open_table([1, 2], TIGER)
    await apart(side.do(0, "start"))
    await apart(side.do(0, "resign", match=1))
    await apart(party.do(0, "close_table", table=side.code))
    return party, side


def hold_up_once(monkeypatch, owner, name):
    """Returns the events of its being reached and of its going on."""
    method, reached, go_on = getattr(owner, name), asyncio.Event(), asyncio.Event()

    async def held(*arguments, **options):
        if not reached.is_set():
            reached.set()
            await go_on.wait()
        return await method(*arguments, **options)

    monkeypatch.setattr(owner, name, held)
    return reached, go_on


@pytest.mark.parametrize("path", ["/r/{}", "/api/rooms/{}", "/r/{}/m/1/deal"])
async def test_a_request_that_is_kept_waiting_still_has_its_table(own, monkeypatch, path):
    async with own.client() as http:
        party, side = await with_a_closed_table(http)
        usual = await apart(http.get(path.format(side.code), headers=party.headers(0)))
        reached, go_on = hold_up_once(monkeypatch, own.services._cache, "_update_activity")
        waiting = apart(http.get(path.format(side.code), headers=party.headers(0)))
        await reached.wait()
        await party.see(0)
        go_on.set()
        assert (await waiting).status_code == usual.status_code < 400


async def test_a_command_that_is_kept_waiting_is_answered_and_its_table_then_goes(own, monkeypatch):
    async with own.client() as http:
        party, side = await with_a_closed_table(http)
        usual = refusal(await apart(side.send(0, "start")))
        reached, go_on = hold_up_once(monkeypatch, own.services._writes, "commit")
        waiting = apart(side.send(0, "start"))
        await reached.wait()
        await party.see(0)
        go_on.set()
        assert refusal(await waiting) == usual

        async def has_gone():
            return side.code not in (await own.services._cache.current(party.code)).rooms

        await eventually(has_gone)
