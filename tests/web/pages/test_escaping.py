"""Users' text stays text, on every path through the templates."""

import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.web.render.languages import CODES, language
from app.web.render.room_screen import RoomScreen
from tests.secrecy.exits import LINK, TEMPLATES
from tests.support.games import PureRoom


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_escaped_in_every_frame_of_a_whole_evening(game):
    table = PureRoom(game, names=("<b>&'\"", "علی"))
    readers = zip((0, 1, None), (*CODES, "fa"), strict=True)
    screens = [(who, RoomScreen(TEMPLATES, language(code), LINK)) for who, code in readers]
    assert all(b"&lt;b&gt;&amp;" in screen.update(table.view(who)) for who, screen in screens)

    def check():
        for who, screen in screens:
            assert b"<b>&" not in screen.update(table.view(who))

    check()
    table.do(0, commands.Start())
    while table.room.status == "playing":
        check()
        table.step()
    check()
    table.do(0, commands.Rematch(match=1))
    check()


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
