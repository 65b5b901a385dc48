import re
from functools import partial

import pytest
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import CHEESE, PARTY, SHIPPED_GAMES, TIGER, Table, client, eventually, post_form
from tests.web.pages.test_pages import text_of


@pytest.mark.parametrize(
    ("game", "title"), [(CHEESE, "دزد پنیر · Cheese Thief"), (TIGER, "بانو و ببر · Lady and the Tiger")]
)
async def test_a_messengers_preview_names_the_game_and_uses_nothing_up(web, game, title):
    table = await Table.open(web, game, players=1)
    before = await table.see()
    page = LexborHTMLParser((await web.get(f"/r/{table.code}", headers={"User-Agent": "TelegramBot"})).text)
    preview = {tag.attributes["property"]: tag.attributes["content"] for tag in page.css("meta[property]")}
    assert preview["og:title"] == title
    assert (await web.get(preview["og:image"])).content.startswith(b"\xff\xd8")
    assert await table.see() == before


async def test_the_name_is_remembered_and_the_home_page_lists_this_browsers_rooms(site, web):
    async with client(site.url) as other:
        theirs = await Table.open(other, TIGER, players=1)
    own = (await post_form(web, "/rooms", data={"game": CHEESE, "name": "مریم ۲"})).headers["location"]
    invited = LexborHTMLParser((await web.get(f"/r/{theirs.code}")).text)
    assert invited.css_first("#name").attributes["value"] == "مریم ۲"
    await post_form(web, f"/r/{theirs.code}/join", data={"name": "مریم ۲"})

    async def listed():
        return [link.attributes["href"] for link in LexborHTMLParser((await web.get("/")).text).css("#your-rooms a")]

    assert await listed() == [f"/r/{theirs.code}", own]
    await web.post(f"/r/{theirs.code}/do", data={"type": "leave"})
    assert await listed() == [own]


async def test_the_site_can_be_added_to_a_home_screen(web):
    link = LexborHTMLParser((await web.get("/?lang=fa")).text).css_first("[rel=manifest]").attributes["href"]
    manifest = (await web.get(link)).json()
    assert (manifest["name"], manifest["display"]) == ("دورهمی", "standalone")
    for icon in manifest["icons"]:
        assert (await web.get(f"/{icon['src']}")).content.startswith(b"\x89PNG")


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_the_tv_page_in_a_players_browser_is_a_strangers(web, game):
    table = await Table.open(web, game, start=True)
    await table.play(lambda room: room["legal"][0], moves=2)

    async def stage_of(who):
        """Its chances come in their own time."""
        stage = text_of(await web.get(f"/r/{table.code}/tv", headers=table.headers(who)), "#stage")
        return ("Chance of winning" in stage or game == PARTY) and stage

    assert len({await eventually(partial(stage_of, who), 90) for who in (0, 1, None)}) == 1


async def test_a_face_down_piece_is_the_same_markup_whatever_its_colour(web):
    table = await Table.open(web, TIGER, start=True)
    colours = iter(["red", "red", "blue", "blue", "yellow", "yellow", "green", "green"])
    await table.play(lambda room: f"place {1 + room['turn'] % 3} {next(colours)}", moves=8)
    page = LexborHTMLParser((await web.get(f"/r/{table.code}?sheet=history", headers=table.headers(0))).text)
    theirs = [piece.html for piece in page.css(".lane .piece.side-1")]
    assert (len(theirs), len(set(theirs))) == (4, 1)
    assert not re.search("red|blue|yellow|green", theirs[0] + page.css_first("#history").html)
    assert "put a piece on row 2" in page.css_first("#history").text()
