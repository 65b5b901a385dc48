import hashlib

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, SHEET_GAMES, SHIPPED_GAMES, TIGER, Table, client, post_form, with_cookie
from tests.support.follow_ups import whole_page

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def text_of(response, selector):
    return " ".join(LexborHTMLParser(response.text).css_first(selector).text().split())


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("fa-IR,fa;q=0.9,en;q=0.8", "fa"),
        ("en-US,fa;q=0.5", "en"),
        ("de,fa;q=0.7,en;q=0.3", "fa"),
        ("fa;q=x", "en"),
        ("", "en"),
    ],
)
async def test_the_language_follows_the_browser(web, accepted, chosen):
    html = LexborHTMLParser((await web.get("/", headers={"Accept-Language": accepted})).text).css_first("html")
    assert html.attributes | {"lang": chosen, "dir": {"fa": "rtl", "en": "ltr"}[chosen]} == html.attributes


async def test_a_chosen_language_is_remembered(web):
    await web.get("/rules/cheese-thief?lang=fa")
    assert "دورهمی" in text_of(await web.get("/", headers={"Accept-Language": "en"}), "title")


async def test_the_first_page_sets_a_lasting_private_cookie_and_a_get_takes_no_seat(web):
    table = await Table.open(web)
    before = await table.see()
    cookie = (await web.get(f"/r/{table.code}")).headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=lax", "max-age=34560000"))
    assert (await web.head(f"/r/{table.code}")).status_code == 200
    assert await table.see() == before


async def test_a_code_opens_its_room_however_it_is_typed(web):
    table = await Table.open(web)
    spaced = " ".join(table.code[at : at + 3] for at in (0, 3, 6)).translate(PERSIAN_DIGITS)
    for typed in (spaced, f"{web.base_url}/r/{table.code}"):
        assert (await web.get("/r", params={"code": typed})).headers["location"] == f"/r/{table.code}"
    assert "Sara" in (await web.get(f"/r/{spaced}")).text
    wrong = await web.get("/r", params={"code": "12 34"})
    assert (wrong.status_code, 'value="12 34"' in wrong.text) == (404, True)
    assert "nine digits" in text_of(wrong, "#notice")


async def test_a_refused_form_is_a_sentence_on_the_page_and_keeps_what_was_typed(web):
    table = await Table.open(web)
    response = await post_form(web, f"/r/{table.code}/join", data={"name": "SARA"})
    assert (response.status_code, text_of(response, "#notice")) == (409, "That name is taken. Pick another.")
    assert LexborHTMLParser(response.text).css_first("#name").attributes["value"] == "SARA"


async def test_someone_who_finds_the_table_full_watches_and_is_told_why(web):
    table = await Table.open(web, TIGER)
    response = await post_form(web, f"/r/{table.code}/join", data={"name": "Third"}, follow_redirects=True)
    assert text_of(response, "#prompt") == "The table is full. Watch for now."


@pytest.mark.parametrize(
    "foreign", [{"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
async def test_a_form_from_another_site_does_nothing_and_replaces_no_cookie(web, foreign):
    table = await Table.open(web)
    before = await table.see()
    for path, data in [
        ("/rooms", {"game": CHEESE}),
        (f"/r/{table.code}/join", {}),
        (f"/r/{table.code}/do", {"type": "start"}),
    ]:
        for cookie in ({}, with_cookie(table.cookies[0])):
            response = await web.post(path, data={"name": "Eve", **data}, headers=foreign | cookie)
            assert (response.status_code, response.headers.get("set-cookie")) == (403, None)
    assert await table.see() == before


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_names_stay_text_from_the_lobby_to_the_result(web, game):
    names = ['"><img src=x onerror=a()>', "<!--a-->%(x)s{{7*7}}", "</bdi>"][: GAMES[game].min_seats]
    table = await Table.open(web, game, names=names)
    for step in (table.see, lambda: table.do(0, "start"), lambda: table.play(moves=7), table.play):
        await step()
        for who in (0, None):
            page = LexborHTMLParser((await web.get(f"/r/{table.code}?look", headers=table.headers(who))).text)
            assert not page.css("[onerror]")
            assert {name.text() for name in page.css("main .name bdi")} == set(names)
        assert not LexborHTMLParser((await web.get(f"/r/{table.code}")).text).css("[onerror]")


async def test_a_preset_sets_every_house_rule(site):
    async with client(site.url) as web:
        table = await Table.open(web, informer="blind")
        form = {"type": "configure", "game": CHEESE, "preset": "lively"}
        await web.post(f"/r/{table.code}/do", data=form, headers=table.headers(0))
        settings = (await table.see())["settings"]
        assert (settings["informer"], settings["deck"], settings["lost_cheese"]) == ("peek", "even", "aside")
        page = await web.get(f"/r/{table.code}?sheet=rules", headers=table.headers(0))
        assert "9 cheese and 9 cats" in text_of(page, "#set-deck-even")


async def test_the_last_result_stays_in_view_after_a_rematch(web):
    table = await Table.open(web, start=True)
    finished = await table.play()
    await table.do(0, "rematch", match=1)
    winner = finished["seats"][finished["result"]["winners"][0]]["name"]
    assert f"{winner} wins!" in text_of(await web.get(f"/r/{table.code}?look"), "#last-result")


@pytest.mark.parametrize("game", SHEET_GAMES)
@pytest.mark.parametrize(("language", "rulings"), [("en", "Where the sheet is unclear"), ("fa", "دفترچه روشن نیست")])
async def test_each_game_has_a_rules_page_with_its_rulings(web, game, language, rulings):
    assert rulings in text_of(await web.get(f"/rules/{game}?lang={language}"), "article")


async def test_an_unknown_address_is_a_page_with_a_way_home(web):
    for path in ("/nothing", "/rules/chess", "/r/000000000", "/static/site.css"):
        response = await web.get(path)
        assert (response.status_code, text_of(response, "main a")) == (404, "Go to the home page")


async def test_a_replay_opens_only_when_its_match_is_over_and_never_changes_after(web):
    table = await Table.open(web, TIGER, start=True)
    paths = [f"/r/{table.code}/m/1{rest}" for rest in ("", "?step=3&seat=1", "?step=999&seat=x", "/deal")]
    assert {(await web.get(path)).status_code for path in paths} == {409}
    await table.play()
    await whole_page(web, paths[0])
    first = [(await web.get(path)).text for path in paths]
    await table.do(0, "rematch", match=1)
    await table.join("Late", watch=True)
    await table.do(0, "start")
    await table.play(moves=1)
    assert [(await web.get(path)).text for path in paths] == first
    assert (await web.get(f"/r/{table.code}/m/2")).status_code == 409


async def test_the_lobbys_commitment_is_the_one_on_the_check_of_the_deal(web):
    table = await Table.open(web)
    promised = text_of(await web.get(f"/r/{table.code}?sheet=rules"), "details#fairness:not([open]) code")
    await table.do(0, "start")
    await table.play()
    deal = await web.get(f"/r/{table.code}/m/1/deal")
    assert text_of(deal, "#commitment") == promised == hashlib.sha256(bytes.fromhex(text_of(deal, "#seed"))).hexdigest()


async def test_a_replay_steps_with_no_script(web):
    table = await Table.open(web, start=True)
    await table.play()
    for query, step in (("step=2&go=next", "3"), ("step=0&go=back", "0"), ("step=-5", "0"), ("step=2&go=first", "0")):
        page = LexborHTMLParser((await web.get(f"/r/{table.code}/m/1?{query}")).text)
        assert page.css_first("#stage").attributes["data-step"] == page.css_first("#step").attributes["value"] == step
