"""The daily deal."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER, Table, refusal, with_cookie
from tests.support.follow_ups import whole_page
from tests.support.in_process import InProcess

SARA, ALI, NIMA = (letter * 43 for letter in "san")


async def begin(api, cookie, game=CHEESE, **fields):
    answer = await api.post("/api/daily", json={"game": game, "name": "Sara", **fields}, headers=with_cookie(cookie))
    assert answer.status_code == 200, answer.text
    table = Table(api, answer.json()["code"], [answer.json()["token"]], [cookie])
    table.day = date.fromisoformat(answer.json()["day"])
    return table


async def finish(table, choose=lambda room: room["legal"][-1]):
    while not (room := await table.until(lambda room: room["legal"] or room["result"], 0))["result"]:
        await table.do(0, "move", match=1, turn=room["turn"], move=choose(room))
    return (await table.http.get(f"{table.path}/matches/1", headers=table.headers(0))).json()


async def page(api, cookie, path):
    answer = await api.get(path, headers={**with_cookie(cookie), "Accept-Language": "en"})
    return LexborHTMLParser(answer.text)


def rows(own, table):
    with closing(sqlite3.connect(own.database_url.removeprefix("sqlite:///"))) as file:
        return file.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_everyone_has_the_same_cards_and_bots_that_answer_alike(http, game):
    records = [await finish(await begin(http, cookie, game), lambda room: room["legal"][0]) for cookie in (SARA, ALI)]
    moves = [sorted(record["moves"], key=lambda made: (made["turn"], made["seat"])) for record in records]
    assert (moves[0], records[0]["fairness"]) == (moves[1], records[1]["fairness"])


async def test_a_day_costs_nothing_until_it_is_asked_for_and_is_dealt_once(own, api):
    await page(api, SARA, "/alone")
    assert (rows(own, "deals"), rows(own, "rooms"), rows(own, "people")) == (0, 0, 0)
    first = await begin(api, SARA)
    assert (await begin(api, SARA)).code == first.code
    today = await finish(first)
    assert ((await begin(api, SARA)).code, rows(own, "rooms")) == (first.code, 1)
    await own.later(86_400)
    second = await begin(api, SARA)
    assert second.day == first.day + timedelta(1)
    assert (await second.see(0))["commitment"] != today["fairness"]["commitment"]
    assert (await api.get("/api/me", headers=with_cookie(SARA))).json()["rooms"] == []


async def test_it_has_no_hint_stand_in_or_rematch_and_cannot_be_thrown_away_for_another_try(api):
    table = await begin(api, SARA)
    assert refusal(await api.get(f"{table.path}/hint", headers=table.headers(0))) == (409, "not_alone")
    assert not (await page(api, SARA, f"/r/{table.code}")).css("[data-hints]")
    for kind, fields in (("stand_in", {"seat": 0}), ("leave", {}), ("delete_room", {}), ("bring_guest", {"name": "A"})):
        assert refusal(await table.send(0, kind, **fields)) == (409, "illegal_move")
    await finish(table)
    for kind, fields in (("rematch", {"match": 1}), ("configure", {}), ("set_options", {"locked": False})):
        assert refusal(await table.send(0, kind, **fields)) == (409, "illegal_move")


async def commands_offered(api, table):
    """On the room's page, and on every sheet that it leads to."""
    offered, seen, ahead = set(), set(), {""}
    while ahead:
        seen.add(query := ahead.pop())
        shown = await page(api, SARA, f"/r/{table.code}{query}")
        offered |= {(query, field.attributes["value"]) for field in shown.css("form input[name=type]")}
        ahead |= {link.attributes["href"].partition("#")[0] for link in shown.css("a[href^='?sheet=']")} - seen
    return offered


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_its_pages_offer_nothing_that_it_refuses(api, game):
    table = await begin(api, SARA, game)
    await table.until(lambda room: room["legal"], 0)
    offered = await commands_offered(api, table)
    await finish(table)
    offered |= await commands_offered(api, table)
    allowed = {"move", "resign", "skip_to_end", "guess", "chat", "react", "delete_line"}
    assert {(sheet, kind) for sheet, kind in offered if kind not in allowed} == set()


async def test_a_match_that_ends_after_midnight_leads_to_its_score(own, api):
    table = await begin(api, SARA)
    await own.later(86_400)
    await finish(table)
    result = await page(api, SARA, f"/r/{table.code}")
    score = await whole_page(api, result.css_first("#to-score").attributes["href"], SARA)
    assert score.css_first("#score").text().isdecimal()
    assert score.css_first("h1").text().startswith("The deal of")
    assert (await page(api, SARA, "/alone")).css(f"button#daily-{CHEESE}")


async def test_a_score_is_still_shown_once_its_room_is_gone(own, api):
    await finish(await begin(api, SARA))
    score = (await whole_page(api, f"/daily/{CHEESE}", SARA)).css_first("#score").text()
    with closing(sqlite3.connect(own.database_url.removeprefix("sqlite:///"))) as file, file:
        file.execute("UPDATE dailies SET code = '100000000'")
    assert (await page(api, SARA, "/alone")).css_first(f"a#daily-{CHEESE} b").text() == score


