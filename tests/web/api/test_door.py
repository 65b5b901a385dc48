"""A group's door: its invitation, its code alone, removals, and who reads its chat."""

import pytest

from app.service.limits.rate_limits import RATES
from scripts.harness.api import Table, next_json, refusal
from scripts.harness.party import QUICK, Party
from tests.support.devices import Device
from tests.support.in_process import with_movable_clock
from tests.web.pages.test_pages import text_of

DAY = 86400
SHUT = (403, "no_invitation")


async def old_group(site, api):
    """With its key. Nobody is here."""
    table = await Table.open(api, start=True, **QUICK)
    await table.play()
    await table.do(0, "describe", title="Thursdays", next_night=2_000_000_000_000)
    key = (await table.see(1))["invitation"].partition(f"/r/{table.code}?key=")[2]
    await site.later(DAY + 1)
    return table, key


async def test_the_code_alone_works_on_the_first_day_and_while_a_member_is_here(own, api):
    table = await Table.open(api)
    await own.later(DAY - 100)
    assert (await table.see())["invitation"] is None
    await own.later(200)
    assert refusal(await api.get(table.path)) == refusal(await table.join("Late")) == SHUT
    await table.see(1)
    assert (await table.join("Friend")).status_code == 201
    await own.later(61)
    assert refusal(await api.get(table.path)) == SHUT


async def test_a_shut_door_shows_nothing_but_how_to_get_in_and_replays_stay_open(own, api):
    table, _ = await old_group(own, api)
    page = f"/r/{table.code}"
    pages = [page + rest for rest in ("", "/tv", "/group", "/live", "/back", "/next.ics", "/aside/live")]
    for path in (
        *pages,
        f"/manifest.webmanifest?room={table.code}",
        f"{table.path}/matches",
        f"{table.path}/standings",
    ):
        answer = await Device(api).get(path)
        assert (answer.status_code, "invitation link" in answer.text) == (403, True), path
        assert not any(fact in answer.text for fact in ("Sara", "Thursdays")), path
    assert refusal(await table.send(None, "start")) == SHUT
    async with table.socket() as socket:
        assert (await next_json(socket))["error"]["code"] == "no_invitation"
    for path in (f"{page}/m/1", f"{page}/m/1/deal", f"{table.path}/matches/1"):
        answer = await Device(api).get(path)
        assert (answer.status_code, answer.headers["x-robots-tag"]) == (200, "noindex, nofollow")
    assert "x-robots-tag" not in (await api.get("/")).headers


@pytest.mark.parametrize("as_pasted", [str, str.upper, "{}).".format, "{}\u200f،".format])
async def test_the_key_opens_it_and_a_browser_is_remembered_until_the_host_makes_a_new_one(own, api, as_pasted):
    table, key = await old_group(own, api)
    assert (await api.get(table.path, params={"key": as_pasted(key)})).json()["invitation"] is None
    friend = Device(api, (await api.get(f"/r/{table.code}", params={"key": as_pasted(key)})).cookies["dorehami_new"])
    typist = Device(api)
    await typist.get("/r", code=f"Come! https://site.test/r/{table.code}?key={as_pasted(key)}")
    assert [(await one.see(table))["title"] for one in (friend, typist)] == ["Thursdays"] * 2
    await table.do(0, "new_invitation")
    new_key = (await table.see(0))["invitation"].partition("=")[2]
    await own.later(61)
    assert refusal(await friend.get(table.path)) == refusal(await table.join("New", key=key)) == SHUT
    assert (await table.join("New", key=as_pasted(new_key))).status_code == 201


async def test_a_shut_door_counts_as_a_wrong_code(tmp_path):
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db", rate_limits=True) as site, site.client() as api:
        table, _ = await old_group(site, api)
        answers = [refusal(await api.get(table.path)) for _ in range(RATES["guesses"].amount + 1)]
        assert (set(answers[:-1]), answers[-1]) == ({SHUT}, (429, "too_fast"))
        assert (await table.see(0))["member"] == 1


