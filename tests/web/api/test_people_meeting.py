"""Where requests, removals, merged records and erasure meet."""

import pytest

from app.ops.verify import verify
from scripts.harness.api import Table, refusal
from scripts.harness.party import QUICK
from tests.support.devices import Device
from tests.web.api.test_leaving import stored_bytes


async def approve(table, who, asked):
    await table.do(who, "answer_claim", approve=True, **asked.json())


async def test_a_removal_ends_the_request_that_its_person_had_made(web):
    table, unwanted = await Table.open(web), Device(web)
    await unwanted.join(table, "Zubin")
    asked = (await unwanted.claim(table, member=2)).json()
    await table.do(0, "kick", member=3)
    assert (await table.see(1))["claims"] == []
    assert refusal(await table.send(1, "answer_claim", approve=True, **asked)) == (409, "stale")


async def test_a_word_given_before_someone_left_does_not_take_their_seat_when_they_return(own, api):
    table, rival = await Table.open(api, start=True, turn_seconds=0), Device(api)
    await own.later(120)
    await approve(table, 0, await rival.claim(table, member=2))
    await table.do(1, "leave")
    assert (await Device(api, table.cookies[1]).join(table, "علی", watch=True)).status_code == 201
    assert ((await table.see(1))["member"], (await rival.see(table))["member"]) == (2, None)


async def test_a_host_who_turns_out_to_be_a_muted_member_keeps_their_voice_and_their_lines(web):
    table = await Table.open(web)
    await table.do(0, "chat", text="welcome")
    await table.do(0, "mute", member=2, muted=True)
    await Device(web, table.cookies[1]).submit(await Device(web, table.cookies[0]).link(), merge="yes")
    await table.do(0, "chat", text="again")
    assert [line["text"] for line in (await table.see(0))["chat"]] == ["welcome", "again"]


@pytest.mark.parametrize("other_has_left", [False, True])
async def test_erasure_reaches_both_names_of_someone_who_was_removed_under_one(own, api, other_has_left):
    table, first, second = await Table.open(api), Device(api), Device(api)
    await first.join(table, "Zubin")
    await table.do(0, "kick", member=3)
    await second.join(table, "Zubin again")
    if other_has_left:
        await second.send(table, "leave")
    assert (await second.submit(await first.link(), merge="yes")).status_code == 303
    assert (await second.request("DELETE", "/api/me")).status_code == 204
    assert b"Zubin" not in stored_bytes(own)


async def test_a_second_name_can_still_be_erased_after_the_seat_that_it_was_given_up_for(own, api):
    table, new = await Table.open(api), Device(api)
    await new.join(table, "Zubin")
    await own.later(120)
    await approve(table, 0, await new.claim(table, member=2))
    assert (await new.see(table))["member"] == 2
    for device in (Device(api, table.cookies[1]), new):
        assert (await device.request("DELETE", "/api/me")).status_code == 204
    assert b"Zubin" not in stored_bytes(own)


async def test_a_player_keeps_their_seat_when_they_merge_with_someone_who_left_the_same_match(web):
    table = await Table.open(web, players=3, start=True, **QUICK)
    await table.do(1, "leave")
    link = await Device(web, table.cookies[2]).link()
    assert (await Device(web, table.cookies[1]).submit(link, merge="yes")).status_code == 303
    assert [(await table.see(who))["you"] for who in (1, 2)] == [2, 2]
    assert (await table.play())["status"] == "finished"


async def test_a_player_with_two_seats_by_a_merge_can_still_leave_the_match(web):
    table = await Table.open(web, players=3, start=True, **QUICK)
    await table.do(1, "leave")
    await Device(web, table.cookies[1]).submit(await Device(web, table.cookies[2]).link(), merge="yes")
    await table.do(2, "leave")
    assert (await table.play())["status"] == "finished"
    verify((await web.get(f"{table.path}/matches/1")).content)
