"""What one viewer knows of a Cheese Party match."""

from typing import NamedTuple

from app.domain.games.cheese_party.rounds import Detail, Recap, Round, recap
from app.domain.games.contract import Answers, AutoMoves, Json, Lead, Move, Result, Seat, lead_by, places_by
from app.domain.games.mice import CAT, CHEESE, Phase


class View(NamedTuple):
    turn: int
    awaited: tuple[Seat, ...]
    phase: Phase
    rounds: int
    order: tuple[Seat, ...]
    informer: Seat
    tip: str | None
    cheese: tuple[int, ...]
    fooled: tuple[int, ...]
    """How many each has fooled as the informer."""
    history: tuple[Round, ...]
    result: Result | None
    open_choices: tuple[Move | None, ...] = ()
    """Everyone's sealed choices, in a replay that has all face up."""
    # The fields above are the same for every viewer.
    seat: Seat | None = None
    card: str | None = None
    detail: Detail | None = None
    choice: Move | None = None

    @property
    def round(self) -> int:
        return min(len(self.history) + 1, self.rounds)

    @property
    def next_informer(self) -> Seat | None:
        return self.order[self.round % len(self.order)] if self.round < self.rounds else None

    @property
    def lead(self) -> Lead:
        return lead_by(dict(enumerate(self.cheese)))

    def has_decided(self, seat: Seat) -> bool:
        return self.phase == "choose" and seat != self.informer and seat not in self.awaited

    def recaps(self, auto_moves: AutoMoves) -> tuple[Recap, ...]:
        return tuple(recap(past, auto_moves) for past in self.history)

    def places(self) -> tuple[int, ...]:
        return places_by(list(zip(self.cheese, self.fooled, strict=True)))


def just_revealed(view: View) -> bool:
    return view.phase != "choose" and bool(view.history)


def speaker(view: View) -> Seat | None:
    return view.informer if view.phase == "choose" else None


def passing_order(view: View) -> tuple[Seat, ...]:
    """The next informer chooses last, and so keeps the phone."""
    return tuple(sorted(view.awaited, key=lambda seat: seat == view.next_informer))


def guessable(view: View) -> tuple[str, ...]:
    return (CHEESE, CAT) if view.phase == "choose" else ()


def answers(view: View) -> Answers:
    return tuple({past.turn: past.card} for past in view.history)


def to_json(view: View) -> Json:
    return {
        "phase": view.phase,
        "round": view.round,
        "rounds": view.rounds,
        "informer": view.informer,
        "order": view.order,
        "card": view.card,
        "detail": view.detail,
        "tip": view.tip,
        "choice": view.choice,
        "players": [
            {"cheese": cheese, "fooled": view.fooled[seat], "decided": view.has_decided(seat)}
            for seat, cheese in enumerate(view.cheese)
        ],
        "history": [
            {"informer": one.informer, "card": one.card, "detail": one.detail, "tip": one.tip, "thieves": one.thieves}
            for one in view.history
        ],
    }
