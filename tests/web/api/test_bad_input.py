import pytest

from scripts.harness.api import CHEESE, Table, refusal, with_cookie


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"game": "chess", "name": "A"}, "cheese-thief, lady-and-tiger"),
        ({"game": CHEESE}, "name"),
        ({"game": CHEESE, "name": 5}, "name"),
        ({"game": CHEESE, "name": "\u200c"}, "name"),
        ({"game": CHEESE, "name": "x" * 33}, "32"),
        ({"game": CHEESE, "name": "A", "setings": {}}, "setings"),
        ({"game": CHEESE, "name": "A", "settings": []}, "settings"),
        ({"game": CHEESE, "name": "A", "settings": {"ties": "draw"}}, "ties"),
        ({"game": CHEESE, "name": "A", "settings": {"deck": "huge"}}, "box, even, scaled, single"),
        ({"game": CHEESE, "name": "A", "settings": {"deck": ["box"]}}, "deck"),
        *(
            ({"game": CHEESE, "name": "A", "settings": {"turn_seconds": s}}, "604800")
            for s in (2, 604801, -3, "9", 9.5, False)
        ),
    ],
)
async def test_a_bad_room_is_refused_with_its_cause(web, body, named):
    response = await web.post("/api/rooms", json=body)
    assert refusal(response) == (422, "invalid")
    assert named in response.json()["error"]["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{",
        b"\xff\xfe",
        b"{}",
        b'{"type": "dance"}',
        b'{"type": ["start"]}',
        b'{"type": "move", "match": 1, "turn": "1", "move": "stay"}',
        b'{"type": "move", "match": true, "turn": 1, "move": "stay"}',
        b'{"type": "move", "match": 1, "turn": 1, "move": "stay", "seat": 1}',
        b'{"type": "move", "match": 1, "turn": 1e999, "move": "stay"}',
        b'{"type": "configure", "settings": {"\\ud800": 1}}',
        b'{"type": "configure", "settings": {"deck": "even", "informer": "\\u0000"}}',
        b'{"type": "configure", "settings": ' + b'{"a":' * 500 + b"1" + b"}" * 501,
        b"[" * 8000,
    ],
    ids=lambda body: repr(body[:50]),
)
async def test_a_bad_command_changes_nothing(web, body):
    table = await Table.open(web)
    before = await table.see(0)
    assert refusal(await web.post(f"{table.path}/commands", content=body, headers=table.headers(0))) == (422, "invalid")
    assert await table.see(0) == before


async def test_a_huge_body_is_refused_whether_or_not_it_says_its_length(web):
    async def chunks():
        for _ in range(40):
            yield b" " * 1000

    for content in (b" " * 40_000, chunks()):
        assert refusal(await web.post("/api/rooms", content=content)) == (413, "too_large")


async def test_a_nul_in_a_name_is_dropped_on_either_database(http):
    table = await Table.open(http, names=["Sa\x00ra"])
    assert (await table.see())["seats"][0]["name"] == "Sara"


async def test_a_refusal_is_in_the_callers_language(web):
    table = await Table.open(web)
    taken = await web.post(f"{table.path}/join", json={"name": "sara"}, headers={"Accept-Language": "fa-IR,en;q=0.5"})
    assert taken.json()["error"]["message"] == "این اسم رو یکی برداشته. یه اسم دیگه بنویس."


async def test_unknown_addresses_and_methods_are_refused_in_the_same_form(web):
    assert refusal(await web.get("/api/nothing")) == (404, "not_found")
    assert refusal(await web.delete("/api/rooms")) == (405, "invalid")


async def test_another_site_cannot_use_a_cookie_but_can_use_a_token(web):
    table = await Table.open(web)
    foreign = {"Origin": "http://elsewhere.test"}
    command = {"url": f"{table.path}/commands", "json": {"type": "start"}}
    assert refusal(await web.post(**command, headers=foreign | with_cookie(table.cookies[0]))) == (
        403,
        "foreign_origin",
    )
    assert (await web.post(**command, headers=foreign | table.headers(0))).status_code == 200
