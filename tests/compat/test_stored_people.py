"""The people of a stored site keep their ways in, and can be erased from it."""

import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import select

from app.ops.verify import verify
from app.service.people.callers import Caller, token_key
from app.store.backup.saving import reflected
from app.store.database.connection import Database
from scripts.harness.api import Table, refusal
from scripts.harness.server import run
from tests.compat.samples import FORMATS, put_in_place, rows_of, shown_by
from tests.support.devices import Device
from tests.support.in_process import InProcess, with_movable_clock

OLD_FORMATS, DAY = FORMATS[:2], 86400
from_each_source = pytest.mark.parametrize("source", ["database", "backup"])


def in_each_of(formats):
    return pytest.mark.parametrize("stored", formats, ids=lambda folder: folder.name)


def old_members(stored):
    """The keys that each member of an old log had last, by room and id: a cookie's and a token's."""
    keys = {}
    for row in sorted(rows_of(stored, "events"), key=lambda row: row["seq"]):
        event = json.loads(row["data"])
        if row["kind"] == "member_joined":
            keys[row["room"], event["member"]["id"]] = event["member"]["keys"]
        elif row["kind"] == "seat_moved":
            keys[row["room"], event["member"]] = event["keys"]
        elif row["kind"] == "member_left":
            del keys[row["room"], event["member"]]
    return {member: pair for member, pair in keys.items() if pair}


def groups_of(stored):
    """Each format names a table's group in its own way."""
    return {row.get("party") or row.get("parent") or row["code"] for row in rows_of(stored, "rooms")}


def device_of(stored, code, member):
    if stored in OLD_FORMATS:
        return old_members(stored)[code, member][0]
    (person,) = (row["holder"] for row in rows_of(stored, "grants") if (row["room"], row["member"]) == (code, member))
    return next(row["hash"] for row in rows_of(stored, "devices") if row["person"] == person)


def cookie_of(member):
    return f"{member:043}"


@from_each_source
@in_each_of(OLD_FORMATS)
async def test_every_old_browser_is_a_person_with_its_groups_and_every_token_works(stored, database_url, source):
    # Only the cookies' hashes were kept. Here the nth member of every room gets one cookie, and so has many groups.
    members, groups = old_members(stored), defaultdict(dict)
    swaps = {cookie: Caller(cookie_of(member)).key for (_, member), (cookie, _) in members.items()}
    for code, member in members:
        groups[member][code] = member
    assert len(groups[1]) > 3
    await put_in_place(stored, database_url, source, swaps)
    by_token = {token: member for (_, member), (_, token) in members.items()}
    async with InProcess(database_url) as site, site.client() as http:
        for member, own in groups.items():
            browser = Device(http, cookie_of(member))
            assert await browser.rooms() == own
            assert [device["current"] for device in (await browser.me())["devices"]] == [True]
        laptop = await (first := Device(http, cookie_of(1))).added()
        assert await laptop.rooms() == await first.rooms() == groups[1]
        for code, then in shown_by(stored).items():
            table = Table(http, code, then["tokens"])
            for who, token in enumerate(table.tokens):
                room = await table.see(who)
                assert room["member"] == by_token.get(token_key(token))
                if room["member"]:
                    by_cookie = await Device(http, cookie_of(room["member"])).see(table)
                    assert (by_cookie["member"], by_cookie["you"]) == (room["member"], room["you"])


