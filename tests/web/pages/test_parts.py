"""A page that is sent only what changed ends up as a page that is sent everything."""

import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.games.parts import Part
from app.domain.games.registry import GAMES
from app.web.render.frames import SentParts
from app.web.render.languages import language
from app.web.render.screens import stage
from tests.secrecy.exits import LINK, TEMPLATES, screen
from tests.support.games import PureRoom


def drawn(part):
    return f'<ol id="list" class="{part.value[0]}"></ol>' if part.macro == "list" else f"<li>{part.value[0]}</li>"


def test_splices_turn_any_list_into_any_other():
    rng, sent, on_page = random.Random(1), SentParts(drawn), []
    sent.update({"list": Part("", "list", ("a",), ())})
    for _ in range(300):
        wanted, look = [str(rng.randrange(6)) for _ in range(rng.randrange(8))], rng.choice("ab")
        frame = sent.update({"list": Part("", "list", (look,)).holding(Part("", "entry", (one,)) for one in wanted)})
        for fragment in LexborHTMLParser(frame).css("ol"):
            start, end = map(int, fragment.attributes["data-splice"].split(":"))
            on_page[start:end] = [entry.text() for entry in fragment.css("li")]
            assert fragment.attributes["class"] == look
        assert on_page == wanted


def test_a_full_chat_is_sent_only_its_new_line():
    sent = SentParts(drawn)
    for newest in (50, 51):
        lines = (Part("", "entry", (number,)) for number in range(newest - 50, newest))
        frame = sent.update({"list": Part("", "list", ("a",)).holding(lines)})
    assert frame.count("<li>") == 1


@pytest.mark.parametrize("game", GAMES)
def test_each_part_of_a_match_is_one_element_that_its_page_places_once(game):
    table = PureRoom(game, start=True)
    while True:
        for view in (table.view(0), table.view(None)):
            _, parts = stage.of(view, stage.Showing(LINK, None, False), "look")
            page = LexborHTMLParser(screen("en", asked="look").update(view))
            for name, part in parts.items():
                (element,) = LexborHTMLParser(TEMPLATES.part(language("en"), part)).body.iter()
                assert element.id == name
                assert len(page.css(f"[id='{name}']")) == 1 or name == "guessing", name
        if not table.room.running:
            break
        table.step()


def test_someone_who_is_removed_with_the_invitation_open_is_shown_it_no_more():
    table, page = PureRoom(), screen("en", sheet="invite")
    assert 'id="invite-link"' in page.update(table.view(1))
    table.do(0, commands.Kick(member=2))
    assert LexborHTMLParser(page.update(table.view(1))).css_first("#invite-body").text().strip() == ""
