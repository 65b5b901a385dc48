"""What a group remembers."""

import icalendar
import pytest
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import TIGER, refusal
from scripts.harness.party import Party

NIGHT = 1_900_000_000_000


async def test_matches_and_standings_cover_the_room_and_its_tables_a_page_at_a_time(http):
    party = await Party.of(http, 4, TIGER)
    table = await party.open_table([3, 4], TIGER, ties="first_reveal")
    for number in range(1, 27):
        for one in (party, table):
            await one.do(0, "rematch", match=number - 1, start=True) if number > 1 else await one.do(0, "start")
            await one.play(lambda room: "reveal")
    first = await party.get("matches")
    rest = await party.get("matches", after=first["next"])
    matches = first["matches"] + rest["matches"]
    assert (len(first["matches"]), rest["next"]) == (50, None)
    assert [(match["room"], match["match"]) for match in matches] == [
        (code, number) for number in range(26, 0, -1) for code in (table.code, party.code)
    ]
    standings = (await party.get("standings"))["standings"]
    assert [(row["played"], row["drawn"]) for row in standings] == [(26, 0), (26, 0), (26, 26), (26, 26)]
    assert standings[0]["won"] >= standings[1]["won"] == 26 - standings[0]["won"]
    lately = (await party.get("standings", since=matches[0]["finished_at"]))["standings"]
    assert [(row["played"], row["won"]) for row in lately] == [(1, 1), (1, 0)]
    for what in ("matches?after=x", "standings?since=-1"):
        assert refusal(await http.get(f"{party.path}/{what}")) == (422, "invalid")


async def test_a_title_and_a_call_stay_text_and_reach_only_those_who_may_have_them(http):
    party, title, call = await Party.of(http, 2), '"><b>جمع؛ ما</b>,END:VEVENT', 'https://call.test/a?b="onfocus=x&c'
    assert (await http.get(f"/r/{party.code}/next.ics")).status_code == 404
    await party.do(0, "describe", title=title, call=call, next_night=NIGHT)
    table = await party.open_table([1, 2])
    assert [(await table.see(who))["call"] for who in (1, None)] == [call, None]
    for path in (f"/r/{party.code}", f"/r/{table.code}", f"/r/{party.code}/group"):
        own = LexborHTMLParser((await http.get(path, headers=party.headers(1))).text)
        assert own.css_first("#call").attributes["href"] == call
        if path.endswith("/group"):
            assert own.css_first("h1 bdi").text() == title
        else:
            assert own.css_first("[name=apple-mobile-web-app-title]").attributes["content"] == title
        assert "call.test" not in (await http.get(path)).text
    preview = LexborHTMLParser((await http.get(f"/r/{party.code}")).text)
    assert preview.css_first("[property='og:title']").attributes["content"] == title
    manifest = preview.css_first("[rel=manifest]").attributes["href"]
    assert (await http.get(manifest)).json()["name"] == title
    file = (await http.get(f"/r/{party.code}/next.ics", headers=party.headers(0))).text
    (event,) = icalendar.Calendar.from_ical(file).events
    assert (event["summary"], event.start.timestamp() * 1000, event["url"]) == (
        title,
        NIGHT,
        (await party.see(0))["invitation"],
    )
    assert "call.test" not in file

    await party.do(0, "set_options", spectators=False)
    for path in ("", "/tv", "/group", "/next.ics"):
        assert "جمع؛" not in (await http.get(f"/r/{party.code}{path}")).text
    for path in (manifest, f"{party.path}/matches", f"{party.path}/standings"):
        text = (await http.get(path)).text
        assert not any(word in text for word in ("جمع؛", '"matches"', '"standings"'))
    await party.do(0, "describe", call=None)
    assert [(await party.see(0))[field] for field in ("title", "call", "next_night")] == [title, None, NIGHT]


@pytest.mark.parametrize(
    "fields",
    [
        {"call": "javascript:alert(1)"},
        {"call": "http://call.test"},
        {"call": "https://bank.test@call.test"},
        {"call": "https://[x"},
        {"title": "x" * 61},
        {"next_night": NIGHT // 1000},
        {"next_night": 10**18},
    ],
)
async def test_what_cannot_describe_a_group(web, fields):
    assert refusal(await (await Party.of(web, 1)).send(0, "describe", **fields)) == (422, "invalid")
