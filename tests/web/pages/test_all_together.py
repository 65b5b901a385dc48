"""Cheese Party, where it meets the rest of the site."""

from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.night.plan import night_of
from app.domain.talk.chat import said
from app.web.render.languages import CODES, language
from scripts.harness.api import FAMILY, PARTY, Table, refusal, with_cookie
from scripts.harness.party import Party
from tests.domain.night.test_rounds import Evening
from tests.secrecy.exits import TEMPLATES, screen
from tests.support.games import PureRoom, key


def page_of(view, code="en", **viewing):
    return LexborHTMLParser(screen(code, **viewing).update(view))


async def test_a_lobby_of_eleven_leads_to_a_night_and_behind_more_to_one_match_together(web):
    party = await Party.of(web, 11, turn_seconds=15)
    page = LexborHTMLParser((await web.get(f"/r/{party.code}", headers=party.headers(0))).text)
    (button,) = page.css("#stage .primary")
    plan = LexborHTMLParser((await web.get(button.attributes["href"], headers=party.headers(0))).text)
    button = plan.css_first("#more #one-match")
    form = {one.attributes["name"]: one.attributes["value"] for one in button.parent.css("input")}
    await web.post(f"/r/{party.code}/do", data=form, headers=party.headers(0))
    room = await party.do(0, "start") and await party.see()
    assert (room["game"], len(room["seats"]), room["view"]["rounds"]) == (PARTY, 11, 11)
    assert room["settings"]["turn_seconds"] == 90


def test_all_together_seats_those_who_are_here_in_place_of_bots():
    table = PureRoom(players=2)
    for _ in range(4):
        table.do(0, commands.AddBot(level="easy"))
    for number in range(21):
        table.join(f"Guest {number}", "seat_or_watch", by_browser=True)
    table.online = range(22)
    table.do(0, commands.Configure(game=PARTY))
    assert sum(not one.bot for one in table.party.occupants(table.room.code)) == 22
    assert [table.group.members[member].name for member in table.group.queue] == ["Guest 20"]


async def test_the_home_page_leads_to_it(web):
    link = LexborHTMLParser((await web.get("/")).text).css_first("#all-together").attributes["href"]
    assert LexborHTMLParser((await web.get(link)).text).css_first("[name=game][checked]").attributes["value"] == PARTY


async def test_no_page_offers_a_coach_or_a_daily_deal_and_none_can_be_had(web):
    table = await Table.open(web, PARTY, players=1, laps="one")
    for _ in range(2):
        await table.do(0, "add_bot", level="easy")
    await table.do(0, "start")
    await table.until(lambda room: room["legal"], 0)
    own, room = table.headers(0), f"/r/{table.code}"
    pages = [await web.get(room, headers=own)]
    assert refusal(await web.get(f"{table.path}/hint", headers=own)) == (404, "not_found")
    await table.play()
    for path in (room, f"{room}/m/1", f"{room}/m/1/deal", f"{room}/group/records", f"/learn/{PARTY}?step=3", "/alone"):
        pages.append((await web.get(path, headers=own)).raise_for_status())
    for page in (LexborHTMLParser(one.text) for one in pages):
        assert not page.css(f"#hint, [href$='/review'], #daily-{PARTY}, #habits-{PARTY}")
        assert "with hints" not in page.body.text()
    assert refusal(await web.get(f"{table.path}/matches/1/review", headers=own)) == (404, "not_found")
    asked = await web.post("/api/daily", json={"game": PARTY, "name": "Sara"}, headers=with_cookie(table.cookies[0]))
    assert refusal(asked) == (404, "not_found")
    for path in (f"{room}/m/1/review", f"/daily/{PARTY}", f"{table.path}/daily?game={PARTY}"):
        assert (await web.get(path, headers=own)).status_code == 404


@pytest.mark.parametrize("code", CODES)
def test_the_lines_of_a_card_are_on_the_informers_page_alone_until_it_is_shown(code):
    table = PureRoom(PARTY, 5, start=True)
    lines = TEMPLATES.macros(language(code), f"games/{PARTY}/lines/{code}.html")
    while state := table.room.running and table.room.match.state:
        look = getattr(lines, f"{state.card}_looks")[state.detail[0] - 1]
        assert [who for who in (*range(5), None) if look in page_of(table.view(who), code).html] == [state.informer]
        table.step()
        if len(table.room.match.state.history) > len(state.history):
            assert look in page_of(table.view(None), code, asked="look").css_first("#recap").text()


def test_a_liar_is_told_to_make_things_up_and_everyone_else_has_a_question_of_their_own():
    table = PureRoom(PARTY, 24, start=True, names=FAMILY)
    state = table.room.match.state
    table.move(state.informer, "tip cat" if state.card == "cheese" else "tip cheese")
    assert "make up" in page_of(table.view(state.informer)).css_first("#prompt").text()
    assert len({page_of(table.view(who)).css_first("#to-ask").text() for who in table.room.match.awaited}) == 23


def test_what_the_informer_writes_is_their_speech_for_members_and_never_on_the_tv():
    table = PureRoom(PARTY, 4, start=True)
    informer = table.room.match.state.informer
    other, chat = (informer + 1) % 4, []

    def write(who, text):
        line = said(table.party, table.room, table.action(who).actor, commands.Chat(text=text))
        chat.append(replace(line, number=len(chat) + 1, at=table.now))
        table.now += 1000

    write(informer, "Before the tip")
    table.move(informer, "tip cat")
    write(other, "What is her tail like?")
    write(informer, "Stripy")
    views = table.views(chat=tuple(chat))
    assert page_of(views.view_for(key(other))).css_first("#speech").text() == "Stripy"
    assert "Stripy" not in page_of(views.view_for(None)).html
    assert "Stripy" not in page_of(views.view_for(key(other), on_tv=True), on_tv=True).html


def test_a_latecomer_guesses_and_has_a_seat_in_the_next_match():
    table = PureRoom(PARTY, start=True, laps="one")
    late = table.join("Late", "seat_or_watch")
    table.step()
    assert table.view(late).side.guessable == ("cheese", "cat")
    table.finish().do(0, commands.Rematch(match=1, start=True))
    assert table.view(late).me.seat == 3


@pytest.mark.parametrize(("people", "sizes"), [(1, [3]), (11, [11]), (25, [13, 12])])
def test_a_night_of_it_has_the_fewest_tables_and_ninety_seconds_a_turn(people, sizes):
    evening = Evening(people)
    evening.do(0, commands.StartNight(rounds=[commands.Round(game=PARTY)]))
    tables = [evening.party.tables[code] for code in evening.night.running]
    assert [(len(one.match.players), one.pace.turn_seconds) for one in tables] == [(size, 90) for size in sizes]
    assert night_of([GAMES[PARTY]], people, 60, False).final is None
