"""An erasure says what goes and what stays, and never claims more."""

import re
import sqlite3
from contextlib import closing

import pytest

from app.service.me.groups import GROUPS_AT_ONCE
from scripts.harness.api import TIGER, Table, refusal, with_cookie
from scripts.harness.server import run
from tests.support.devices import Browser, Device
from tests.web.api.test_leaving import stored_bytes
from tests.web.api.test_people_meeting import approve
from tests.web.pages.test_pages import text_of


def codes_in(page, selector):
    return text_of(page, selector).replace(" ", "")


def change_stored(site, statement, *values):
    with closing(sqlite3.connect(site.database_url.removeprefix("sqlite:///"))) as file, file:
        file.execute(statement, values)


async def back_on_a_friends_word(site, http):
    """In one group, where they gave up a second name for it. They have another of their own."""
    table, new = await Table.open(http), Browser(http)
    await new.join(table, "Zubin")
    own_group = await new.create("Zubin")
    await site.later(120)
    await approve(table, 0, await new.claim(table, member=2))
    return table, new, own_group["code"]


async def test_a_seat_on_a_friends_word_is_kept_and_named_and_the_rest_goes(own, api):
    table, new, _ = await back_on_a_friends_word(own, api)
    for _ in range(2):
        erased = await new.request("DELETE", "/api/me")
        assert (erased.status_code, erased.json()) == (200, {"kept": [table.code]})
    assert (await new.rooms(), b"Zubin" in stored_bytes(own)) == ({table.code: 2}, False)
    assert [one["name"] for one in (await new.see(table))["members"]] == ["Sara", "علی"]
    await own.later(14 * 86400)
    assert (await new.request("DELETE", "/api/me")).status_code == 204
    assert [one["name"] for one in (await table.see(0))["members"]] == ["Sara"]


async def test_the_pages_before_and_after_name_the_same_groups(own, api):
    table, new, other = await back_on_a_friends_word(own, api)
    before, after = await new.get("/me/erase"), await new.follow("/me/erase")
    assert other in codes_in(before, "#going")
    assert sorted(text_of(before, "#going").split()) == sorted(text_of(after, "#gone").split())
    assert all(
        table.code in codes_in(page, "#kept") and other not in codes_in(page, "#kept") for page in (before, after)
    )
    assert text_of(after, "h1") == "Not all could be erased"
    assert (table.code in codes_in(after, "#gone"), "second name" in text_of(after, "#second-name")) == (False, True)
    assert "signed out" not in text_of(before, "#erasure")


async def test_a_lent_browser_claims_no_erasure_and_can_be_signed_out(own, api):
    table, lent = await Table.open(api), Browser(api)
    await own.later(120)
    await approve(table, 0, await lent.claim(table, member=2))
    assert "Welcome back" in text_of(await lent.get(f"/r/{table.code}"), "#news")
    for page in (await lent.get("/me/erase"), await lent.follow("/me/erase")):
        assert (text_of(page, "h1").split()[0], "daily" in text_of(page, "#erasure")) == ("Nothing", False)
    assert "Sign out" in text_of(await lent.get("/me"), "#devices")
    await lent.follow("/me/sign-out", device=await lent.name())
    assert await lent.rooms() == {}


async def test_daily_scores_are_spoken_of_only_to_someone_who_has_played_alone(web):
    for plays_alone in (False, True):
        await (person := Browser(web)).create("Zubin")
        if plays_alone:
            await person.post("/api/daily", game=TIGER, name="Zubin")
        for page in (await person.get("/me/erase"), await person.follow("/me/erase")):
            assert ("daily scores" in text_of(page, "#erasure")) is plays_alone


async def test_a_browser_that_was_let_into_one_group_is_told_of_that_one_only(web):
    table, new = await Table.open(web), Browser(web)
    phone = Device(web, table.cookies[1])
    other = await phone.create("Ali")
    await approve(table, 1, await new.claim(table, member=2))
    for page in (await new.get("/me/erase"), await new.follow("/me/erase")):
        assert (table.code in codes_in(page, "#erasure"), other["code"] in codes_in(page, "#erasure")) == (True, False)
        assert "in this group" in text_of(page, "#erasure")
        assert "only another browser of yours has" in text_of(page, "#stays")
    assert await phone.rooms() == {other["code"]: 1}


async def test_no_address_and_no_signed_out_browser_claims_an_erasure(web):
    table = await Table.open(web)
    lost = Browser(web, table.cookies[0])
    await (await lost.added()).sign_out(await lost.name())
    for page in (await Browser(web).get("/me/erased"), await lost.follow("/me/erase")):
        assert text_of(page, "h1") == "Nothing was erased just now"
    assert (await table.see())["members"][0]["name"] == "Sara"


