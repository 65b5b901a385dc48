"""What pages tell people at the door, in the lobby and afterwards."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import TIGER, Table, client, post_form, with_cookie
from tests.web.pages.test_pages import text_of


async def page_of(table, who, path=""):
    return await table.http.get(f"/r/{table.code}{path}", headers=table.headers(who))


async def test_a_door_gives_the_true_reason_each_time(web):
    table = await Table.open(web, TIGER)
    await table.join("Unwanted", watch=True)
    await table.do(0, "kick", member=3)
    assert "make a new invitation and lock" in text_of(await page_of(table, 0), "#news")
    assert "make a new invitation and lock" not in text_of(await page_of(table, 1), "#news")
    await table.do(0, "start")
    await table.play()
    await table.do(0, "rematch", match=1)
    for command, fields, reason in (
        ("set_options", {"spectators": False}, "The table is full, and the host allows no spectators"),
        ("start", {}, "A match is under way, and the host allows no spectators"),
        ("set_options", {"locked": True}, "The host allows no spectators, and has locked the room"),
    ):
        await table.do(0, command, **fields)
        door, removed = [text_of(await page_of(table, who), "#doorway") for who in (None, 2)]
        assert (reason in door, "type your name" in door) == (True, True)
        assert ("The host has removed you" in removed, "type your name" in removed) == (True, False)


async def test_barring_spectators_offers_to_remove_those_who_watch_and_a_tv_says_why_it_stopped(web):
    table = await Table.open(web)
    await table.join("Watcher", watch=True)
    await table.do(0, "set_options", spectators=False)
    hosts = await page_of(table, 0, "?sheet=host")
    assert "has not joined" in text_of(hosts, "#option-spectators")
    assert "Watcher" in text_of(hosts, "#barred-watchers")
    assert "Sara" in text_of(await page_of(table, 1, "/tv"), "#seating")
    assert "closed this room to spectators" in text_of(await page_of(table, None, "/tv"), "#stage")
    await table.do(0, "set_options", locked=True)
    assert not LexborHTMLParser((await page_of(table, 1, "/tv")).text).css(".qr")


async def test_words_outlast_reactions_on_the_page_and_the_snapshot_keeps_the_newest_fifty(web):
    table = await Table.open(web)
    await table.do(0, "chat", text="see you at nine")
    for _ in range(60):
        await table.do(1, "react", reaction="laugh")
    assert "see you at nine" in text_of(await page_of(table, 0), "#chat-lines")
    assert [line["reaction"] for line in (await table.see(0))["chat"]] == ["laugh"] * 50


async def test_everyone_sees_what_differs_from_the_sheet_and_that_a_preset_reset_it(web):
    table = await Table.open(web, informer="blind")
    assert "Who sees the card? Nobody" in text_of(await page_of(table, 1, "?sheet=rules"), "#differences")
    preset = {"type": "configure", "game": "cheese-thief", "preset": "lively"}
    await web.post(f"/r/{table.code}/do", data=preset, headers=table.headers(0))
    guests = await page_of(table, 1, "?sheet=rules")
    assert "Who sees the card? Only the informer" in text_of(guests, "#news")
    assert re.fullmatch(r"Different[^?]+\? As much cheese[^?]+\? Out of the game", text_of(guests, "#differences"))


async def test_a_guests_link_outlasts_a_reload_and_is_refused_to_a_token(site, web):
    table = await Table.open(web)
    await table.do(1, "bring_guest", name="Child")
    async with client(site.url, cookies={"dorehami": table.cookies[1]}, follow_redirects=True) as browser:
        issued = await browser.post(f"/r/{table.code}/pass", data={"member": 3})
        link = text_of(issued, "#pass-link")
        assert text_of(await browser.get(issued.url), "#pass-link") == link
        assert "علی" in text_of(issued, ".chair.mine")
    assert (await web.post(link, headers=table.headers(1))).status_code == 422
    assert len((await table.see(1))["guests"]) == 1
    assert (await web.get(f"{link}).")).status_code == 200


async def test_your_rooms_lists_the_ninth_once_the_newest_eight_are_left(web):
    await web.get("/")
    rooms = [
        (await post_form(web, "/rooms", data={"game": TIGER, "name": "Sara"})).headers["location"] for _ in range(9)
    ]
    for room in rooms[1:]:
        await web.post(f"{room}/do", data={"type": "leave"})
    assert [a.attributes["href"] for a in LexborHTMLParser((await web.get("/")).text).css("#your-rooms a")] == rooms[:1]


@pytest.mark.parametrize("after", [".", ")", ").", "،", "!", "\u200f", "/"])
async def test_a_link_opens_with_what_a_chat_app_leaves_after_it(web, after):
    table = await Table.open(web, TIGER, start=True)
    await table.play(lambda room: "reveal")
    for path in ("", "/tv", "/m/1", "/m/1/deal"):
        assert (await page_of(table, None, path + after)).status_code == 200


async def test_the_deal_names_people_and_shuffles_in_the_pages_language(web):
    for game in ("cheese-thief", TIGER):
        table = await Table.open(web, game, start=True, names=["سارا", "علی"])
        await table.play()
        shuffles = text_of(await page_of(table, None, "/m/1/deal?lang=fa"), "dl:last-child")
        assert ("سارا" in shuffles, re.findall("[a-z0-9]", shuffles)) == (True, [])


async def test_with_no_script_only_a_waiting_page_reloads_and_the_others_keep_their_reader_online(web):
    table = await Table.open(web, start=True, informer="blind", deck="single")

    def keeps(response):
        return 'http-equiv="refresh"' in response.text, f'/r/{table.code}/here"' in response.text

    assert keeps(await page_of(table, 0)) == (False, True)
    await table.move(0, "stay")
    assert keeps(await page_of(table, 0)) == (True, False)
    again = {"type": "move", "match": 1, "turn": 1, "move": "steal"}
    assert keeps(await web.post(f"/r/{table.code}/do", data=again, headers=with_cookie(table.cookies[0])))[0]
    await table.play()
    assert keeps(await page_of(table, 0)) == (True, True)
