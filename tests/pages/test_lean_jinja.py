"""Templates compile to plainer Python than Jinja's own, and must say the same."""

import pytest
from jinja2.compiler import CodeGenerator

from app.config import Settings
from app.domain import commands
from app.web.assets import Assets
from app.web.languages import CODES, language
from app.web.room_page import RoomScreen
from app.web.templating import Templates
from tests.secrecy.exits import LINK, TEMPLATES
from tests.support.api import CHEESE, TIGER
from tests.support.games import PureRoom


class StockGenerator(CodeGenerator):
    """Jinja's own, but for the one difference that templates rely on."""

    def visit_CondExpr(self, node, frame):  # noqa: N802
        node.expr2 = node.expr2 or self.environment.parse("{{ '' }}").body[0].nodes[0]
        super().visit_CondExpr(node, frame)


@pytest.fixture(scope="module")
def stock():
    templates = Templates(Assets(None), Settings())
    for environment in templates._environments.values():
        environment.code_generator_class = StockGenerator
    return templates


@pytest.mark.parametrize("game", [CHEESE, TIGER])
def test_a_whole_evening_renders_as_it_does_with_jinjas_own_compiler(stock, game):
    table = PureRoom(game, names=("<b>&'\"", "علی"))
    readers = [(who, language(code)) for who, code in zip((0, 1, None), (*CODES, "fa"), strict=True)]
    screens = [(who, RoomScreen(TEMPLATES, code, LINK), RoomScreen(stock, code, LINK)) for who, code in readers]

    def compare():
        for who, lean, usual in screens:
            frame = lean.update(table.view(who))
            assert frame == usual.update(table.view(who))
            assert b"<b>&" not in frame

    compare()
    table.do(0, commands.Start())
    while table.room.status == "playing":
        compare()
        table.step()
    compare()
    table.do(0, commands.Rematch(match=1))
    compare()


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
