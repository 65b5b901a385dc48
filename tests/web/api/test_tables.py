"""Side tables."""

import asyncio

import pytest

from scripts.harness.api import CHEESE, TIGER, bearer, next_json, refusal
from scripts.harness.party import Party


def lineups(room):
    return [table["members"] for table in room["tables"]]


@pytest.mark.parametrize(
    ("game", "people", "sizes"), [(CHEESE, 11, [6, 5]), (CHEESE, 13, [5, 4, 4]), (TIGER, 5, [2, 2, 1])]
)
async def test_a_split_deals_the_willing_to_the_fewest_even_tables_and_a_short_one_gets_a_bot(
    http, game, people, sizes
):
    party = await Party.of(http, people, game)
    await party.join("Only watching", watch=True)
    tables = await party.split()
    hall = await party.see(0)
    assert sorted(map(len, lineups(hall)), reverse=True) == sizes
    assert sorted(member for lineup in lineups(hall) for member in lineup) == list(range(1, people + 1))
    assert (hall["seats"], len(hall["members"])) == ([], people + 1)
    for table, lineup in zip(tables, lineups(hall), strict=True):
        room = await table.see(lineup[0] - 1)
        assert (room["parent"], room["settings"], room["you"], room["host"]) == (party.code, hall["settings"], 0, 0)
        assert (table.code[-2:], len(room["seats"])) == (party.code[-2:], max(2, len(lineup)))


async def test_a_member_has_one_seat(http):
    party = await Party.of(http, 5)
    first = await party.open_table([2, 3], TIGER)
    second = await party.open_table([3, 4])
    assert (lineups(await party.see()), [seat["member"] for seat in (await party.see())["seats"]]) == (
        [[2], [3, 4]],
        [1, 5],
    )
    await second.do(2, "start")
    for table, who, kind, fields in (
        (party, 0, "open_table", {"game": CHEESE, "members": [1, 3]}),
        (party, 0, "split", {"members": [4, 5]}),
        (party, 0, "seat", {"member": 3, "seated": True}),
        (party, 0, "close_table", {"table": second.code}),
        (party, 3, "sit", {}),
        (first, 3, "sit", {}),
    ):
        assert refusal(await table.send(who, kind, **fields)) == (409, "still_playing")
    await second.play()
    before = await first.see()
    assert (await first.do(3, "sit"))["version"] > before["version"]
    assert lineups(await party.see()) == [[2, 4], [3]]


async def test_who_may_do_what_at_a_table(http):
    party = await Party.of(http, 5)
    table = await party.open_table([2, 3, 4])
    for who, kind, fields in (
        (2, "start", {}),
        (1, "mute", {"member": 3, "muted": True}),
        (1, "set_options", {"locked": True}),
        (1, "split", {}),
    ):
        assert refusal(await table.send(who, kind, **fields)) == (403, "not_host")
    assert refusal(await table.send(0, "open_table", game=CHEESE, members=[1])) == (422, "invalid")
    await table.do(1, "configure", game=TIGER)
    assert lineups(await party.see()) == [[2, 3]]
    await table.do(0, "configure", game=CHEESE)
    await table.do(1, "add_bot", level="easy")
    await table.do(0, "start")

    await table.do(1, "kick", member=3)
    await table.do(3, "leave")
    for who in (2, 3):
        room = await table.see(who)
        assert (room["member"], room["you"], room["stand_ins"], room["legal"]) == (who + 1, None, [1, 2], [])
    assert len((await party.see())["members"]) == 5
    await table.play()
    await table.do(1, "rematch", match=1, start=True)
    assert [seat["bot"] for seat in (await table.see())["seats"]] == [None, "easy"]


async def test_removal_locking_and_barring_hold_at_every_table_at_once(http):
    party = await Party.of(http, 4)
    table = await party.open_table([2, 3])
    await table.do(1, "start")
    await table.do(2, "chat", text="to be deleted")
    await party.do(0, "mute", member=3, muted=True)
    assert ((await table.see(1))["chat"], refusal(await table.send(2, "chat", text="hi"))) == ([], (403, "muted"))
    async with table.socket(2) as socket:
        assert (await next_json(socket))["you"] == 1
        await party.do(0, "kick", member=3)
        room = await next_json(socket, lambda room: room["you"] is None)
        assert {player["mouse"] for player in room["view"]["players"]} == {None}
    await table.until(lambda room: room["stand_ins"] == [1])
    await party.do(0, "set_options", locked=True, spectators=False)
    assert refusal(await table.join("Late", watch=True)) == (409, "room_locked")
    assert refusal(await http.get(table.path, headers=table.headers(2))) == (403, "no_spectators")
    assert refusal(await http.get(table.path, headers=bearer("x" * 43))) == (401, "bad_token")