@pytest.mark.parametrize("is_barred", [False, True])
async def test_names_tried_at_a_shut_door_tell_nothing_and_block_nobody(own, api, is_barred):
    table, _ = await old_group(own, api)
    if is_barred:
        await table.do(0, "set_options", locked=True, spectators=False)
    answers = set()
    for name in ["علی", "Nobody"] * 10:
        asked = await (prober := Device(api)).claim(table, name=name)
        door = text_of(await prober.get(f"/r/{table.code}"), "#own-claim").replace(str(asked.json()["claim"]), "")
        answers.add((asked.status_code, door, str((await prober.me())["rooms"])))
    assert len(answers) == 1
    assert {(await Device(api).claim(table, member=member)).status_code for member in (2, 99)} == {403}
    real = await Device(api).claim(table, name="Sara")
    assert real.json()["claim"] in [one["claim"] for one in (await table.see(0))["claims"]]


async def test_a_removal_holds_on_every_device_until_the_host_readmits(http):
    table = await Table.open(http, players=3)
    phone = Device(http, table.cookies[2])
    laptop = await phone.added()
    await table.do(0, "kick", member=3)
    for one in (phone, laptop):
        assert refusal(await one.join(table, "Other")) == refusal(await one.claim(table, member=2)) == (403, "removed")
    assert refusal(await http.post(f"{table.path}/join", json={"name": "X"}, headers=table.headers(2)))[1] == "removed"
    assert await laptop.see(table) == await table.see()
    assert refusal(await table.send(1, "readmit", member=3)) == (403, "not_host")
    await table.do(0, "readmit", member=3)
    assert (await laptop.join(table, "Maryam")).json()["member"] == 3


async def test_a_line_is_read_only_by_those_who_were_members_then_and_still_are(http):
    table = await Table.open(http, players=3)
    await table.do(1, "chat", text="0912 000 0000")
    await table.do(2, "leave")
    await table.join("Late")
    await table.do(0, "chat", text="while Maryam was gone")

    async def counts():
        return [len((await table.see(who))["chat"]) for who in (None, 0, 1, 2, 3)]

    assert await counts() == [0, 2, 2, 0, 1]
    await Device(http, table.cookies[2]).join(table, "Maryam")
    await table.do(0, "kick", member=2)
    assert await counts() == [0, 2, 0, 1, 1]


async def test_anyone_deletes_their_own_line_and_the_host_that_of_someone_who_left(http):
    table = await Table.open(http, players=3)
    for who in (1, 2):
        await table.do(who, "chat", text="my number")
    first, second = (line["id"] for line in (await table.see(0))["chat"])
    assert refusal(await table.send(1, "delete_line", line=second)) == (403, "not_host")
    await table.do(2, "leave")
    for who, line in ((1, first), (0, second), (0, second)):
        await table.do(who, "delete_line", line=line)
    assert (await table.see(1))["chat"] == []


async def test_someone_on_the_standings_page_is_dealt_in_and_called(own, api):
    party = await Party.of(api, 3)
    async with party.socket(1, f"/r/{party.code}/aside/ws") as socket:
        assert "to-own-table" not in await socket.recv()
        await own.later(120)
        assert [one.member for one in (await _group_view(own, party)).left_out] == [3]
        await party.do(0, "split")
        (table,) = (await party.see(0))["tables"]
        assert sorted(table["members"]) == [1, 2]
        assert f'href="/r/{table["code"]}"' in await socket.recv()


async def _group_view(site, party):
    await party.see(0)
    return (await site.services._cache.current(party.code)).views(party.code).group


async def test_leaving_first_does_not_dodge_a_removal(web):
    table = await Table.open(web)
    await table.do(1, "leave")
    await table.do(0, "kick", member=2)
    assert refusal(await Device(web, table.cookies[1]).join(table, "Back")) == (403, "removed")
