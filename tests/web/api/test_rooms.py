import asyncio
import secrets

import pytest

from scripts.harness.api import CHEESE, TIGER, Table, bearer, refusal, with_cookie


async def test_a_new_room_has_its_creator_as_host_in_seat_0(http):
    response = await http.post("/api/rooms", json={"game": CHEESE, "name": "Sara", "settings": {"deck": "even"}})
    room = response.json()
    assert (response.status_code, room["seat"], room["url"]) == (201, 0, f"{http.base_url}/r/{room['code']}")
    assert len(room["code"]) == 9
    assert room["code"].isdigit()
    snapshot = await Table(http, room["code"], [room["token"]]).see(0)
    settings = {"informer": "peek", "deck": "even", "empty_paws": "risk", "lost_cheese": "deck", "turn_seconds": 0}
    expected = {"status": "lobby", "game": CHEESE, "settings": settings, "host": 0, "you": 0, "match": 1, "legal": []}
    assert snapshot | expected | {"view": None, "result": None} == snapshot
    assert snapshot["seats"] == [{"member": room["member"], "name": "Sara", "bot": None}]


async def test_seven_who_join_at_once_fill_the_six_seats(http):
    table = await Table.open(http, players=1)
    answers = await asyncio.gather(*(table.join(f"Guest {number}") for number in range(7)))
    assert sorted(answer.json()["seat"] for answer in answers if answer.status_code == 201) == [1, 2, 3, 4, 5]
    assert [refusal(answer) for answer in answers if answer.status_code != 201] == [(409, "room_full")] * 2


async def test_a_browser_that_joins_twice_is_one_member_with_one_token(http):
    table = await Table.open(http, players=1)
    cookie = with_cookie(secrets.token_urlsafe(32))
    twice = await asyncio.gather(*(http.post(f"{table.path}/join", json={"name": "Ali"}, headers=cookie) for _ in "12"))
    assert twice[0].json() == twice[1].json()
    again = await http.post(f"{table.path}/join", json={"name": "Other"}, headers=bearer(twice[0].json()["token"]))
    assert again.json() == twice[0].json()
    assert (await http.get(table.path, headers=cookie)).json()["you"] == 1
    assert len((await table.see())["seats"]) == 2


async def test_a_name_that_differs_only_by_an_arabic_yeh_is_taken(http):
    table = await Table.open(http)
    assert refusal(await table.join("علي")) == (409, "name_taken")


async def test_a_latecomer_gets_no_seat_but_may_watch_and_sit_for_the_next_match(http):
    table = await Table.open(http, start=True)
    assert refusal(await table.join("Late")) == (409, "already_started")
    assert (await table.join("Late", watch=True)).json()["seat"] is None
    assert refusal(await table.send(2, "sit")) == (409, "already_started")
    await table.play()
    await table.do(2, "sit")
    await table.do(1, "rematch", match=1)
    assert (await table.see(2))["you"] == 2


async def test_who_the_caller_is(http):
    table, other = await Table.open(http), await Table.open(http)
    assert (await http.get(table.path, headers=with_cookie(secrets.token_urlsafe(32)))).json()["you"] is None
    assert (await http.get(table.path, headers=with_cookie(table.cookies[1]))).json()["you"] == 1
    for token in ("nonsense", other.tokens[0], table.cookies[0]):
        assert refusal(await http.get(table.path, headers=bearer(token))) == (401, "bad_token")
        command = await http.post(f"{table.path}/commands", json={"type": "start"}, headers=bearer(token))
        assert refusal(command) == (401, "bad_token")


async def test_only_the_host_starts_and_only_with_enough_players(http):
    table = await Table.open(http, players=1)
    assert refusal(await table.send(0, "start")) == (409, "too_few_players")
    await table.join("Ali")
    for who in (1, None):
        assert refusal(await table.send(who, "start")) == (403, "not_host")
        assert refusal(await table.send(who, "configure", game=TIGER)) == (403, "not_host")
    await table.do(0, "start")
    assert refusal(await table.send(0, "start")) == (409, "already_started")
    assert refusal(await table.send(0, "configure", game=TIGER)) == (409, "already_started")


async def test_settings_that_are_left_out_keep_their_values(http):
    table = await Table.open(http, deck="even")
    await table.do(0, "configure", settings={"informer": "blind", "turn_seconds": 30})
    await table.do(0, "configure", game=TIGER, settings={"ties": "first_reveal"})
    tiger = {"bluffing": "free", "reveal": "any_turn", "patterns": "majority", "ties": "first_reveal"}
    assert (await table.see())["settings"] == {**tiger, "turn_seconds": 30}
    await table.do(0, "configure", game=CHEESE)
    settings = (await table.see())["settings"]
    assert (settings["deck"], settings["informer"]) == ("even", "blind")


async def test_players_beyond_a_new_games_limit_stand_up(http):
    table = await Table.open(http, players=5, start=True, deck="single")
    await table.play()
    await table.do(0, "configure", game=TIGER)
    assert [(await table.see(who))["you"] for who in range(5)] == [0, 1, None, None, None]
    snapshot = await table.see()
    assert (snapshot["status"], snapshot["match"], snapshot["game"]) == ("lobby", 2, TIGER)


async def test_seats_close_up_when_someone_stands(http):
    table = await Table.open(http, players=3)
    await table.do(0, "stand")
    snapshot = await table.see(2)
    assert (snapshot["you"], snapshot["host"], len(snapshot["seats"])) == (1, None, 2)
    await table.do(0, "start")


async def test_a_rematch_keeps_seats_and_settings_and_has_a_new_seed(http):
    table = await Table.open(http, TIGER, start=True, ties="first_reveal")
    assert refusal(await table.send(0, "rematch", match=1)) == (409, "not_finished")
    before = await table.play()
    assert refusal(await table.send(None, "rematch", match=1)) == (403, "not_seated")
    assert refusal(await table.send(0, "rematch", match=2)) == (404, "no_such_match")
    first, second = await asyncio.gather(table.do(0, "rematch", match=1), table.do(1, "rematch", match=1))
    after = await table.see()
    assert first == second == {"version": after["version"]}
    assert (after["status"], after["match"], after["view"], after["result"]) == ("lobby", 2, None, None)
    assert (after["seats"], after["settings"]) == (before["seats"], before["settings"])
    assert after["commitment"] != before["commitment"]


@pytest.mark.parametrize("code", ["000000000", "12", "abc", "%00"])
async def test_an_unknown_room(http, code):
    assert refusal(await http.get(f"/api/rooms/{code}")) == (404, "no_such_room")
    assert refusal(await http.post(f"/api/rooms/{code}/join", json={"name": "A"})) == (404, "no_such_room")
    assert refusal(await http.post(f"/api/rooms/{code}/commands", json={"type": "start"})) == (404, "no_such_room")


async def test_the_openapi_document_describes_every_answer_and_refusal(web):
    document = (await web.get("/api/openapi.json")).json()
    for operation in (one for path in document["paths"].values() for one in path.values()):
        assert "default" in operation["responses"]
        for status, answer in operation["responses"].items():
            assert status == "204" or answer["content"]["application/json"]["schema"], operation["operationId"]
    assert (
        document["components"]["schemas"]["Snapshot"]["properties"].keys()
        == (await (await Table.open(web)).see()).keys()
    )


async def test_json_is_taken_whatever_its_sender_calls_it(web):
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    body = b'{"game": "cheese-thief", "name": "Sara"}'
    assert (await web.post("/api/rooms", content=body, headers=as_curl_sends_it)).status_code == 201
