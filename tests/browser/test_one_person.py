"""One person in three groups, from a messenger's browser to an erasure."""

import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import join, open_as, tap, until_live, until_ready

ANDROID = "Mozilla/5.0 (Linux; Android 13; SM-A536E{}) AppleWebKit/537.36 (KHTML, like Gecko) {} Mobile Safari/537.36"
MESSENGER = ANDROID.format("; wv", "Version/4.0 Chrome/120.0.0.0")
OWN_BROWSER = ANDROID.format("", "Chrome/120.0.0.0")
LAPTOP = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0"
NEW_PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1"


async def open_me(page, site):
    await page.goto(site.url)
    await tap(page, "#open-me")
    await expect(page.locator("#myself")).to_be_visible()
    await until_ready(page)


async def private_link(page, button):
    await tap(page, button)
    link = await page.text_content("#private-link")
    await expect(page.locator(".shares")).to_have_count(0)
    await tap(page, "#link-done")
    await expect(page.locator("#myself")).to_be_visible()
    return link


async def use_link(page, link, name, own_groups=0):
    await page.goto(link)
    await expect(page.locator("h1")).to_contain_text(name)
    await expect(page.locator("#merge li")).to_have_count(own_groups)
    if own_groups:
        await tap(page, "#agree")
    await tap(page, "#use-link")
    await expect(page.locator("#myself h1")).to_contain_text(name)
    await expect(page.locator("#your-rooms a")).to_have_count(3)


async def visit(page, table):
    await until_live(await open_as(page, table, None))


def stored_text(site):
    with closing(sqlite3.connect(site.database_url.removeprefix("sqlite:///"))) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        cells = [cell for name in tables for row in database.execute(f'SELECT * FROM "{name}"') for cell in row]
    return " ".join(cell.decode(errors="ignore") if isinstance(cell, bytes) else str(cell) for cell in cells)


