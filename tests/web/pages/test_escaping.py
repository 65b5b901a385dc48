"""Users' text stays text, on every path through the templates."""

import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.talk.chat import said
from app.web.render.languages import CODES
from tests.domain.night.test_rounds import Evening
from tests.secrecy.exits import TEMPLATES, screen, sheets_of
from tests.secrecy.nights import in_memory, shown_at
from tests.support.games import CODE, PureRoom


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_escaped_in_every_frame_of_a_whole_evening(game):
    table = PureRoom(game, names=("<b>&'\"", "علی", "Kian"))
    readers = zip((0, 1, None), (*CODES, "fa"), strict=True)
    screens = [(who, screen(code)) for who, code in readers]
    assert all("&lt;b&gt;&amp;" in page.update(table.view(who)) for who, page in screens)

    def check():
        for who, page in screens:
            assert "<b>&" not in page.update(table.view(who))
        assert not any("<b>&" in body for body in sheets_of(table.view(1)).values())

    check()
    table.do(0, commands.Start())
    while table.room.status == "playing":
        check()
        table.step()
    check()
    table.do(0, commands.Rematch(match=1))
    check()


@pytest.mark.parametrize("code", CODES)
def test_names_a_title_and_chat_are_escaped_on_every_screen_and_sheet_of_a_night(code):
    evening, marked = Evening(5), "<x-y>\"'"
    for who in range(5):
        evening.do(who, commands.Profile(name=f"{marked}{who}"))
    evening.do(0, commands.BringGuest(name=marked))
    evening.do(0, commands.Describe(title=marked, next_night=2_000_000_000_000))
    evening.do(1, commands.Rsvp(answer="yes"))
    chat = (said(evening.party, evening.room, evening.action(1).actor, commands.Chat(text=marked)),)
    escaped_at = set()

    def check(is_night_ahead=False):
        side = [table.code for table in evening.party.side_tables[:1]]
        cached = in_memory(evening.party, *side, chat=chat)
        cached._is_night_ahead = is_night_ahead
        readers = [(CODE, 0, {"asked": "hall"}), (CODE, 2, {}), (CODE, None, {}), (CODE, None, {"on_tv": True})]
        for at, who, viewing in (*readers, *((table, 0, {}) for table in side)):
            shown = shown_at(cached, at, who, code, **viewing)
            del shown["json"]
            assert [way for way, text in shown.items() if "<x-y" in text or '&gt;"' in text] == []
            escaped_at.update(way for way, text in shown.items() if "&lt;x-y&gt;" in text)

    check(is_night_ahead=True)
    evening.begin("t", "c").do(0, commands.Announce(text=marked))
    for step in (evening.play_round, evening.ring) * 2:
        check()
        step()
    assert escaped_at >= {"frame", "page", "sheet history", "sheet standings", "sheet people", "sheet me"}


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ x }} {{ x | safe }} {{ 3 }} {{ true }} {{ [x][0] }}", "&lt; < 3 True &lt;"),
        ("{% macro m(a, b='>') %}{{ a }}{{ b }}{% endmacro %}{{ m(x) }} {{ m(x, x) }}", "&lt;&gt; &lt;&lt;"),
        (
            "{% macro m() %}{{ kwargs['for'] }}{{ caller() }}{% endmacro %}{% call m(for=x) %}!{% endcall %}",
            "&lt;!",
        ),
        ("{{ x if x is none }}|{{ (x ~ x)[1:] }}|{{ x.join(*[['a', 'b']]) }}", "|&lt;|a&lt;b"),
    ],
)
def test_text_is_escaped_on_every_path(source, text):
    assert TEMPLATES._environments["en"].from_string(source).render(x="<") == text
