from app.domain.games.contract import Game
from tests.domain.games.which_hand import bots, parts, rules, story, view, visibility

GAME = Game(
    id="which-hand",
    rules_version=1,
    min_seats=2,
    max_seats=3,
    house_rules={"rounds": ("six", "three")},
    lively={"rounds": "three"},
    start=rules.start,
    apply=rules.apply,
    public_view=visibility.public_view,
    seat_view=visibility.seat_view,
    open_view=visibility.open_view,
    legal=view.legal,
    to_json=view.to_json,
    public_parts=parts.public_parts,
    own_parts=parts.own_parts,
    bot=bots.choose,
    timeout_move=bots.timeout_move,
    practice_bots=("normal",),
    story=story.tell,
)
