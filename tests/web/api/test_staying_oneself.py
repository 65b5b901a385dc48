"""Nobody loses who they are: to a cookie, a limit, a replaced device, or a link that joins two people."""

import asyncio

import pytest

from app.store.parties.person_steps import DEVICES_A_PERSON
from scripts.harness.api import TIGER, Table, refusal
from scripts.harness.party import Party
from tests.support.devices import Browser, Device
from tests.web.api.test_people_meeting import approve
from tests.web.pages.test_pages import text_of


@pytest.mark.parametrize("path", ["/", "/me", "/nothing", "/r/{code}", "/r/{code}/group", "/me/private/" + "0" * 32])
async def test_a_page_that_is_loaded_without_the_cookie_replaces_no_identity(web, path):
    table = await Table.open(web)
    phone = Browser(web, table.cookies[0])
    phone.keep_cookies_of(await web.get(path.format(code=table.code)))
    await phone.follow(f"/r/{table.code}/do", type="chat", text="still me")
    assert (phone.jar["dorehami"], await phone.rooms()) == (table.cookies[0], {table.code: 1})


async def test_an_offered_cookie_becomes_the_browsers_with_its_first_post_and_with_no_other_sites(web):
    table, new = await Table.open(web), Browser(web)
    new.jar.clear()
    await new.get(f"/r/{table.code}")
    (offered,) = new.jar.values()
    foreign = {"Cookie": f"dorehami_new={offered}", "Origin": "https://other.test"}
    assert "set-cookie" not in (await web.post(f"/r/{table.code}/join", data={"name": "X"}, headers=foreign)).headers
    first, second = await asyncio.gather(new.join(table, "Roya"), new.join(table, "Roya"))
    assert (first.json(), new.jar) == (second.json(), {"dorehami": offered})


async def test_a_recovery_link_outlasts_the_limit_on_devices(http):
    table = await Table.open(http)
    recovery = await Device(http, table.cookies[0]).link(keep=True)
    for _ in range(DEVICES_A_PERSON + 5):
        assert (await (new := Device(http)).submit(recovery)).status_code == 303
    assert (await new.rooms(), len((await new.me())["devices"])) == ({table.code: 1}, DEVICES_A_PERSON)
    assert "Are you Sara?" in text_of(await Device(http).get(recovery), "h1")


async def test_signing_out_a_device_that_made_or_used_the_recovery_link_hands_over_a_new_one(http):
    table = await Table.open(http)
    lost, new, borrowed = Device(http, table.cookies[0]), Browser(http), Device(http)
    await new.submit(first := await lost.link(keep=True))
    second = text_of(await new.follow("/me/sign-out", device=await lost.name()), "#private-link")
    assert [(await borrowed.submit(link)).status_code for link in (first, second)] == [404, 303]
    third = text_of(await new.follow("/me/sign-out", device=await borrowed.name()), "#private-link")
    assert "that made or used it is signed out" in text_of(await borrowed.submit(second), "h1")
    laptop = await new.added()
    assert (await new.submit("/me/sign-out", device=await laptop.name())).headers["location"] == "/me"
    assert (await Device(http).submit(third)).status_code == 303


@pytest.mark.parametrize("by_page", [True, False])
async def test_a_device_that_signs_itself_out_or_a_program_is_handed_none(web, by_page):
    phone, borrowed = Device(web, (await Table.open(web)).cookies[0]), Browser(web)
    await borrowed.submit(recovery := await phone.link(keep=True))
    name = await borrowed.name()
    await (borrowed.submit("/me/sign-out", device=name) if by_page else phone.sign_out(name))
    assert "dorehami_link" not in borrowed.jar
    assert (await borrowed.submit(recovery)).status_code == 404
    assert "no recovery link that works" in text_of(await phone.get("/me"), "#no-recovery-yet")


async def test_a_replaced_device_finds_its_group_at_home_and_can_take_no_other_name_until_it_answers(own, api):
    table = await Table.open(api, players=3)
    old, new, third = Device(api, table.cookies[1]), Device(api), Device(api, table.cookies[2])
    await table.do(0, "describe", title="Cousins")
    await own.later(120)
    await approve(table, 0, await new.claim(table, member=2))
    for path in ("/", "/me"):
        assert text_of(await old.get(path), f"#replaced-{table.code}").startswith("Cousins")
        assert "Was that you?" in text_of(await old.get(path), f"#replaced-{table.code}")
    by_token = await api.post(f"{table.path}/join", json={"name": "Anew"}, headers=table.headers(1))
    for answer in (await old.join(table, "Anew"), by_token, await old.claim(table, member=3)):
        assert refusal(answer) == (409, "still_here")
    assert (await old.submit(await third.link(), merge="yes")).status_code == 409
    await old.post(f"{table.path}/return", was_me=False)
    assert ((await old.join(table, "Anew")).json()["member"], "replaced-" in (await old.get("/")).text) == (2, False)


async def test_two_who_open_each_others_links_at_once_both_succeed(http):
    for _ in range(5):
        people = [Device(http), Device(http)]
        codes = {(await one.create("Sara"))["code"]: 1 for one in people}
        links = [await one.link() for one in reversed(people)]
        answers = await asyncio.gather(
            *(one.submit(link, merge="yes") for one, link in zip(people, links, strict=True))
        )
        assert [answer.status_code for answer in answers] == [303, 303]
        assert [await one.rooms() for one in people] == [codes, codes]


