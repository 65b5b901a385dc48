"""What a table says is true of that table, and of what happened at it."""

import re
from itertools import product

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.config import Settings
from app.domain import commands
from app.domain.errors import Refusal
from app.domain.games.registry import GAMES
from app.domain.group.membership import FACES
from app.domain.match.occupant import Occupant
from app.web.render.assets import Assets
from app.web.render.languages import language
from app.web.render.templates import Templates
from scripts.harness.api import CHEESE, TIGER, Table, with_cookie
from tests.secrecy.exits import TEMPLATES, page_of, screen
from tests.support.games import PureRoom
from tests.web.pages.test_who_moved import text, time_runs_out


@pytest.mark.parametrize("informer", GAMES[CHEESE].house_rules["informer"])
@pytest.mark.parametrize(("paws", "seconds"), [("risk", 0), ("barred", 30), ("out", 30)])
def test_a_tables_rules_describe_that_table(informer, paws, seconds):
    table = PureRoom(start=True, informer=informer, empty_paws=paws, turn_seconds=seconds)
    told = text(table, 0, "#rules-in-force ol", sheet="rules")
    assert ("informer" in told, "face up" in told) == (informer == "peek", informer == "open")
    assert ("meets a cat is out" in told, "is out" in told) == (paws == "risk", paws != "barred")
    assert ("Each turn has 30 seconds" in told, "no clock" in told) == (seconds == 30, seconds == 0)


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize(
    ("line", "direction"),
    [
        *((line, "rtl") for line in ("Google Meet بیا!", "OK باشه!", "Reza زود باش", "بیا Zoom")),
        *((line, "ltr") for line in ("hurry up!", "Say سلام to her", "I love قورمه‌سبزی")),
    ],
)
def test_a_line_reads_as_its_writer_meant(code, line, direction):
    assert language(code).direction_of(line) == direction


def test_an_english_line_with_a_persian_name_runs_from_the_left_for_an_english_reader():
    assert {language("en").direction_of(line) for line in ("Well played سارا!", "Good game علی")} == {"ltr"}


def test_every_face_has_a_picture_when_a_bot_stands_in_for_it():
    shown, view = screen("en"), PureRoom().view(0)
    shown.update(view)
    drawn = set(re.findall(r'<symbol id="([^"]+)"', page_of(shown, view, "en")))
    face = TEMPLATES.macros(language("en"), "parts.html").face
    for number, bot in product(range(FACES), (None, "normal")):
        assert re.search('href="#([^"]+)"', face(Occupant(1, "Sara", number, bot)))[1] in drawn


def test_no_bot_is_offered_for_someone_who_has_no_part_in_the_match():
    table = PureRoom(players=3, start=True, informer="open", empty_paws="out", deck="even")
    while (view := table.view().side.view).players[2].playing:
        for who in (0, 1, 2):
            table.move(who, "steal" if who == 2 and view.card == "cat" else "stay")
    table.online = (0,)
    people = LexborHTMLParser(screen("en", sheet="people").update(table.view(0)))
    assert [len(people.css(f"#member-{member} .stand_in")) for member in (2, 3)] == [1, 0]


@pytest.mark.parametrize("game", [CHEESE, TIGER])
def test_a_move_after_the_clock_is_told_what_was_played(game):
    table = PureRoom(game, start=True, turn_seconds=15)
    (who,), legal = table.room.match.awaited, table.view(table.room.match.awaited[0]).legal
    time_runs_out(table)
    played = table.room.match.moves[0].move
    with pytest.raises(Refusal) as refused:
        table.do(who, commands.MakeMove(match=1, turn=1, move=next(move for move in legal if move != played)))
    assert (refused.value.code, refused.value.cause, refused.value.facts) == (
        "already_answered",
        "timeout",
        {"move": played},
    )


async def test_a_page_names_that_move_in_its_readers_words(web):
    table = await Table.open(web, start=True, informer="blind", turn_seconds=3)
    await table.until(lambda room: room["turn"] > 1)
    stole = 0 in (await table.see())["view"]["history"][0]["thieves"]
    move = {"type": "move", "match": 1, "turn": 1, "move": "stay" if stole else "steal"}
    answer = await web.post(f"/r/{table.code}/do", data=move, headers=with_cookie(table.cookies[0]))
    assert f"Time ran out, so this was played for you: {'Steal' if stole else 'Stay'}" in answer.text
    covered = {"Cookie": with_cookie(table.cookies[0])["Cookie"] + "; dorehami_prefs=covered"}
    answer = await web.post(f"/r/{table.code}/do", data=move, headers=covered)
    assert "already been played for you." in answer.text
    assert "played for you:" not in answer.text


async def test_slow_matches_on_the_home_page_can_be_told_apart(web):
    first = await Table.open(web, TIGER, start=True, names=["Sara", "Ali"], turn_seconds=86400)
    await Table.open(web, TIGER, start=True, names=["Sara", "Kian"], cookie=first.cookies[0], turn_seconds=86400)
    await first.do(1, "resign", match=1)
    home = LexborHTMLParser((await web.get("/", headers=with_cookie(first.cookies[0]))).text)
    rows = {row.attributes["href"] == f"/r/{first.code}": row.text() for row in home.css("#your-rooms .entry")}
    assert ("With Ali" in rows[True], "ended" in rows[True]) == (True, True)
    assert ("With Kian" in rows[False], "ended" in rows[False]) == (True, False)


def test_a_password_manager_sees_two_logins():
    templates = Templates(Assets(None), Settings(create_password="let me in"))
    creating = templates.macros(language("en"), "parts.html").game_choice(CHEESE)
    page = {"here": "/", "preferences": [], "notice": None, "refused": None, "site_notice": ""}
    owner = templates.render(language("en"), "admin/sign_in.html", **page)
    names = {
        LexborHTMLParser(one).css_first("[autocomplete=username]").attributes["value"] for one in (creating, owner)
    }
    assert len(names) == 2


def test_a_browser_that_lacks_has_loses_no_rule_that_could_do_without_it():
    styles = b"".join(Assets(None).stylesheets.values()).decode()
    for selectors in re.findall(r"[^{};]*:has\([^{};]*(?=\{)", styles):
        while (flat := re.sub(r"\(([^()]*)\)", lambda inner: inner[1].replace(",", " "), selectors)) != selectors:
            selectors = flat
        assert all(":has" in one for one in selectors.split(",")), selectors
