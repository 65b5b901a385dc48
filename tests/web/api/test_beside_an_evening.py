"""Where an evening meets a slow match, a host who has gone, and a room that began as practice."""

import pytest

from scripts.harness.api import TIGER, refusal, with_cookie
from scripts.harness.party import Party
from tests.web.api.test_night import found, lose, page_of


@pytest.mark.parametrize("has_programme", [True, False])
async def test_a_slow_match_neither_holds_up_the_podium_nor_changes_it(web, has_programme):
    party = await Party.of(web, 4, TIGER)
    slow = await party.open_table([3, 4], TIGER)
    await slow.do(0, "configure", settings={"turn_seconds": 86400})
    await slow.do(0, "start")
    if has_programme:
        await party.start_night([TIGER])
    else:
        await (await party.open_table([1, 2], TIGER)).do(0, "start")
    (live,) = (table for table in await party.tables() if table.code != slow.code)
    await lose(live, 2)
    if not has_programme:
        await party.do(0, "end_night")

    async def podium():
        return [step.text() for step in found(await page_of(party, 0, "?hall"), "#podium li")]

    assert len(before := await podium()) == 2
    assert (await slow.see(0))["status"] == "playing"
    await lose(slow, 4)
    assert await podium() == before


async def test_whoever_stands_in_for_the_host_cannot_take_a_rivals_seat_in_a_night(own, api):
    party = await Party.of(api, 4, TIGER)
    await party.start_night([TIGER, TIGER])
    listed = next(table for table in (await party.see(0))["tables"] if 1 not in table["members"])
    table, (player, rival) = party.at(listed["code"]), listed["members"]
    await table.do(0, "pause")
    await own.later(70)
    await party.do(player - 1, "make_host", member=player)
    assert refusal(await table.send(player - 1, "kick", member=rival)) == (403, "not_host")
    assert (await table.see(rival - 1))["you"] is not None


async def test_a_shared_phone_names_whose_points_it_shows(web):
    party = await Party.of(web, 1, TIGER)
    await party.do(0, "bring_guest", name="Maman")
    await party.start_night([TIGER, TIGER], break_seconds=600)
    (table,) = await party.tables()
    await lose(table, 1)
    page, host = await page_of(table, 0, "?look"), (await party.see(0))["members"][0]["name"]
    assert {line.text().strip() for line in found(page, "#own-points p")} == {
        "Maman gets 100 points for this match.",
        f"{host} gets 0 points for this match.",
    }
    assert found(page, "#night-line span")[0].text() == f"{host}: place 2, 0 points"


async def test_someone_who_steps_out_in_mid_match_is_told_that_it_holds(web):
    party = await Party.of(web, 2, TIGER)
    await party.start_night([TIGER, TIGER])
    (table,) = await party.tables()
    await party.do(1, "stand")
    lines = [found(await page_of(table, who), "#night-line span")[0].text() for who in (0, 1)]
    assert lines == ["Standings", "You sit the next round out"]


async def test_a_practice_room_that_a_friend_has_been_in_stays_a_group(web):
    own, friend = with_cookie("p" * 43), with_cookie("f" * 43)
    code = (await web.post("/alone", data={"game": TIGER, "name": "Sara"}, headers=own)).headers["location"][-9:]
    await web.post(f"/api/rooms/{code}/join", json={"name": "Ali", "watch": True}, headers=friend)
    assert (await web.post(f"/api/rooms/{code}/commands", json={"type": "leave"}, headers=friend)).is_success
    assert [room["code"] for room in (await web.get("/api/me", headers=own)).json()["rooms"]] == [code]