async def test_friends_see_each_others_scores_once_they_have_finished(api):
    group = await Table.open(api, players=3, cookie=SARA)
    ali, nima = group.cookies[1:]

    async def scores(game=CHEESE, who=0):
        return await api.get(f"{group.path}/daily", params={"game": game}, headers=group.headers(who))

    await begin(api, nima)
    await finish(await begin(api, ali), lambda room: "stay" if "stay" in room["legal"] else room["legal"][0])
    await finish(await begin(api, NIMA))
    await finish(await begin(api, SARA))
    told = (await scores()).json()["scores"]
    assert sorted(one["member"] for one in told) == [1, 2]
    own = await page(api, SARA, f"/daily/{CHEESE}")
    assert own.css_first("#score").text() == str(next(one["score"] for one in told if one["member"] == 1))
    assert [name.text() for name in own.css("#friends bdi")] == ["علی"]
    await (await begin(api, SARA, TIGER)).do(0, "resign", match=1)
    assert (await scores(TIGER)).json()["scores"] == []
    api.cookies.clear()
    assert refusal(await scores(who=None)) == (403, "not_seated")


async def test_a_streak_counts_days_and_a_missed_day_ends_it(own, api):
    async def streak():
        return [line.text() for line in (await page(api, SARA, "/alone")).css("#streak")]

    for _ in range(3):
        await finish(await begin(api, SARA))
        await own.later(86_400)
    assert await streak() == ["🔥 3 days in a row"]
    await own.later(86_400)
    assert await streak() == []


async def test_a_second_device_goes_on_with_the_same_match_and_erasure_takes_it(own, api):
    table = await begin(api, SARA)
    await begin(api, ALI, TIGER)
    link = (await api.post("/api/me/links", json={}, headers=with_cookie(SARA))).json()["url"]
    await api.post(link, headers=with_cookie(ALI))
    assert (await begin(api, ALI)).code == table.code
    assert (rows(own, "dailies"), rows(own, "people")) == (2, 1)
    await api.delete("/api/me", headers=with_cookie(ALI))
    assert rows(own, "dailies") == 0


async def test_where_rooms_need_a_password_so_does_it_unless_one_is_in_a_group(tmp_path):
    async with InProcess(f"sqlite:///{tmp_path}/site.db", create_password="tea") as site, site.client() as api:
        wish = {"game": CHEESE, "name": "Sara"}
        assert refusal(await api.post("/api/daily", json=wish, headers=with_cookie(SARA))) == (403, "bad_password")
        await begin(api, ALI, password="tea")
        code = (await api.post("/api/rooms", json={**wish, "password": "tea"})).json()["code"]
        await api.post(f"/api/rooms/{code}/join", json={"name": "Nima"}, headers=with_cookie(NIMA))
        await begin(api, NIMA)
        assert not (await page(api, ALI, "/alone")).css("#practise[formnovalidate]")
        await api.post("/alone", data={"game": CHEESE, "password": "tea"}, headers=with_cookie(ALI))
        assert (await page(api, ALI, "/alone")).css("#practise[formnovalidate]")


@pytest.mark.parametrize("button", ["game", "daily"])
async def test_a_double_tap_makes_one_room(own, api, button):
    taps = [api.post("/alone", data={button: TIGER}, headers=with_cookie(SARA)) for _ in range(2)]
    assert len({answer.headers["location"] for answer in await asyncio.gather(*taps)}) == 1
    assert rows(own, "rooms") == 1


async def test_practice_is_one_place_for_each_game_which_remembers_and_is_no_group(own, api):
    async def practise(**fields):
        answer = await api.post("/alone", data={"game": TIGER, **fields}, headers=with_cookie(SARA))
        code = answer.headers["location"].removeprefix("/r/")
        joined = await api.post(f"/api/rooms/{code}/join", json={"name": "x"}, headers=with_cookie(SARA))
        return Table(api, code, [joined.json()["token"]])

    first = await practise(level="easy")
    assert (await (await practise()).see(0))["match"] == 1
    for match, level in ((1, {}), (2, {}), (3, {"level": "normal"})):
        await first.do(0, "resign", match=match)
        await own.later(86_400)
        room = await (await practise(**level)).see(0)
        assert (room["code"], room["match"], room["status"]) == (first.code, match + 1, "playing")
        assert [seat["bot"] for seat in room["seats"]] == [None, level.get("level", "easy")]
    assert not (await page(api, SARA, "/")).css("#your-rooms")
    other = await (await practise(game=CHEESE)).see(0)
    assert tuple(seat["bot"] for seat in other["seats"][1:]) == GAMES[CHEESE].practice_bots
    assert (await first.join("Ali", watch=True, key=room["invitation"].partition("=")[2])).status_code == 201
    assert len((await page(api, SARA, "/")).css("#your-rooms .entry")) == 1


async def test_a_practice_deals_fingerprint_stood_where_its_check_says(api):
    room = (await api.post("/alone", data={"game": TIGER}, headers=with_cookie(SARA))).headers["location"]
    code = room.removeprefix("/r/")
    shown = (await page(api, SARA, f"{room}?sheet=rules")).css_first("#fairness code").text()
    joined = await api.post(f"/api/rooms/{code}/join", json={"name": "x"}, headers=with_cookie(SARA))
    await Table(api, code, [joined.json()["token"]]).do(0, "resign", match=1)
    check = await page(api, SARA, f"{room}/m/1/deal")
    assert "stood under House rules" in check.text()
    assert check.css_first("#commitment").text() == shown
