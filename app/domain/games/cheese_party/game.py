"""Cheese Party, as a room sees it."""

from app.domain.games.cheese_party import bots, parts, rules, staged, story, view, visibility
from app.domain.games.contract import Game
from app.domain.games.mice import legal

_SEATS = range(3, 25)

GAME = Game(
    id="cheese-party",
    rules_version=1,
    min_seats=_SEATS[0],
    max_seats=_SEATS[-1],
    house_rules={"laps": ("auto", "one", "two"), "last_call": ("on", "off")},
    lively={},
    start=rules.start,
    apply=rules.apply,
    public_view=visibility.public_view,
    seat_view=visibility.seat_view,
    open_view=visibility.open_view,
    legal=legal,
    to_json=view.to_json,
    public_parts=parts.public_parts,
    own_parts=parts.own_parts,
    bot=bots.choose,
    timeout_move=bots.timeout_move,
    practice_bots=("easy", "easy", "normal", "hard"),
    story=story.tell,
    places=view.View.places,
    usual_turns={seats: 2 * rules.rounds_for(seats, {"laps": "auto"}) for seats in _SEATS},
    setup_counts=lambda seats, house_rules: {"rounds": rules.rounds_for(seats, house_rules)},
    just_revealed=view.just_revealed,
    scores=lambda seen: seen.cheese,
    lead=lambda seen: seen.lead,
    guessable=view.guessable,
    answers=view.answers,
    passing_order=view.passing_order,
    keeps_side=lambda seen, seat: view.speaker(seen) == seat,
    is_all_together=True,
    speaker=view.speaker,
    last_call_seconds=lambda house_rules: 20 if house_rules["last_call"] == "on" else 0,
    patience_seconds=180,
    night_turn_seconds=90,
    lesson=staged.LESSON,
    examples=staged.EXAMPLES,
)
