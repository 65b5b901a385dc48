"""Leaving and coming back, being erased, and deleting a group."""

from pathlib import Path

from app.ops.verify import verify
from scripts.harness.api import TIGER, Table, next_json, refusal
from scripts.harness.party import Party
from tests.support.devices import Device
from tests.web.pages.test_pages import text_of


async def lose(table, who):
    await table.do(0, "start")
    await table.do(who, "resign", match=(match := (await table.see())["match"]))
    await table.do(0, "rematch", match=match)


async def standings(table):
    rows = (await table.http.get(f"{table.path}/standings", headers=table.headers(0))).json()["standings"]
    return [(row["name"], row["played"], row["won"]) for row in rows]


def stored_bytes(site):
    file = Path(site.database_url.removeprefix("sqlite:///"))
    return b"".join(one.read_bytes() for one in file.parent.glob(f"{file.name}*"))


async def test_someone_who_wins_leaves_and_wins_again_is_one_person_by_cookie_or_by_token(http):
    table = await Table.open(http, TIGER)
    for headers in ({"Cookie": f"dorehami={table.cookies[1]}"}, table.headers(1)):
        await lose(table, 0)
        await table.do(1, "leave")
        assert (await http.post(f"{table.path}/join", json={"name": "علی"}, headers=headers)).json()["member"] == 2
    await lose(table, 0)
    assert await standings(table) == [("علی", 3, 3), ("Sara", 3, 0)]


async def a_past_for_zubin(http):
    party = await Party.of(http, 3, TIGER, names=["Sara", "Zubin", "Maryam"])
    await party.do(1, "bring_guest", name="Zubins child")
    await party.do(1, "chat", text="call 09120000000")
    await lose(party, 1)
    side = await party.open_table([2, 4], TIGER)
    await side.do(1, "chat", text="call 09120000000")
    await lose(side, 1)
    await party.do(0, "close_table", table=side.code)
    await party.do(1, "profile", name="Zubin the Great")
    return party, side


async def test_an_erased_player_is_nameless_everywhere_and_the_others_results_hold(http):
    party, side = await a_past_for_zubin(http)
    await party.do(0, "chat", text="stays")
    await standings(party)
    await party.do(1, "leave", erase=True)
    assert [line["text"] for line in (await party.see(0))["chat"]] == ["stays"]
    assert ("Sara", 1, 1) in await standings(party)
    for table in (party, side):
        record = await http.get(f"{table.path}/matches/1")
        verify(record.content)
        assert "" in [seat["name"] for seat in record.json()["seats"]]
        assert (await http.get(f"{table.path}/matches/1/review")).status_code == 200
        for rest in ("", "/m/1", "/m/1/deal", "/m/1/review", "/tv"):
            page = await http.get(f"/r/{table.code}{rest}", headers=party.headers(0))
            assert (page.status_code, "Zubin" in page.text) == (200, False)
    assert "Nameless" in (await http.get(f"/r/{party.code}/m/1")).text
    for rest in ("", "/standings?span=all", "/records", "/matches"):
        page = await http.get(f"/r/{party.code}/group{rest}")
        assert (page.status_code, "Zubin" in page.text) == (200, False)
    assert (await Device(http, party.cookies[1]).join(party, "Zubin", watch=True)).json()["member"] == 5


async def test_erasing_a_person_reaches_groups_that_they_left_or_were_removed_from_and_the_file_itself(own, api):
    party, _ = await a_past_for_zubin(api)
    phone, others = Device(api, party.cookies[1]), [await Table.open(api) for _ in range(3)]
    laptop, recovery = await phone.added(), await phone.link(keep=True)
    for table in others:
        await phone.join(table, "Zubin")
        await phone.send(table, "chat", text="call 09120000000")
    await phone.send(others[0], "leave")
    await others[1].do(0, "kick", member=3)
    await own.services.owner.close_room(others[2].code, "")
    assert b"Zubin" in stored_bytes(own)
    assert (await laptop.request("DELETE", "/api/me")).status_code == 204
    assert [word for word in (b"Zubin", b"09120000000") if word in stored_bytes(own)] == []
    assert await phone.me() == await laptop.me() == {"rooms": [], "devices": []}
    assert (await Device(api).submit(recovery)).status_code == 404


async def test_someone_erased_in_mid_match_leaves_a_bot_that_plays_on(http):
    table = await Table.open(http, TIGER, start=True)
    await table.do(1, "leave", erase=True)
    assert [seat["name"] for seat in (await table.play())["seats"]] == ["Sara", ""]


async def test_the_question_before_leaving_names_the_guests(web):
    table = await Table.open(web)
    for name in ("Child", "Grandma"):
        await table.do(1, "bring_guest", name=name)
    page = await web.get(f"/r/{table.code}?sheet=me", headers=table.headers(1))
    assert all("Child and Grandma" in text_of(page, question) for question in ("#leave-check", "#erase-check"))


async def test_only_the_host_deletes_the_group_and_its_tables_go_with_it(http):
    party = await Party.of(http, 3)
    side = await party.open_table([2, 3])
    assert refusal(await side.send(1, "delete_room")) == (403, "not_host")
    async with side.socket(1) as socket:
        await next_json(socket)
        await party.do(0, "delete_room")
        assert (await next_json(socket, lambda frame: "error" in frame))["error"]["code"] == "no_such_room"
    for table in (party, side):
        assert refusal(await http.get(table.path, headers=party.headers(0))) == (404, "no_such_room")
    assert await Device(http, party.cookies[1]).rooms() == {}
