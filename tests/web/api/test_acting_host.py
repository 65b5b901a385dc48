"""The host's role, over months."""

import asyncio

import pytest

from tests.support.api import client, eventually, refusal
from tests.support.clock import MachineClock
from tests.support.party import Party
from tests.support.server import Server

pytestmark = pytest.mark.xdist_group("acting")

DAY = 86400


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("acting")
    clock = MachineClock(folder)
    with Server(f"sqlite:///{folder}/site.db", env=clock.env) as server:
        server.clock = clock
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url) as http:
        yield http


async def later(own, seconds):
    await asyncio.sleep(0.4)
    own.clock.step(seconds)


async def names_themselves(party, who):
    async def is_allowed():
        return (await party.send(who, "make_host", member=who + 1)).status_code == 200

    await eventually(is_allowed)


async def test_a_stranger_with_the_code_can_run_the_play_but_do_no_lasting_harm(own, api):
    party = await Party.of(api, 2)
    await later(own, 7 * DAY)
    await party.come_in("Stranger")
    await names_themselves(party, 2)
    assert (await party.see())["host"] == 2
    harm = [
        ("kick", {"member": 1}),
        ("kick", {"seat": 1}),
        ("mute", {"member": 2, "muted": True}),
        ("set_options", {"locked": True}),
        ("set_options", {"spectators": False}),
        ("describe", {"call": "https://other.test"}),
        ("make_host", {"member": 2}),
    ]
    for command, fields in harm:
        assert refusal(await party.send(2, command, **fields)) == (403, "not_host"), command
    assert (await api.post(f"/r/{party.code}/pass", data={"member": 1}, headers=party.headers(2))).status_code == 403
    await api.post(f"/r/{party.code}/join", data={"name": "Ali", "claim": 1})
    assert (await party.see(2))["claims"] == []

    await party.do(2, "add_bot", level="easy")
    await party.do(2, "kick", seat=3)
    await party.do(2, "seat", member=1, seated=False)
    await party.do(2, "configure", settings={"turn_seconds": 60})
    table = await party.open_table([2, 3], by=2)
    await party.do(2, "start_tables")
    await table.do(2, "pause")
    assert refusal(await table.send(2, "mute", member=2, muted=True)) == (403, "not_host")

    await party.do(0, "sit")
    assert (await party.see())["host"] == 0
    assert refusal(await party.send(2, "announce", text="Mine!")) == (403, "not_host")
    await party.do(0, "kick", member=3)


async def test_after_90_days_the_role_passes_for_good_but_only_to_one_whom_the_host_knew(own, api):
    party = await Party.of(api, 3)
    await party.see(0)
    await later(own, 89 * DAY)
    await party.come_in("Stranger")
    await names_themselves(party, 2)
    assert refusal(await party.send(2, "describe", title="Ours")) == (403, "not_host")
    await later(own, 2 * DAY)
    await names_themselves(party, 3)
    assert refusal(await party.send(3, "describe", title="Mine")) == (403, "not_host")
    await party.do(2, "make_host", member=3)
    await party.do(2, "describe", title="Ours")
    assert refusal(await party.send(0, "describe", title="Back")) == (403, "not_host")


async def test_a_leaving_hosts_role_goes_to_the_longest_standing_member_and_never_to_a_guest(api):
    party = await Party.of(api, 1)
    await party.do(0, "bring_guest", name="Child")
    await party.join("Watcher", watch=True)
    await party.come_in("Player")
    await party.do(0, "leave")
    assert refusal(await party.send(2, "describe", title="Mine")) == (403, "not_host")
    await party.do(1, "describe", title="Ours")
