"""One person on several devices."""

import asyncio

from app.store.parties.person_steps import DEVICES_A_PERSON, LINKS_A_PERSON
from scripts.harness.api import TIGER, Table, bearer, next_json, refusal, with_cookie
from scripts.harness.party import QUICK
from tests.support.devices import Device
from tests.web.pages.test_pages import text_of


async def test_one_link_brings_all_groups_and_both_devices_play_on_in_mid_match(http):
    table = await Table.open(http, start=True, informer="blind")
    phone, laptop = Device(http, table.cookies[0]), Device(http)
    other = await phone.create("Sara")
    link = await phone.link()
    for _ in range(2):
        assert "Are you Sara?" in text_of(await laptop.get(link), "h1")
    assert await laptop.rooms() == {}
    await laptop.submit(link)
    assert await laptop.rooms() == await phone.rooms() == {table.code: 1, other["code"]: 1}
    assert await laptop.see(table) == await phone.see(table) == await table.see(0)
    assert (await laptop.send(table, "move", match=1, turn=1, move="stay")).status_code == 200
    assert (await phone.see(table))["legal"] == []
    assert [one["current"] for one in (await laptop.me())["devices"]] == [False, True]
    assert (await Device(http).submit(link)).status_code == 404


async def test_of_many_who_use_one_link_at_once_one_gets_in(http):
    phone = Device(http, (await Table.open(http)).cookies[0])
    link = await phone.link()
    answers = await asyncio.gather(*(Device(http).submit(link) for _ in range(5)))
    assert sorted(answer.status_code for answer in answers) == [303, 404, 404, 404, 404]
    assert len((await phone.me())["devices"]) == 2


async def test_a_link_lasts_ten_minutes_and_a_recovery_link_until_the_next(own, api):
    phone = Device(api, (await Table.open(api)).cookies[0])
    short, kept = [(await phone.post("/api/me/links", keep=keep)).json() for keep in (False, True)]
    assert (short["expires_at"] > 0, kept["expires_at"]) == (True, None)
    await own.later(601)
    assert (await Device(api).submit(short["url"])).status_code == 404
    await own.later(1000 * 86400)
    for pasted in (kept["url"], kept["url"][:-32] + kept["url"][-32:].upper() + ")."):
        assert (await Device(api).submit(pasted)).status_code == 303
    assert (await Device(api).get("/r", code=f"my link: {kept['url']} ")).headers["location"] in kept["url"]
    await phone.link(keep=True)
    assert (await Device(api).submit(kept["url"])).status_code == 404


async def test_a_device_with_groups_is_warned_and_must_agree_and_two_records_become_one(http):
    table = await Table.open(http, players=3, start=True, **QUICK)
    first, second = (Device(http, cookie) for cookie in table.cookies[1:])
    own_group, link = await second.create("Maryam"), await first.link()
    assert own_group["code"] in text_of(await second.get(link), "#merge").replace(" ", "")
    assert (await second.submit(link)).status_code == 422
    assert (await second.submit(link, merge="yes")).status_code == 409
    assert own_group["code"] not in await first.rooms()
    await table.play()
    assert (await second.submit(link, merge="yes")).status_code == 303
    assert await first.rooms() == await second.rooms() == {table.code: 2, own_group["code"]: 1}
    assert [(await table.see(who))["member"] for who in (1, 2)] == [2, 2]
    standings = (await http.get(f"{table.path}/standings")).json()["standings"]
    assert sorted((one["member"], one["played"]) for one in standings) == [(1, 1), (2, 1)]


async def test_a_device_that_is_signed_out_is_a_stranger_with_its_tokens_sockets_and_links(http):
    table = await Table.open(http, start=True)
    lost = Device(http, table.cookies[0])
    new, links = await lost.added(), [await lost.link(), await lost.link(keep=True)]
    async with table.socket(0) as by_token, table.socket(headers=with_cookie(lost.cookie)) as by_cookie:
        assert (await Device(http, table.cookies[1]).sign_out(await lost.name())).status_code == 404
        assert (await new.sign_out(await lost.name())).status_code == 204
        for socket in (by_token, by_cookie):
            assert (await next_json(socket, lambda frame: frame["you"] is None))["view"]["players"][0]["mouse"] is None
    assert (await lost.me(), (await table.see(0))["member"]) == ({"rooms": [], "devices": []}, None)
    assert refusal(await table.send(0, "chat", text="hi")) == (403, "not_seated")
    assert [(await Device(http).submit(link)).status_code for link in links] == [404, 404]
    assert (await new.see(table))["you"] == 0


async def test_a_token_opens_nothing_of_its_person(web):
    table = await Table.open(web)
    assert (await web.get("/api/me", headers=bearer(table.tokens[0]))).json() == {"rooms": [], "devices": []}
    for method, path in (("POST", "/api/me/links"), ("DELETE", "/api/me"), ("POST", f"{table.path}/claims")):
        answer = await web.request(method, path, json={"member": 2}, headers=bearer(table.tokens[0]))
        assert refusal(answer) == (422, "invalid")


async def test_each_device_is_told_of_a_new_one_until_it_answers(web):
    table = await Table.open(web)
    phone = Device(web, table.cookies[0])
    laptop = await phone.added()
    for path in ("/", f"/r/{table.code}"):
        assert ['id="device-is-mine"' in (await one.get(path)).text for one in (phone, laptop)] == [True, False]
    await phone.submit("/me/told")
    assert 'id="device-is-mine"' not in (await phone.get(f"/r/{table.code}")).text


