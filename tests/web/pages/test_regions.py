import pytest

from app.domain.games.cheese_thief.rounds import Deck
from app.web.render import regions
from app.web.render.languages import language
from tests.secrecy.exits import TEMPLATES


def test_a_region_tag_outside_a_region_fails_by_name_and_spoils_no_later_render():
    table = TEMPLATES.macros(language("en"), "games/cheese-thief/table.html")
    table.deck_counts(Deck(1, 1), False, False)
    with pytest.raises(RuntimeError, match="the region figure"):
        TEMPLATES.render(language("en"), "parts.html")
    assert b'id="cats">2<' in regions.render(table.deck_counts, (Deck(1, 2), False, False)).html()


def test_a_region_needs_an_id():
    with pytest.raises(RuntimeError, match="the region unseen"):
        regions.render(TEMPLATES.macros(language("en"), "parts.html").unseen, ("text",))
