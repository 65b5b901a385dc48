"""Asking for one's seat, finding the door shut, and leaving."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from scripts.harness.api import Table, client, eventually
from scripts.harness.browser import join, mark, open_as, tap, until_live
from scripts.harness.server import GONE_FOR_GOOD
from tests.support.devices import Device
from tests.support.in_process import with_movable_clock

with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])


@asynccontextmanager
async def movable_site(folder):
    async with with_movable_clock(f"sqlite:///{folder}/site.db") as site, client(site.url) as http:
        yield site, http
        GONE_FOR_GOOD.add(f":{site.port}/")


@pytest.fixture
async def movable(tmp_path):
    async with movable_site(tmp_path) as running:
        yield running


async def until_shut(site, table):
    async def is_shut():
        await site.later(86_401)
        return (await Device(table.http).get(table.path)).status_code == 403

    await eventually(is_shut)


async def give_away(table, who):
    """On the host's word, another browser gets the seat of someone who is away."""
    other = Device(table.http)
    number = (await other.claim(table, member=who + 1)).json()["claim"]
    await table.do(0, "answer_claim", claim=number, approve=True)
    return other


@with_and_without_script
async def test_in_a_locked_room_enter_sends_the_request_and_it_can_be_taken_back(web, browsers, script):
    table = await Table.open(web)
    await table.do(0, "set_options", locked=True)
    owner = await open_as(await browsers.page(), table, 1)
    page = await open_as(await browsers.page(java_script_enabled=script), table, None)
    await page.fill("#name", "علی")
    await page.keyboard.press("Enter")
    await expect(page.locator("#own-claim")).to_contain_text("We have asked for the seat of")
    await expect(owner.locator(".claim")).to_contain_text("Another browser says that it is you.")
    await page.click("#withdraw")
    await expect(page.locator("#thats-me")).to_be_visible()
    await expect(owner.locator(".claim")).to_have_count(0)
    assert (await table.see(1))["claims"] == []


async def test_someone_under_a_second_name_can_ask_and_play_again_does_not_lose_the_request(site, web, browsers):
    table, page = await Table.open(web, start=True), await browsers.page()
    await table.play()
    await join(page, f"{site.url}/r/{table.code}", "Ali again")
    await tap(page, "#open-me", "#other-name", "#i-am-2")
    await expect(page.locator("#own-claim")).to_be_visible()
    await table.do(0, "rematch", match=1)
    await tap(await open_as(await browsers.page(), table, 1), ".claim .approve")
    await expect(page.locator(".chair.mine")).to_contain_text("علی")
    assert [member["name"] for member in (await table.see(0))["members"]] == ["Sara", "علی"]


@pytest.mark.parametrize(("answer", "others_seat"), [("#keep-both", 1), ("#take-seat-back", None)])
async def test_a_browser_that_was_replaced_on_a_friends_word_is_asked_about_it(movable, browsers, answer, others_seat):
    site, web = movable
    table = await Table.open(web)
    await site.later(120)
    other = await give_away(table, who=1)
    page = await open_as(await browsers.page(), table, 1)
    await expect(page.locator("#was-that-you")).to_contain_text("Was that you?")
    await tap(page, answer)
    await expect(page.locator(".chair.mine")).to_contain_text("علی")
    assert (await other.see(table))["you"] == others_seat


async def test_a_shut_door_says_how_to_get_in_and_the_invitation_opens_it(movable, browsers):
    browsers.expects("403")
    site, web = movable
    table, page = await Table.open(web), await browsers.page()
    invitation = (await table.see(0))["invitation"]
    await table.do(0, "kick", member=2)
    await until_shut(site, table)
    removed = await open_as(await browsers.page(), table, 1)
    await expect(removed.locator("#shut-door")).to_contain_text("Only they can let you back in.")
    await expect(removed.locator("#shut-door")).not_to_contain_text("invitation")

    await open_as(page, table, None)
    await expect(page.locator("#shut-door")).to_contain_text("Ask a friend there for the invitation link.")
    await expect(page.locator("body")).not_to_contain_text("Sara")
    await page.fill("#name", "Roya")
    await page.keyboard.press("Enter")
    await expect(page.locator("#own-claim")).to_contain_text("If that name has a seat here")
    await tap(page, "#withdraw")
    await expect(page.locator("#ask-back")).to_be_visible()
    await join(page, invitation, "Roya")
    await expect(page.locator(".chair.mine")).to_contain_text("Roya")


async def test_someone_who_asks_at_a_shut_door_is_let_in_with_no_tap(movable, browsers):
    browsers.expects("403")
    site, web = movable
    table = await Table.open(web)
    await table.do(0, "set_options", locked=True)
    await until_shut(site, table)
    page = await open_as(await browsers.page(), table, None)
    await page.fill("#name", "علی")
    await tap(page, "#ask-back")
    await expect(page.locator("#shut-door #own-claim")).to_be_visible()
    was_reloaded = await mark(page)
    for _ in range(2):
        await page.wait_for_event("request", lambda request: request.resource_type == "fetch")
    assert not await was_reloaded()
    await table.do(1, "answer_claim", claim=(await table.see(1))["claims"][0]["claim"], approve=True)
    await expect(page.locator(".chair.mine")).to_contain_text("علی")


async def test_the_question_before_leaving_names_the_guests_who_go_too(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page(), table, 1)
    await until_live(page)
    for name in ("Nana", "Baba"):
        await table.do(1, "bring_guest", name=name)
    await tap(page, "#open-me", "#leaving > summary")
    for question in ("#erase-check", "#leave-check"):
        await tap(page, f"{question} summary")
        await expect(page.locator(f"{question} p")).to_contain_text("Your guests go with you: Nana and Baba.")
    await tap(page, "#leave")
    await table.until(lambda room: [member["name"] for member in room["members"]] == ["Sara"])