async def test_joining_a_table_joins_the_party_and_a_latecomer_by_the_link_lands_in_the_hall(http):
    party = await Party.of(http, 2)
    table = await party.open_table([1, 2])
    joined = (await table.join("Direct")).json()
    assert (joined["seat"], (await http.get(party.path, headers=bearer(joined["token"]))).json()["member"]) == (2, 3)
    await party.come_in("Late")
    assert ((await party.see())["seats"], lineups(await party.see())) == ([], [[1, 2, 3]])
    await party.at(table.code).do(2, "sit")
    assert lineups(await party.see()) == [[1, 2, 3, 4]]


async def test_the_hall_hears_of_its_tables_and_a_closed_table_keeps_its_replays(http):
    party = await Party.of(http, 3)
    table = await party.open_table([2, 3])
    async with party.socket(0) as hall:
        await table.do(1, "start")
        version = (await next_json(hall, lambda room: room["tables"][0]["status"] == "playing"))["version"]
        await table.play()
        assert (await next_json(hall, lambda room: room["tables"][0]["status"] == "finished"))["version"] == version
    await party.do(0, "announce", text="Dinner!")
    assert (await table.see(1))["announcement"] == "Dinner!"
    for _ in range(2):
        await party.do(0, "close_table", table=table.code)
    assert ((await party.see())["tables"], (await http.get(f"{table.path}/matches/1")).status_code) == ([], 200)
    assert refusal(await table.send(1, "rematch", match=1)) == refusal(await table.send(1, "sit")) == (409, "stale")


async def test_leaders_meet_leaders_and_tables_left_with_nobody_close(http):
    party = await Party.of(http, 4, TIGER, ties="first_reveal")
    first = await party.split()
    await party.do(0, "start_tables")
    for table in first:
        await table.play(lambda room: "reveal")
    winners = {row["member"] for row in (await party.get("standings"))["standings"] if row["won"]}
    second = await party.split(by="standing")
    assert (set(lineups(await party.see())[0]), len(second)) == (winners, 2)
    assert not {table.code for table in first} & {table.code for table in second}


async def test_sixteen_tables_at_most_and_bad_lists_of_members(http):
    party = await Party.of(http, 3)
    for members, refused in (([1, 1], (422, "invalid")), ([9], (422, "invalid")), ([1, 2, 3], (409, "room_full"))):
        assert refusal(await party.send(0, "open_table", game=TIGER, members=members)) == refused
    answers = await asyncio.gather(*(party.send(0, "open_table", game=TIGER, members=[]) for _ in range(17)))
    assert sorted(answer.status_code for answer in answers) == [200] * 16 + [409]


async def test_a_join_with_ones_own_token_can_be_sent_again(http):
    party, token = await Party.of(http, 1), "t" * 32
    answers = [await party.join("Ali", token=token) for _ in range(2)]
    assert answers[0].json() == answers[1].json() == {"token": token, "member": 2, "seat": 1}
    body = {"name": "Nima", "token": token}
    assert refusal(await http.post(f"{party.path}/join", json=body, headers=party.headers(0))) == (422, "invalid")
    assert refusal(await party.join("Nima", token="short")) == (422, "invalid")


async def test_only_the_host_benches_and_seats_others(web):
    party = await Party.of(web, 3)
    assert refusal(await party.send(1, "seat", member=3, seated=False)) == (403, "not_host")
    await party.do(0, "seat", member=2, seated=False)
    assert [seat["member"] for seat in (await party.see())["seats"]] == [1, 3]
    await party.do(0, "seat", member=2, seated=True)
    assert [seat["member"] for seat in (await party.see())["seats"]] == [1, 3, 2]


async def test_a_new_deal_closes_the_tables_of_absent_people_and_nothing_starts_them(own, api):
    party = await Party.of(api, 1, TIGER)
    for week in range(10):
        await party.see(0)
        for guest in range(4):
            await party.come_in(f"Guest {week} {guest}")
        await party.do(0, "split", members=list(range(4 * week + 2, 4 * week + 6)))
        assert len((await party.see(0))["tables"]) == 2
        await own.later(7 * 86400)
    await party.do(0, "start_tables")
    assert [table["status"] for table in (await party.see(0))["tables"]] == ["lobby"] * 2
    await party.see(len(party.tokens) - 1)
    await party.do(0, "start_tables")
    assert sorted(table["status"] for table in (await party.see())["tables"]) == ["lobby", "playing"]


async def test_a_room_has_as_many_tables_as_its_people_need(web):
    party = await Party.of(web, 41, TIGER)
    assert len(await party.split()) == 21
