"""People who play on another member's phone."""

import re

import pytest

from scripts.harness.api import CHEESE, TIGER, Table, post_form, refusal, with_cookie
from scripts.harness.party import QUICK, Party


async def with_guests(web, *names, **settings):
    table = await Table.open(web, **settings)
    for name in names:
        await table.do(1, "bring_guest", name=name)
    return table


async def acting(table, who, member, kind, **fields):
    return await table.http.post(
        f"{table.path}/commands?as={member}", json={"type": kind, **fields}, headers=table.headers(who)
    )


async def test_only_their_bringer_speaks_for_a_guest_who_has_a_place_in_the_standings(web):
    table = await with_guests(web, "Nana", **QUICK)
    await table.do(0, "start")
    room = await table.see(1)
    assert (room["you"], room["guests"]) == (1, [{"member": 3, "brought_by": 2}])
    for who, member in ((0, 3), (1, 1), (1, "x"), (None, 3)):
        assert refusal(await acting(table, who, member, "move", match=1, turn=1, move="stay")) == (403, "not_seated")
        assert (await web.get(f"{table.path}?as={member}", headers=table.headers(who))).json()["you"] is None
    while not (room := await table.see())["result"]:
        for seat in room["awaited"]:
            await acting(
                table, min(seat, 1), seat + 1, "move", match=1, turn=room["turn"], move=("steal", "stay")[seat == 2]
            )
    assert {one["name"] for one in (await web.get(f"{table.path}/standings")).json()["standings"]} == {
        "Sara",
        "علی",
        "Nana",
    }


async def test_muting_and_removing_the_bringer_do_the_same_to_their_guests(web):
    table = await with_guests(web, "Nana", "Pesar")
    assert refusal(await table.send(0, "make_host", member=3)) == (422, "invalid")
    await acting(table, 1, 3, "chat", text="hello")
    await table.do(0, "mute", member=2, muted=True)
    assert refusal(await acting(table, 1, 3, "chat", text="again")) == (403, "muted")
    await table.do(0, "start")
    await table.do(0, "kick", member=2)
    room = await table.see(0)
    assert (len(room["members"]), room["stand_ins"], room["chat"]) == (1, [1, 2, 3], [])


async def test_a_guest_moves_to_a_phone_of_their_own_but_never_into_their_bringers(web):
    table = await with_guests(web, "Nana")
    await table.do(0, "start")
    made = await web.post(f"/r/{table.code}/pass", data={"member": 3}, headers=table.headers(1), follow_redirects=True)
    link, own = re.findall(r'id="pass-link"[^>]*>([^<]+)', made.text)[0], with_cookie("g" * 43)
    assert (await web.post(link, headers=with_cookie(table.cookies[1]))).status_code == 409
    await web.post(link, headers=own)
    room = (await web.get(table.path, headers=own)).json()
    assert (room["you"], room["guests"]) == (2, [])
    assert (await web.get(f"{table.path}?as=3", headers=table.headers(1))).json()["you"] is None


async def test_a_phone_holds_six_and_a_split_keeps_them_at_one_table(web):
    party = await Party.of(web, 6)
    for number in range(5):
        await party.do(3, "bring_guest", name=f"Child {number}")
    assert refusal(await party.send(3, "bring_guest", name="One more")) == (409, "room_full")
    await party.split()
    assert {4, 7, 8, 9, 10, 11} in [set(table["members"]) for table in (await party.see())["tables"]]


@pytest.mark.parametrize(
    ("game", "names", "named"),
    [(CHEESE, ["Sara", " "], "at least 2"), (CHEESE, ["Sara", "sara "], "same name"), (TIGER, "abc", "at most 2")],
)
async def test_starting_on_one_phone_names_what_is_wrong_and_keeps_what_was_typed(web, game, names, named):
    answer = await post_form(
        web, "/one-phone", data={"game": game, **{f"name-{n}": name for n, name in enumerate(names, 1)}}
    )
    assert (answer.status_code, named in answer.text, f'value="{names[1]}"' in answer.text) == (409, True, True)


async def test_with_no_script_a_post_shows_one_side_and_a_reload_none(web):
    page = await post_form(
        web, "/one-phone", data={"game": TIGER, "name-1": "Sara", "name-2": "Nana"}, follow_redirects=True
    )
    facing = re.search(r'name="facing" value="([^"]+)', page.text)[1]
    side = await web.post(f"{page.url}/face", data={"facing": facing})
    assert ('name="move_end"' in side.text, side.headers["cache-control"]) == (True, "no-store")
    assert 'name="move_end"' not in (await web.get(f"{page.url}?facing={facing}")).text
    move = {"type": "move", "match": 1, "turn": 1, "move": "place 1 red", "as": facing.partition("-")[0]}
    assert (await web.post(f"{page.url}/do", data=move)).status_code == 303
    assert 'name="move_end"' not in (await web.post(f"{page.url}/face", data={"facing": facing})).text


async def test_a_bringer_who_only_watches_speaks_at_their_guests_table_and_takes_their_seat_back(web):
    table = await with_guests(web, "Nana", **QUICK)
    cookie = with_cookie(table.cookies[1])
    await table.do(1, "stand")
    await table.do(0, "start")
    await table.do(1, "chat", text="Nana says hello")
    await table.do(1, "stand_in", seat=1)
    page = (await web.get(f"/r/{table.code}?sheet=me", headers=cookie)).text
    assert ('id="take-back-for"' in page, 'id="resign-3"' in page, len((await table.see(0))["chat"])) == (True, True, 1)


async def test_a_guests_slow_table_is_listed_for_their_bringer_and_guards_the_bringers_seat_too(web):
    party = await Party.of(web, 2)
    await party.do(1, "bring_guest", name="Nana")
    table = await party.open_table([1, 3], turn_seconds=86400, informer="blind")
    await table.do(0, "start")
    cookie = with_cookie(party.cookies[1])
    assert (await web.get("/next", headers=cookie)).headers["location"] == f"/r/{table.code}"
    assert f'data-known="{table.code}-1.' in (await web.get(f"/r/{table.code}?look", headers=cookie)).text
    await web.post(f"/r/{party.code}/join", data={"name": "Ali", "claim": 1}, headers=with_cookie("c" * 43))
    assert "can say yes only from" in (await web.get(f"/r/{party.code}", headers=with_cookie("c" * 43))).text


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("set_options", {"spectators": False}), ("set_options", {"locked": True}), ("mute", {"member": 2, "muted": True})],
)
async def test_a_guest_is_offered_only_to_someone_who_could_bring_one(web, kind, fields):
    table = await Table.open(web, start=True)

    async def is_offered():
        return 'id="guest-name"' in (await web.get(f"/r/{table.code}?sheet=me", headers=table.headers(1))).text

    assert await is_offered()
    await table.do(0, kind, **fields)
    assert (await table.send(1, "bring_guest", name="Nana")).is_error
    assert not await is_offered()