@from_each_source
@in_each_of(OLD_FORMATS)
async def test_an_old_room_keeps_its_open_link_until_its_host_makes_an_invitation(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    code, then = next(
        (code, then)
        for code, then in shown_by(stored).items()
        if then["snapshots"][0]["status"] == "lobby" and not then["records"]
    )
    async with with_movable_clock(database_url) as site, site.client() as http:
        table = Table(http, code, then["tokens"])
        await site.later(2 * DAY)
        assert (await table.see())["code"] == code
        assert (await table.join("Newcomer", watch=True)).status_code == 201
        assert "key=" not in ((await table.see(0))["invitation"] or "")
        await table.do(0, "new_invitation")
        key = (await table.see(0))["invitation"].partition("?key=")[2]
        await site.later(61)
        assert refusal(await http.get(table.path)) == refusal(await table.join("Late")) == (403, "no_invitation")
        assert (await table.join("Invited", watch=True, key=key)).status_code == 201
        await site.later(61)
        assert (await table.see(1))["member"] == 2


async def places_that_hold(url, words):
    """The tables, and SQLite's files, in which any of these is, as text or escaped in JSON."""
    forms = {form for word in words for form in (word, json.dumps(word)[1:-1])}
    async with Database(url, patient=True) as database, database.reading() as connection:
        stored = {
            name: "\n".join(str(value) for row in await connection.execute(select(table)) for value in row).encode()
            for name, table in (await reflected(connection)).items()
        }
    if url.startswith("sqlite"):
        file = Path(url.removeprefix("sqlite:///"))
        stored |= {one.name: one.read_bytes() for one in file.parent.iterdir() if not one.name.endswith("-shm")}
    return {place for place, content in stored.items() if any(form.encode() in content for form in forms)}


def without_names_of(member, shown):
    if isinstance(shown, list):
        return [without_names_of(member, one) for one in shown]
    if not isinstance(shown, dict):
        return shown
    hidden = ("name", "face") if shown.get("member") == member else ()
    return {field: without_names_of(member, value) for field, value in shown.items() if field not in hidden}


@from_each_source
@in_each_of(FORMATS)
async def test_an_erased_name_and_its_chat_are_nowhere_while_the_others_results_hold(stored, database_url, source):
    shown, words = shown_by(stored), ("علی", "یه دست دیگه!")
    # That name is the second member's in most rooms, and in one it has been changed since their matches.
    codes = [code for code, then in shown.items() if "علی" in json.dumps(then, ensure_ascii=False)]
    # A room that the site's owner closed takes no command, so its member erases their whole person.
    alone = {row["room"] for row in rows_of(stored, "groups") if row["use"]}
    (closed,) = groups_of(stored) - shown.keys() - alone
    await put_in_place(stored, database_url, source, {device_of(stored, closed, 2): Caller(cookie_of(2)).key})
    async with InProcess(database_url) as site, site.client() as http:
        tables = [Table(http, code, shown[code]["tokens"]) for code in codes]

        async def past(table):
            paths = (f"matches/{n + 1}" for n in range(len(shown[table.code]["records"])))
            return [(await http.get(f"{table.path}/{path}", headers=table.headers(0))).json() for path in paths]

        async def standings(table):
            rows = (await http.get(f"{table.path}/standings", headers=table.headers(0))).json()["standings"]
            return sorted((row for row in rows if row["member"] != 2), key=lambda row: row["member"])

        before = [(await past(table), await standings(table)) for table in tables]
        assert sum(len(records) for records, _ in before) > 1
        assert await places_that_hold(database_url, words) >= {"chat", "members", "matches"}
        assert (await Device(http, cookie_of(2)).request("DELETE", "/api/me")).status_code == 204
        for table in tables:
            await table.do(1, "leave", erase=True)
        assert await places_that_hold(database_url, words) == set()
        for table, (records, ranked) in zip(tables, before, strict=True):
            after = await past(table)
            assert without_names_of(2, after) == without_names_of(2, records)
            assert all(verify(json.dumps(record).encode()) for record in after)
            assert await standings(table) == ranked
            for path in ("/group", *(f"/m/{n + 1}" for n in range(len(records)))):
                page = await http.get(f"/r/{table.code}{path}", headers=table.headers(0))
                assert (page.status_code, "علی" in page.text) == (200, False)
    await run(database_url, "check")


@from_each_source
@in_each_of(FORMATS[2:])
async def test_devices_links_invitations_and_removals_are_kept(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    ways_in = json.loads((stored / "ways_in.json").read_text())
    then = shown_by(stored)[code := ways_in["room"]]
    async with with_movable_clock(database_url) as site, site.client() as http:
        table, found = Table(http, code, then["tokens"]), Device(http)
        await site.later(2 * DAY)
        assert refusal(await http.get(table.path)) == (403, "no_invitation")
        key = then["snapshots"][0]["invitation"].partition("?key=")[2]
        assert (await http.get(table.path, params={"key": key})).status_code == 200
        assert (await Device(http, ways_in["invited"]).get(table.path)).status_code == 200
        assert refusal(await Device(http, ways_in["removed"]).join(table, "Back", key=key)) == (403, "removed")
        assert (await Device(http, ways_in["left"]).join(table, "Left", key=key)).json()["member"] == 5
        assert (await found.submit(ways_in["recovery"])).status_code == 303
        for device in (found, *(Device(http, cookie) for cookie in ways_in["devices"])):
            assert (await device.rooms(), len((await device.me())["devices"])) == ({code: 1}, 3)
        names = [seat["name"] for seat in (await http.get(f"{table.path}/matches/1")).json()["seats"]]
        assert names == ["Sara", "Nima", "Removed", "", "Left"]


def the_evening_of(stored):
    """Its host's seat was asked for by the browser `c`, which was told no."""
    return next((code, then) for code, then in shown_by(stored).items() if len(then["records"]) > 1)


@asynccontextmanager
async def on_the_day_of(stored, url):
    taken_at = json.loads((stored / "backup.jsonl").read_text().partition("\n")[0])["taken_at"]
    async with with_movable_clock(url) as site, site.client() as http:
        await site.later(int(taken_at / 1000 - time.time()) + 1)
        yield http


@from_each_source
@in_each_of(FORMATS[2:])
async def test_a_refusal_still_bars_that_seat_and_no_other(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    async with on_the_day_of(stored, database_url) as http:
        table, refused = Table(http, the_evening_of(stored)[0]), Device(http, "c" * 43)
        assert refusal(await refused.claim(table, member=1)) == (403, "not_seated")
        assert (await refused.claim(table, member=2)).status_code == 201


async def test_a_request_that_waited_inside_its_grant_can_still_be_answered(database_url):
    waiting = {'"refused":true': '"refused":false', '\\"refused\\":true': '\\"refused\\":false'}
    await put_in_place(FORMATS[2], database_url, "database", waiting)
    code, then = the_evening_of(FORMATS[2])
    async with on_the_day_of(FORMATS[2], database_url) as http:
        table = Table(http, code, then["tokens"])
        (asked,) = (await table.see(0))["claims"]
        await table.do(0, "answer_claim", claim=asked["claim"], approve=True)
        assert await Device(http, "c" * 43).rooms() == {code: 1}


@from_each_source
@in_each_of(FORMATS[2:])
async def test_news_of_a_device_is_kept_and_a_recovery_link_ends_with_its_maker(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    ways_in = json.loads((stored / "ways_in.json").read_text())
    async with on_the_day_of(stored, database_url) as http:
        phone, laptop = (Device(http, cookie) for cookie in ways_in["devices"])
        pages = [
            (await one.get(f"/r/{ways_in['room']}")).text for one in (phone, laptop, Device(http, ways_in["left"]))
        ]
        assert ['id="device-news" hidden' not in page for page in pages] == [True, False, False]
        assert 'id="recovery-offer" hidden' in pages[1]
        await laptop.sign_out(await phone.name())
        assert (await Device(http).submit(ways_in["recovery"])).status_code == 404


@from_each_source
@in_each_of(FORMATS[3:])
async def test_a_waiting_request_and_the_mute_of_someone_erased_are_kept(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    ways_in = json.loads((stored / "ways_in.json").read_text())
    async with on_the_day_of(stored, database_url) as http:
        table = Table(http, ways_in["room"], shown_by(stored)[ways_in["room"]]["tokens"])
        await table.do(0, "answer_claim", claim=(await table.see(0))["claims"][0]["claim"], approve=True)
        assert await Device(http, ways_in["asking"]).rooms() == {table.code: 1}
        await (muted := Device(http, ways_in["muted"])).join(table, "Back")
        assert refusal(await muted.send(table, "chat", text="hello")) == (403, "muted")