async def test_the_recovery_link_is_offered_once_friends_have_played_and_never_goes_into_chat(web):
    table = await Table.open(web, **QUICK)
    phone, page = Device(web, table.cookies[0]), f"/r/{table.code}"
    assert "get-recovery" not in (await phone.get(page)).text
    await table.do(0, "start")
    await table.play()
    assert "get-recovery" in (await phone.get(page)).text
    link = await phone.link(keep=True)
    assert "get-recovery" not in (await phone.get(page)).text
    assert refusal(await table.send(0, "chat", text=f"join us {link}")) == (422, "invalid")


async def test_devices_and_links_are_bounded_and_the_oldest_give_way(web):
    phone = Device(web, (await Table.open(web)).cookies[0])
    links = [await phone.link() for _ in range(LINKS_A_PERSON + 1)]
    assert sorted([(await Device(web).get(link)).status_code for link in links]) == [200] * LINKS_A_PERSON + [404]
    for _ in range(DEVICES_A_PERSON + 2):
        phone = await phone.added()
    assert len((await phone.me())["devices"]) == DEVICES_A_PERSON


async def test_a_new_name_and_face_reach_every_group_that_allows_them_and_the_next_one(web):
    first = await Table.open(web)
    phone = Device(web, first.cookies[0])
    second = await Table.open(web, cookie=phone.cookie, names=("Sara", "Roya"))
    changed = await phone.submit("/me/profile", name="Roya")
    assert "could not be changed: 1" in text_of(await phone.get(changed.headers["location"]), "#unchanged")
    await phone.submit("/me/profile", face=6)
    third = await Table.open(web, cookie=phone.cookie)
    selves = [(await table.see())["members"][0] for table in (first, second, third)]
    assert [(one["name"], one["face"]) for one in selves] == [("Roya", 6), ("Sara", 6), ("Sara", 6)]


async def test_a_claim_opens_one_group_and_its_member_sees_it_among_their_devices_and_can_end_it(http):
    table = await Table.open(http, start=True)
    phone, new = Device(http, table.cookies[1]), Device(http)
    await phone.create("Ali")
    asked = await new.claim(table, member=2)
    assert (asked.status_code, (await table.see(1))["claims"]) == (201, [{**asked.json(), "member": 2}])
    await table.do(1, "answer_claim", approve=True, **asked.json())
    assert (await new.rooms(), (await new.see(table))["you"], (await phone.see(table))["you"]) == (
        {table.code: 2},
        1,
        1,
    )
    assert len((await new.me())["devices"]) == 1
    (_, granted) = (await phone.me())["devices"]
    assert (await phone.sign_out(granted["device"])).status_code == 204
    assert (await new.see(table))["you"] is None


async def test_an_old_device_is_asked_even_at_a_shut_door_and_takes_its_seat_back(own, api):
    table = await Table.open(api)
    old, new = Device(api, table.cookies[1]), Device(api)
    await own.later(2 * 86400)
    await table.see(0)
    await table.do(0, "answer_claim", approve=True, **(await new.claim(table, name="علي")).json())
    assert ((await new.see(table))["member"], (await table.see(1))["member"]) == (2, None)
    assert refusal(await new.send(table, "leave", erase=True)) == (403, "not_host")
    await own.later(3600)
    assert "Was that you?" in text_of(await old.get(f"/r/{table.code}"), "#shut-door")
    assert (await old.post(f"{table.path}/return", was_me=False)).status_code == 204
    assert ((await table.see(1))["member"], (await new.see(table))["member"]) == (2, None)


async def test_someone_who_came_in_under_a_second_name_is_offered_the_faces_and_ends_up_as_one(web):
    table = await Table.open(web)
    second = Device(web)
    await second.join(table, "Ali 2")
    assert f"/r/{table.code}/back" in (await second.get(f"/r/{table.code}")).text
    assert text_of(await second.get(f"/r/{table.code}/back"), ".tiles").split() == ["Sara", "علی"]
    await second.claim(table, member=1)
    assert (await second.request("DELETE", f"{table.path}/claims")).status_code == 204
    assert (await table.see(0))["claims"] == []
    await table.do(1, "answer_claim", approve=True, **(await second.claim(table, member=2)).json())
    assert [one["member"] for one in (await second.see(table))["members"]] == [1, 2]


async def test_after_a_move_a_match_that_is_paused_on_my_turn_or_has_just_become_mine_is_offered(web):
    first = await Table.open(web, start=True, informer="blind", turn_seconds=86400)
    phone = Device(web, first.cookies[0])
    paused = await Table.open(web, start=True, cookie=phone.cookie, informer="blind", turn_seconds=86400)
    await paused.do(0, "pause")
    later = await Table.open(web, TIGER, cookie=phone.cookie, turn_seconds=86400)
    assert "Another match is waiting" in text_of(await phone.get(f"/r/{first.code}"), "#next-match")
    await later.do(0, "start")
    while (await later.see())["awaited"] != [0]:
        await later.move(1, (await later.see(1))["legal"][0])
    move = {"type": "move", "match": 1, "turn": 1, "move": "stay"}
    answer = await web.post(f"/r/{first.code}/do", data=move, headers={**with_cookie(phone.cookie), "HX-Request": "1"})
    assert text_of(answer, "#next-match") == "2 more matches are waiting for you"
    assert (await phone.get("/next", after=first.code)).headers["location"] == f"/r/{later.code}"
