"""The two ways in take a few taps, and no scrolling on a small phone."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import Table
from scripts.harness.browser import tap, until_live


async def tap_unscrolled(page, selector):
    await expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    await tap(page, selector)


@pytest.mark.parametrize(("language", "cdn"), [("en", "refused"), ("fa", "served")])
async def test_three_taps_share_an_invitation_and_two_take_a_seat(site, web, browsers, language, cdn):
    host, guest = [await browsers.page(language, cdn, size=(360, 640)) for _ in range(2)]
    await host.add_init_script("navigator.share = async (what) => { window.shared = what.url }")
    await host.goto(site.url)
    await tap_unscrolled(host, "#with-friends")
    await expect(host.locator("#name")).to_be_focused()
    await host.keyboard.type("Sara")
    await tap_unscrolled(host, "#create")
    await until_live(host)
    await tap_unscrolled(host, "#invite")

    await guest.goto(await host.evaluate("shared"))
    await tap_unscrolled(guest, "#name")
    await guest.keyboard.type("Ali")
    await tap_unscrolled(guest, "#come-in")
    await expect(guest.locator(".chair.mine")).to_contain_text("Ali")
    await expect(guest.locator(".chair.mine")).to_be_in_viewport(ratio=1)
    await expect(host.locator("#start")).to_be_in_viewport(ratio=1)
    assert [seat["name"] for seat in (await Table(web, host.url[-9:]).see())["seats"]] == ["Sara", "Ali"]