@pytest.mark.parametrize(
    ("language", "size", "name"), [("fa", (360, 640), "فرنگیس"), ("en", (1280, 800), "Farangis")], ids=["fa", "en"]
)
async def test_a_messenger_her_own_browser_a_laptop_a_lost_phone_and_an_erasure(
    site, web, browsers, language, size, name
):
    browsers.expects("404")
    browsers.expects("401")
    messenger, phone, laptop, new_phone = [
        await browsers.page(language, size=size, user_agent=agent)
        for agent in (MESSENGER, OWN_BROWSER, LAPTOP, NEW_PHONE)
    ]
    cousins = await Table.open(web, TIGER, 1)
    office = await Table.open(web, CHEESE, 1, names=["Kian"], informer="blind")
    school = await Table.open(web, TIGER, 1, names=["نیما"])
    await cousins.do(0, "describe", title="Cousins")
    groups, words = (cousins, office, school), f"{name} 0912 555 0199"

    # Three invitations open in a messenger's own browser. After a first match she is offered a recovery link.
    for group in reversed(groups):
        await join(messenger, (await group.see(0))["invitation"], name)
    await tap(messenger, "#open-chat")
    await messenger.fill("#message", words)
    await messenger.keyboard.press("Enter")
    await expect(messenger.locator("#chat-lines")).to_contain_text(words)
    await messenger.keyboard.press("Escape")
    await cousins.do(0, "start")
    await cousins.do(0, "resign", match=1)
    await tap(messenger, "#no-recovery")
    await expect(messenger.locator("#recovery-offer")).to_be_hidden()

    # In her own browser she taps her face, and says yes in the messenger. That opens one group.
    await phone.goto((await cousins.see(0))["invitation"])
    await expect(phone.locator("#chat-lines li")).to_have_count(0)
    await tap(phone, "#been-here")
    await tap(phone, "#i-am-2")
    await expect(phone.locator("#own-claim")).to_contain_text(name)
    await tap(messenger, ".claim .approve")
    for page in (phone, messenger):
        await expect(page.locator("#doorway")).to_be_hidden()
        await expect(page.locator("#chat-lines")).to_contain_text(words)
    await open_me(phone, site)
    await expect(phone.locator("#your-rooms a")).to_have_count(1)

    # The Me page's link brings the other two, and works once.
    await open_me(messenger, site)
    await expect(messenger.locator("#devices li")).to_have_count(2)
    # The other browser has only one of her groups, so this one is offered no way to sign itself out.
    await expect(messenger.locator("#devices li").first.locator("summary")).to_have_count(0)
    await expect(messenger.locator("#devices")).not_to_contain_text("WebView")
    link = await private_link(messenger, "#add-device")
    await use_link(phone, link, name, own_groups=1)
    await expect(phone.locator("#devices li")).to_have_count(2)
    assert (await laptop.goto(link)).status == 404
    recovery = await private_link(phone, "#get-recovery")

    # A laptop joins in mid-match. The phone is told, and each of them makes a move.
    await office.do(0, "start")
    link = await private_link(phone, "#add-device")
    await visit(phone, office)
    await expect(phone.locator("#device-news")).to_be_hidden()
    await use_link(laptop, link, name)
    await tap(laptop, f"#your-rooms a[href$='{office.code}']")
    await expect(laptop.locator("#own-place")).to_contain_text(name)
    await expect(laptop.locator("#device-news")).to_be_hidden()
    await expect(phone.locator("#device-news")).to_be_in_viewport(ratio=1)
    await tap(phone, "#device-is-mine")
    await expect(phone.locator("#device-news")).to_be_hidden()
    for mover, other in ((laptop, phone), (phone, laptop)):
        await tap(mover, "#stay")
        await expect(other.locator("#own-choice")).to_be_visible()
        await office.move(0, "stay")

    # The phone is lost. The saved link brings everything to a new one, which signs the lost one out.
    await use_link(new_phone, recovery, name)
    await expect(new_phone.locator("#devices li")).to_have_count(4)
    lost = new_phone.locator("#devices li", has_text="Chrome · Android")
    await tap(new_phone, f"#{await lost.get_attribute('id')} summary")
    await tap(new_phone, "#devices [open] button")
    await expect(new_phone.locator("#renewed")).to_be_visible()
    assert await new_phone.text_content("#private-link") != recovery
    await tap(new_phone, "#link-done")
    await expect(new_phone.locator("#devices li")).to_have_count(3)
    await expect(phone.locator("#way-in")).to_be_visible()
    await expect(phone.locator("#own-place, [name=move]")).to_have_count(0)
    await expect(laptop.locator("#stay")).to_be_enabled()
    assert (await phone.goto(recovery)).status == 404
    await open_me(phone, site)
    await expect(phone.locator("#your-rooms, #devices")).to_have_count(0)

    # She erases herself. Her friends keep their matches.
    friend = await open_as(await browsers.page(language, size=size), cousins, 0)
    await expect(friend.locator("#chat-lines")).to_contain_text(words)
    assert words in stored_text(site)
    await tap(new_phone, "#erase-me")
    await expect(new_phone.locator("#going li")).to_have_count(3)
    await tap(new_phone, "#erase")
    await expect(new_phone.locator("#erased")).to_be_in_viewport()
    await expect(new_phone.locator("#gone")).to_contain_text("Cousins")
    await tap(new_phone, "#go-home")
    await expect(new_phone.locator("#with-friends")).to_be_visible()
    await expect(new_phone.locator("#your-rooms")).to_have_count(0)
    await tap(new_phone, "#with-friends")
    await expect(new_phone.locator("#name")).to_have_value("")
    await expect(laptop.locator("#way-in")).to_be_visible()
    await expect(laptop.locator("#own-place")).to_have_count(0)
    await expect(friend.locator("body")).not_to_contain_text(name)
    await tap(friend, "#replay")
    await expect(friend.locator("#replay-controls")).to_be_visible()
    await expect(friend.locator("body")).not_to_contain_text(name)
    await open_me(messenger, site)
    await expect(messenger.locator("#your-rooms, #devices")).to_have_count(0)
    assert name not in stored_text(site)
