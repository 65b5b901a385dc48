"""Cheese Thief, as a room sees it."""

from app.domain.games.cheese_thief import chances, coach, parts, rules, staged, story, view, visibility
from app.domain.games.cheese_thief.bots import levels
from app.domain.games.contract import Coach, Game
from app.domain.games.mice import legal

GAME = Game(
    id="cheese-thief",
    rules_version=1,
    min_seats=2,
    max_seats=6,
    house_rules={
        "informer": ("peek", "blind", "open"),
        "deck": ("box", "even", "scaled", "single"),
        "empty_paws": ("risk", "barred", "out"),
        "lost_cheese": ("deck", "aside"),
    },
    lively=staged.LIVELY,
    start=rules.start,
    apply=rules.apply,
    public_view=visibility.public_view,
    seat_view=visibility.seat_view,
    open_view=visibility.open_view,
    legal=legal,
    to_json=view.to_json,
    public_parts=parts.public_parts,
    own_parts=parts.own_parts,
    bot=levels.choose,
    timeout_move=levels.timeout_move,
    practice_bots=("easy", "normal", "hard"),
    story=story.tell,
    places=view.View.places,
    spoilt_by={"honest": "lies"},
    usual_turns={2: 34, 3: 30, 4: 28, 5: 26, 6: 22},
    setup_counts=lambda seats, house_rules: view.Rules(**house_rules).fresh_deck(seats)._asdict(),
    just_revealed=view.just_revealed,
    takes_part=lambda seen, seat: seen.players[seat].playing,
    scores=lambda seen: tuple(player.cheese for player in seen.players),
    lead=lambda seen: seen.lead,
    guessable=view.guessable,
    answers=view.answers,
    chances=chances.chances,
    coach=Coach(coach.advise, coach.judge, coach.luck),
    lesson=staged.LESSON,
    examples=staged.EXAMPLES,
    resign=rules.resign,
    passing_order=view.passing_order,
    keeps_side=view.keeps_side,
)