async def test_a_link_that_a_nights_deal_overtakes_changes_nothing_and_still_works(own, api):
    first, party = await Table.open(api), await Party.of(api, 2)
    phone, laptop = (Device(api, cookie) for cookie in party.cookies)
    for device, name in ((phone, "Phone"), (laptop, "Laptop")):
        await device.join(first, name)
    link, writer = await phone.link(), own.services._writes.writer

    async def after_a_deal(*change, commit=writer.commit_for):
        writer.commit_for = commit
        await party.start_night([TIGER])
        return await commit(*change)

    writer.commit_for, before = after_a_deal, await first.see()
    assert (await laptop.submit(link, merge="yes")).status_code == 409
    assert (await first.see(), len((await phone.me())["devices"])) == (before, 1)
    await (await party.tables())[0].do(0, "resign", match=1)
    assert (await laptop.submit(link, merge="yes")).status_code == 303


@pytest.mark.parametrize("maker", [0, 1])
async def test_two_names_that_become_one_keep_the_latest_answer(web, maker):
    table = await Table.open(web)
    await table.do(0, "describe", next_night=1_900_000_000_000)
    for who, answer in ((1, "no"), (0, "yes"), (1, "no")):
        await table.do(who, "rsvp", answer=answer)
    devices = [Device(web, cookie) for cookie in table.cookies]
    await devices[1 - maker].submit(await devices[maker].link(), merge="yes")
    assert [one["answer"] for one in (await table.see(0))["rsvps"]] == ["no"]


@pytest.mark.parametrize("laptop_resigns", [False, True])
@pytest.mark.parametrize("maker", [0, 1])
async def test_two_people_who_become_one_keep_the_deal_that_was_played_out(web, maker, laptop_resigns):
    devices = phone, _ = Device(web), Device(web)
    played, opened = [(await one.post("/api/daily", game=TIGER, name="Sara")).json() for one in devices]
    table = Table(web, played["code"], [played["token"]])
    while not (room := await table.until(lambda room: room["legal"] or room["result"], 0))["result"]:
        await table.move(0, room["legal"][-1])
    if laptop_resigns:
        await Table(web, opened["code"], [opened["token"]]).do(0, "resign", match=1)
    assert (await devices[1 - maker].submit(await devices[maker].link())).status_code == 303
    assert (await phone.post("/api/daily", game=TIGER, name="Sara")).json()["code"] == played["code"]


async def test_answering_a_prompt_changes_no_group(own, api):
    phone = Device(api, (await Table.open(api)).cookies[0])
    await phone.added()

    async def versions():
        return [(await own.services._cache.current(code)).party.version for code in await phone.rooms()]

    before = await versions()
    for prompt in ("new_device", "recovery"):
        await phone.submit("/me/told", of=prompt)
    await phone.link(keep=True)
    assert await versions() == before


async def test_no_kind_of_private_link_can_be_sent_to_the_others(web):
    table = await Table.open(web)
    await table.do(0, "bring_guest", name="Nana")
    host = Browser(web, table.cookies[0])
    links = [text_of(await host.follow(f"/r/{table.code}/pass", member=3), "#pass-link"), await host.link()]
    for link in [*links, *(f"https://l.test/?u={one.replace('/', '%2F')}" for one in links)]:
        pasted = link.replace("http:", "https:")
        for kind, field in (("chat", "text"), ("announce", "text"), ("describe", "call")):
            refused = await table.send(0, kind, **{field: pasted[:-20] + "\u200f\x07\u3164" + pasted[-20:]})
            assert (refused.status_code, "private link" in refused.text) == (422, True)
    for harmless in ((await table.see(0))["invitation"], "https://ski.test/pass/winter-season-family-ticket-prices"):
        await table.do(0, "chat", text=harmless)


async def test_news_of_a_device_goes_when_the_last_new_one_is_signed_out(http):
    table = await Table.open(http)
    phone = Device(http, table.cookies[0])
    for name, is_still_news in zip([await (await phone.added()).name() for _ in range(2)], (True, False), strict=True):
        await phone.sign_out(name)
        assert ('id="device-is-mine"' in (await phone.get(f"/r/{table.code}")).text) == is_still_news


async def test_in_a_slow_match_of_two_whoever_asks_is_told_only_of_ways_that_exist(own, api):
    table, new = await Table.open(api, TIGER, start=True, turn_seconds=86400), Device(api)
    await own.later(120)
    await table.see(0)
    asked = await new.claim(table, member=2)
    await own.later(86400 // 4)
    await approve(table, 0, asked)
    told = text_of(await new.get(f"/r/{table.code}"), "#own-claim")
    assert ("when the match ends" in told, "recovery link" in told, "two of" in told) == (True, True, False)


async def test_a_daily_deal_that_is_begun_as_two_people_become_one_is_theirs(own, api):
    phone, laptop, writer = Device(api), Device(api), own.services._writes.writer
    link = await phone.link()

    async def after_the_link(*change, commit=writer.commit_for):
        writer.commit_for = commit
        assert (await laptop.submit(link)).status_code == 303
        return await commit(*change)

    writer.commit_for = after_the_link
    begun = [(await one.post("/api/daily", game=TIGER, name="Sara")).json()["code"] for one in (laptop, phone)]
    assert (len(set(begun)), len((await phone.me())["devices"])) == (1, 2)
