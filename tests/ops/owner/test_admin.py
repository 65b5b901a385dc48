"""The owner's page."""

import itertools
import json

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import Table, client, eventually, refusal
from scripts.harness.browser import forget_last_tap, open_as, until_live
from scripts.harness.party import Party
from scripts.harness.server import Server, run

pytestmark = pytest.mark.xdist_group("admin")

PASSWORD = "کلید-of-the-house"
_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def own(postgres):
    with Server(postgres.new_database(), admin_password=PASSWORD, trusted_proxies="127.0.0.1") as server:
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url, headers={"X-Forwarded-For": next(_addresses)}) as http:
        yield http


@pytest.fixture
async def owner(own):
    async with client(own.url, follow_redirects=True) as http:
        assert (await http.post("/admin", data={"password": f"{PASSWORD} "})).is_success
        yield http


async def shown(owner, selector, **query):
    found = LexborHTMLParser((await owner.get("/admin", params=query)).text).css_first(selector)
    return " ".join(found.text(separator=" ").split())


async def test_with_no_password_set_there_is_no_page(web):
    assert [(await web.request(method, "/admin")).status_code for method in ("GET", "POST")] == [404, 404]


async def test_nothing_is_shown_or_done_without_the_password_or_from_another_site(api, owner):
    table = await Table.open(api)
    deletion = {"do": "delete", "code": table.code}
    assert table.code not in (await api.get("/admin")).text
    assert (await api.post("/admin", data=deletion)).status_code == 403
    assert (await owner.post("/admin", data=deletion, headers={"Origin": "http://other.test"})).status_code == 403
    stolen = {"Cookie": f"dorehami_owner={owner.cookies['dorehami_owner']}"}
    await owner.post("/admin", data={"do": "sign_out"})
    assert (await api.post("/admin", data=deletion, headers=stolen)).status_code == 403
    await table.see()


async def test_wrong_passwords_are_limited_and_logged(own, api):
    answers = [await api.post("/admin", data={"password": "guess-me"}) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [403] * 10 + [429]
    assert (await api.post("/admin", data={"password": PASSWORD})).status_code == 429
    assert own.log.count(f'"{api.headers["X-Forwarded-For"]}"') == 10
    assert "guess-me" not in own.log


async def test_it_shows_use_space_backups_and_damage(own, api, owner, postgres, tmp_path):
    table, hurt = await Table.open(api, start=True), await Table.open(api)
    await table.play()
    assert "No backup has been taken" in await shown(owner, "#last-backup")
    postgres.sql(f"UPDATE rooms SET lobby = '' WHERE code = '{hurt.code}'", own.database_url)
    await run(own.database_url, "backup", tmp_path / "backup")
    assert "Last backup" in await shown(owner, "#last-backup")
    assert hurt.code in await shown(owner, "#damaged")
    assert "damaged" in await shown(owner, f"#room-{hurt.code}", code=hurt.code)
    assert int((await shown(owner, "#bytes-used")).split()[0]) > 1

    async def has_counted_them():
        return int((await shown(owner, "#people-online b")).replace(",", "")) >= 4

    await eventually(has_counted_them)
    new_rooms, matches, people, rooms = map(int, (await shown(owner, "#weeks tbody tr")).split()[2:])
    assert (new_rooms >= 2, matches, people >= 4, rooms >= 2) == (True, 1, True, True)


async def test_two_rooms_with_different_deals_names_and_chat_look_the_same(api, owner):
    cards = set()
    for names in (("Sara", "Ali"), ("Nima", "Roya")):
        table = await Table.open(api, start=True, names=names)
        await table.do(0, "chat", text=f"{names[0]} whispers")
        await table.do(0, "describe", title=f"{names[0]}'s friends")
        await table.tip()
        page = (await owner.get("/admin", params={"code": table.code})).text
        assert not [word for word in (*names, "whispers", (await table.see())["commitment"]) if word in page]
        card = LexborHTMLParser(page).css_first(f"#room-{table.code}")
        card.strip_tags(["time", "bdi"])
        cards.add(card.html.replace(table.code, ""))
    assert len(cards) == 1


async def test_on_a_phone_the_owner_posts_a_notice_finds_a_party_closes_it_and_deletes_it(own, api, browsers):
    party = await Party.of(api, 3)
    table = await party.open_table([2, 3])
    player, page = await open_as(await browsers.page(), party, 0), await browsers.page("fa", size=(360, 640))
    await until_live(player)
    await page.goto(f"{own.url}/admin")
    await page.fill("#password", PASSWORD)
    await page.click("#sign-in button")
    await page.fill("#notice-text", "<b>Back at nine</b>")
    await page.click("#show-notice")
    await expect(player.locator("#site-notice")).to_have_text("<b>Back at nine</b>")
    assert "Back at nine" in (await api.get("/rules/cheese-thief")).text
    await page.click("#take-down")
    await expect(player.locator("#site-notice")).to_be_hidden()
    await player.context.close()

    for deed, sentence in (("close", "This room has been closed"), ("delete", "No room has this code")):
        await page.fill("#code", f"{own.url}/r/{party.code}.")
        await page.click("#find")
        await page.wait_for_url("**/admin?code=*")
        await page.click(f"#{deed}-{party.code} summary")
        assert not (await Axe().run(page)).response["violations"]
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await forget_last_tap(page)
        await page.click(f"#{deed}-{party.code} button")
        await expect(page.locator("#done")).to_be_visible()
        answer = await api.get(table.path)
        assert (refusal(answer), sentence in answer.text) == ((404, "no_such_room"), True)
    logged = [json.loads(line) for line in own.log.splitlines()[2:]]
    deeds = [line["message"] for line in logged if line.get("room") == party.code and "owner" in line["message"]]
    assert deeds == ["the owner closed a room", "the owner deleted a room"]