async def test_a_host_who_leaves_and_erases_is_told_what_stays_and_their_name_fills_no_form(web):
    table, host = await Table.open(web), Browser(web)
    await host.follow(f"/r/{table.code}/join", name="Zubin")
    await table.do(0, "make_host", member=3)
    await host.send(table, "describe", title="Cousins", call="https://call.test/1")
    assert "its call's link and its date stay" in text_of(
        await host.get(f"/r/{table.code}", sheet="me"), "#erase-check"
    )
    done = await host.follow(f"/r/{table.code}/do", type="leave", erase="true")
    assert (text_of(done, "h1"), "Cousins" in text_of(done, "#gone")) == ("It is done", True)
    assert "its name, its call's link" in text_of(done, "#stays")
    assert "Zubin" not in (await host.get(f"/r/{table.code}")).text
    assert (await table.see(0))["title"] == "Cousins"


@pytest.mark.parametrize("how", ["by cookie", "by token", "everywhere"])
async def test_a_mute_outlasts_an_erasure_and_the_host_can_still_end_it(http, how):
    table = await Table.open(http)
    muted = Device(http, table.cookies[1])
    await table.do(0, "mute", member=2, muted=True)
    await (muted.request("DELETE", "/api/me") if how == "everywhere" else table.do(1, "leave", erase=True))
    again = table.headers(1) if how == "by token" else with_cookie(muted.cookie)
    table.tokens[1] = (await http.post(f"{table.path}/join", json={"name": "New"}, headers=again)).json()["token"]
    assert refusal(await table.send(1, "chat", text="again")) == (403, "muted")
    await table.do(0, "mute", member=3, muted=False)
    await table.do(1, "chat", text="again")


async def test_a_mute_that_was_ended_does_not_come_back_with_another_old_device(web):
    table = await Table.open(web)
    laptop = await (phone := Device(web, table.cookies[1])).added()
    await table.do(0, "mute", member=2, muted=True)
    await phone.request("DELETE", "/api/me")
    await phone.join(table, "New")
    await table.do(0, "mute", member=3, muted=False)
    await laptop.submit(await phone.link())
    await laptop.send(table, "leave")
    await laptop.join(table, "New")
    assert (await laptop.send(table, "chat", text="hello")).status_code == 200


async def test_the_pages_own_up_to_a_damaged_room_of_ones_own(own, api):
    person = Browser(api)
    code = (await person.post("/api/daily", game=TIGER, name="Zubin")).json()["code"]
    change_stored(own, "UPDATE groups SET data = '{', version = 99")
    for page in (await person.get("/me/erase"), await person.follow("/me/erase")):
        assert code in codes_in(page, "#damaged")
        assert not re.search("signed out|It is done|are deleted", text_of(page, "#erasure"))


async def test_someone_with_more_rooms_than_one_transaction_takes_is_erased_from_all(own, api):
    person = Browser(api)
    for _ in range(2 * GROUPS_AT_ONCE + 1):
        await person.send(Table(api, (await person.create("Zubin"))["code"]), "describe", title="جمع" * 20)
    await person.post("/api/daily", game=TIGER, name="Zubin")
    done = await person.follow("/me/erase")
    assert f"these {2 * GROUPS_AT_ONCE + 1} groups" in text_of(done, "#erasure")
    assert max(len(value) for value in person.jar.values()) < 2000
    assert (await person.me(), b"Zubin" in stored_bytes(own)) == ({"rooms": [], "devices": []}, False)


async def test_a_damaged_group_is_kept_and_named_and_holds_up_no_other(own, api):
    person = Device(api)
    damaged, sound = [(await person.create(name))["code"] for name in ("Dara", "Zubin")]
    change_stored(own, "UPDATE groups SET data = '{', version = 99 WHERE room = ?", damaged)
    assert (await person.request("DELETE", "/api/me")).json() == {"kept": [damaged]}
    assert (sound in await person.rooms(), b"Zubin" in stored_bytes(own)) == (False, False)


async def test_check_finds_a_member_whom_nobody_holds_until_the_host_removes_them(own, api):
    table = await Table.open(api)
    await run(own.database_url, "check")
    change_stored(own, "DELETE FROM grants WHERE member = 2")
    change_stored(own, "UPDATE groups SET version = 99")
    assert f"Nobody holds member 2 of {table.code}" in await run(own.database_url, "check", status=1)
    await table.do(0, "kick", member=2)
    await run(own.database_url, "check")
