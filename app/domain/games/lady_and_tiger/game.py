"""Lady and the Tiger, as a room sees it."""

from app.domain.game import Game
from app.domain.games.lady_and_tiger import bot, rules, sight, story, view

LADY_AND_TIGER = Game(
    id="lady-and-tiger",
    rules_version=1,
    min_seats=2,
    max_seats=2,
    house_rules={
        "bluffing": ("free", "forced"),
        "reveal": ("any_turn", "after_row"),
        "patterns": ("majority", "shared"),
        "ties": ("draw", "first_reveal"),
    },
    lively={"reveal": "after_row"},
    start=rules.start,
    apply=rules.apply,
    public_view=sight.public_view,
    seat_view=sight.seat_view,
    open_view=sight.open_view,
    legal=view.legal,
    common_json=view.common_json,
    own_json=view.own_json,
    bot=bot.choose,
    timeout_move=bot.timeout_move,
    practice_bots=("normal",),
    story=story.tell,
)
