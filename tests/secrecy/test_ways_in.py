"""Each way of becoming a member opens a running match's secrets to its owner, and to no rival."""

import pytest

from scripts.harness.api import TIGER, Table, next_json, refusal, with_cookie
from scripts.harness.party import QUICK
from tests.support.devices import Device
from tests.support.in_process import with_movable_clock

PRIVATE = ("view", "you", "legal")


@pytest.fixture
async def own(tmp_path):
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db") as site:
        yield site


@pytest.fixture
async def api(own):
    async with own.client() as http:
        yield http


async def side_seen_by(device, table):
    """Whose side a browser is shown, or None. Its socket must agree."""
    room, spectator = await device.see(table), await table.see()
    async with table.socket(headers=with_cookie(device.cookie)) as socket:
        frame = await next_json(socket)
    assert [frame[name] for name in PRIVATE] == [room[name] for name in PRIVATE]
    assert (room["view"] == spectator["view"]) == (room["you"] is None)
    return room["you"]


async def asked_for(site, table, member):
    """By a new browser, once the member has been away long enough for others to answer."""
    await table.see(member - 1)
    await site.later(61)
    asker = Device(table.http)
    return asker, (await asker.claim(table, member=member)).json()["claim"]


@pytest.mark.parametrize(("rival", "owner"), [(0, 1), (1, 0)], ids=["the host", "the host's rival"])
async def test_a_rival_who_approves_their_own_second_browser_waits_for_the_match_to_end(own, api, rival, owner):
    table = await Table.open(api, TIGER, start=True, reveal="after_row")
    second, claim = await asked_for(own, table, owner + 1)
    await table.do(rival, "answer_claim", claim=claim, approve=True)
    assert await side_seen_by(second, table) is None
    assert refusal(await second.post(f"{table.path}/return", was_me=False)) == (403, "not_seated")
    await second.submit(f"/r/{table.code}/return", was_me="true")
    await second.submit(await Device(api, table.cookies[rival]).link(), merge="yes")
    assert await side_seen_by(second, table) == rival
    assert (await table.see(owner))["you"] == owner


async def test_a_promised_seat_passes_with_the_end_of_the_match_and_its_owner_takes_it_back_at_once(own, api):
    table = await Table.open(api, TIGER, start=True, reveal="after_row")
    second, claim = await asked_for(own, table, 2)
    await table.do(0, "answer_claim", claim=claim, approve=True)
    await table.do(0, "resign", match=1)
    await table.do(0, "rematch", match=1, start=True)
    owner = Device(api, table.cookies[1])
    assert [await side_seen_by(one, table) for one in (second, owner)] == [1, None]
    await owner.submit(f"/r/{table.code}/return", was_me="false")
    assert [await side_seen_by(one, table) for one in (second, owner)] == [None, 1]


async def test_in_mid_match_it_takes_two_other_players_and_a_guest_is_not_one(own, api):
    table = await Table.open(api, players=3, **QUICK)
    await table.do(0, "bring_guest", name="Nana")
    await table.do(0, "start")
    new, claim = await asked_for(own, table, 2)
    for query in ("", "", "?as=4"):
        word = {"type": "answer_claim", "claim": claim, "approve": True}
        await api.post(f"{table.path}/commands{query}", json=word, headers=table.headers(0))
        assert await side_seen_by(new, table) is None
    await table.do(2, "answer_claim", claim=claim, approve=True)
    assert await side_seen_by(new, table) == 1


async def test_a_request_that_was_taken_back_opens_nothing(own, api):
    table = await Table.open(api, TIGER, start=True)
    new, claim = await asked_for(own, table, 2)
    await new.submit(f"/r/{table.code}/withdraw")
    assert refusal(await table.send(1, "answer_claim", claim=claim, approve=True)) == (409, "stale")
    assert await side_seen_by(new, table) is None


async def test_a_members_own_word_opens_one_group_until_they_end_it(own, api):
    table = await Table.open(api, TIGER, start=True)
    other = await Table.open(api, TIGER, start=True, cookie=table.cookies[1])
    new, claim = await asked_for(own, table, 2)
    await table.do(1, "answer_claim", claim=claim, approve=True)
    linked = await new.added()
    assert [await side_seen_by(one, at) for one in (new, linked) for at in (table, other)] == [1, None, 1, None]
    await Device(api, table.cookies[1]).sign_out(await new.name())
    assert [await side_seen_by(one, table) for one in (new, linked)] == [None, None]


@pytest.mark.parametrize("keep", [False, True], ids=["a device's link", "a recovery link"])
async def test_a_link_opens_nothing_until_it_is_used_nor_after_a_signing_out(api, keep):
    table = await Table.open(api, TIGER, start=True)
    owner, new, late = Device(api, table.cookies[1]), Device(api), Device(api)
    await new.get(link := await owner.link(keep=keep))
    assert await side_seen_by(new, table) is None
    await new.submit(link)
    assert [await side_seen_by(one, table) for one in (owner, new)] == [1, 1]
    its_own_link = await new.link(keep=keep)
    await owner.submit("/me/sign-out", device=await new.name())
    assert (await late.submit(its_own_link)).status_code == 404
    assert [await side_seen_by(one, table) for one in (owner, new, late)] == [1, None, None]


async def test_a_link_joins_no_two_seats_of_a_running_match(api):
    table = await Table.open(api, TIGER, start=True)
    rival, owner = (Device(api, cookie) for cookie in table.cookies)
    assert (await owner.submit(await rival.link(), merge="yes")).status_code == 409
    assert [await side_seen_by(one, table) for one in (rival, owner)] == [0, 1]


async def test_only_its_bringer_gets_a_link_to_a_seat(own, api):
    table = await Table.open(api, players=2, **QUICK)
    await table.do(1, "bring_guest", name="Nana")
    await table.do(0, "start")
    await own.later(61)
    host = Device(api, table.cookies[0])
    assert [(await host.submit(f"/r/{table.code}/pass", member=member)).status_code for member in (2, 3)] == [422, 422]
