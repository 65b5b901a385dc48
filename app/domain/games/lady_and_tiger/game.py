"""Lady and the Tiger, as a room sees it."""

from app.domain.games.contract import Coach, Game, lead_by
from app.domain.games.lady_and_tiger import chances, coach, parts, rules, staged, story, view, visibility
from app.domain.games.lady_and_tiger.bots import levels

GAME = Game(
    id="lady-and-tiger",
    rules_version=1,
    min_seats=2,
    max_seats=2,
    house_rules={
        "bluffing": ("free", "forced"),
        "reveal": ("any_turn", "after_row"),
        "patterns": ("majority", "shared"),
        "ties": ("draw", "first_reveal", "boldest"),
    },
    lively={"reveal": "after_row", "ties": "boldest"},
    start=rules.start,
    apply=rules.apply,
    public_view=visibility.public_view,
    seat_view=visibility.seat_view,
    open_view=visibility.open_view,
    legal=view.legal,
    to_json=view.to_json,
    public_parts=parts.public_parts,
    own_parts=parts.own_parts,
    bot=levels.choose,
    timeout_move=levels.timeout_move,
    practice_bots=("normal",),
    story=story.tell,
    usual_turns={2: 20},
    just_revealed=view.just_revealed,
    scores=lambda seen: tuple(player.score for player in seen.players),
    lead=lambda seen: lead_by({seat: player.score for seat, player in enumerate(seen.players)}),
    guessable=view.guessable,
    answers=view.answers,
    chances=chances.chances,
    coach=Coach(coach.advise, coach.judge),
    lesson=staged.LESSON,
    examples=staged.EXAMPLES,
    resign=rules.resign,
)
