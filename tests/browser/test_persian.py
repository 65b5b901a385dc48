import math
import re

import pytest
from playwright.async_api import expect

from scripts.harness.api import TIGER, Table
from scripts.harness.browser import open_as, tap

# Where each character of an element's text is on screen, in the order in which it is written.
LEFT_EDGES = """(element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), edges = [], range = new Range();
  while (walker.nextNode()) for (const { 0: letter, index } of walker.currentNode.data.matchAll(/[^\\s\\p{Cf}]/gu)) {
    range.setStart(walker.currentNode, index); range.setEnd(walker.currentNode, index + letter.length);
    edges.push([letter, range.getBoundingClientRect().left]);
  }
  return edges;
}"""


async def left_to_right(locator):
    return "".join(letter for letter, _ in sorted(await locator.evaluate(LEFT_EDGES), key=lambda edge: edge[1]))


async def test_a_code_in_persian_digits_or_a_whole_link_opens_the_room(site, web, browsers):
    table, page = await Table.open(web), await browsers.page("fa")
    persian = " ".join(table.code[at : at + 3] for at in (0, 3, 6)).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    for typed in (persian, f"{site.url}/r/{table.code}"):
        await page.goto(site.url)
        await page.fill("#code", typed)
        await page.keyboard.press("Enter")
        await expect(page).to_have_url(f"{site.url}/r/{table.code}")
    await open_as(page, table, 0, "?sheet=invite")
    assert await left_to_right(page.locator(".code bdi")) == persian.replace(" ", "")


async def test_names_that_are_taken_invisible_or_overriding(web, browsers):
    browsers.expects("409", "422")
    table = await Table.open(web)
    page = await open_as(await browsers.page("fa"), table, None)
    for name, told in (("علي", "این اسم رو یکی برداشته"), ("\u200c\u200b", "یه اسم بنویس")):
        await page.fill("#name", name)
        await page.keyboard.press("Enter")
        await expect(page.locator("#notice")).to_contain_text(told)
        await expect(page.locator("#name")).to_have_value(name)
    await page.fill("#name", "\u202eكيان")
    await page.click("#come-in")
    await expect(page.locator(".chair.mine bdi")).to_have_text("كيان")


@pytest.mark.parametrize(("language", "direction"), [("en", 1), ("fa", -1)])
async def test_awkward_names_are_kept_whole_and_keep_their_order_in_a_sentence(web, browsers, language, direction):
    names = ["علی‌رضا", "مریم ۲", "Sara!", "👩‍👩‍👧"]
    table = await Table.open(web, players=4, names=names, start=True, informer="blind")
    page = await open_as(await browsers.page(language, size=(900, 900)), table, None)
    waiting = page.locator("#prompt p bdi")
    assert await waiting.all_text_contents() == names
    edges = [direction * (await name.bounding_box())["x"] for name in await waiting.all()]
    assert edges == sorted(edges)
    assert await left_to_right(waiting.nth(2)) == "Sara!"


async def test_a_clock_and_a_negative_score_read_from_the_left(web, browsers):
    table = await Table.open(web, TIGER, start=True, turn_seconds=32)
    await table.do(0, "pause")
    card = (await table.see())["view"]["rows"][0]["card"]
    others = [colour for colour in ("red", "blue", "yellow", "green") if colour != card]
    colours = iter([card, others[0], others[1], others[2], others[0], others[1]])
    await table.play(lambda room: f"place 1 {next(colours)}", moves=6)
    seat = [player["score"] for player in (await table.see())["view"]["players"]].index(-2)
    page = await open_as(await browsers.page("fa"), table, None)
    clock = page.locator("#time-left")
    assert (await left_to_right(clock))[:2] == "۰:"
    assert await left_to_right(clock) == await clock.text_content()
    assert await left_to_right(page.locator(f"#seat-{seat} .points b")) == "−۲"


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_rows_fill_from_the_left_and_seats_run_clockwise(web, browsers, language):
    page = await browsers.page(language)
    tiger = await Table.open(web, TIGER, start=True)
    await tiger.play(lambda room: room["legal"][0], moves=3)
    await open_as(page, tiger, 0)
    cells = [(await cell.bounding_box())["x"] for cell in await page.locator("#row-1 .cell").all()]
    assert cells == sorted(cells)
    for players in range(3, 7):
        await open_as(page, await Table.open(web, players=players, start=True), 1)
        middle = await page.locator(".middle").bounding_box()
        boxes = [await page.locator(f"#seat-{(1 + n) % players} .portrait").bounding_box() for n in range(players)]
        offsets = [
            [box[at] + box[size] / 2 - middle[at] - middle[size] / 2 for at, size in (("x", "width"), ("y", "height"))]
            for box in boxes
        ]
        turns = [(math.atan2(y, x) - math.pi / 2 + 0.1) % math.tau for x, y in offsets]
        assert turns == sorted(turns)


async def test_each_colour_has_its_own_shape_and_name(web, browsers):
    page = await open_as(await browsers.page(), await Table.open(web, TIGER, start=True), 0)
    assert await page.locator("#hand b").all_text_contents() == ["red", "blue", "yellow", "green"]
    outlines = "all => all.map(use => document.querySelector(`${use.getAttribute('href')} path`).getAttribute('d'))"
    assert len(set(await page.locator("#hand use").evaluate_all(outlines))) == 4


async def test_a_persian_line_that_begins_with_a_latin_name_reads_from_the_right(web, browsers):
    table = await Table.open(web)
    for text in ("Reza زود باش!", "hurry up, please!"):
        await table.do(1, "chat", text=text)
    page = await open_as(await browsers.page("fa"), table, 0)
    await tap(page, "#open-chat")
    lines = [await left_to_right(line) for line in await page.locator("#chat-lines .said").all()]
    assert lines == ["زودباش!"[::-1] + "Reza", "hurryup,please!"]


async def test_the_refusal_of_a_calls_link_keeps_its_scheme_in_order(web, browsers):
    browsers.expects("422")
    page = await open_as(await browsers.page("fa", size=(900, 900)), await Table.open(web), 0, "/group?edit=1")
    await page.fill("#call-link", "htps:/call")
    await tap(page, "#save-group")
    edges = await page.locator("#notice p").evaluate(LEFT_EDGES)
    scheme = [edge for edge in edges if edge[0] in "https:/"]
    assert "".join(letter for letter, _ in sorted(scheme, key=lambda edge: edge[1])) == "https://"


async def test_no_name_is_offered_to_the_browsers_translator(web, browsers):
    table = await Table.open(web, names=["Rose", "Hope"], start=True)
    await table.do(1, "chat", text="hello")
    await table.play(moves=3)
    page = await open_as(await browsers.page("fa"), table, 0, "?sheet=people")
    named = page.locator("bdi, p, b, span").filter(has_text=re.compile("Rose|Hope"))
    is_kept = "(part) => [...part.childNodes].every((node) => !/Rose|Hope/.test(node.data ?? '')) || !part.translate"
    assert set(await named.evaluate_all(f"(all) => all.map({is_kept})")) == {True}
