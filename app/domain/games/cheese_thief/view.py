"""What one viewer knows of a Cheese Thief match, and the moves that follow from it."""

from dataclasses import dataclass
from typing import Literal

from app.domain.game import Json, Move, Result, Seat

CHEESE = "cheese"
CAT = "cat"
STEAL = "steal"
STAY = "stay"

Phase = Literal["tip", "choose", "over"]
Ending = Literal["last_left", "most_cheese", "fewest_mistakes", "lowest_mouse"]


@dataclass(frozen=True, slots=True)
class Deck:
    cheese: int
    cat: int

    @property
    def odds(self) -> float:
        """The chance that the top card is a cheese, for someone who only counts."""
        return self.cheese / (self.cheese + self.cat)


@dataclass(frozen=True, slots=True)
class Rules:
    informer: str
    deck: str
    empty_paws: str
    lost_cheese: str

    def fresh_deck(self, seats: int) -> Deck:
        cheese = {"box": 11 - seats, "even": 11 - seats, "scaled": seats + 1, "single": 1}[self.deck]
        return Deck(cheese, cat=cheese if self.deck == "even" else 10)


@dataclass(frozen=True, slots=True)
class Round:
    """A resolved round. All of it is public."""

    number: int
    turn: int
    """The turn in which everyone chose. A tip was given in the one before."""
    tiebreak: bool
    deck: Deck
    """Before the card was drawn."""
    informer: Seat
    card: str
    tip: str | None
    asked: tuple[Seat, ...]
    thieves: tuple[Seat, ...]
    went_out: tuple[Seat, ...]
    cheese: tuple[int, ...]
    """Everyone's cheese after the round."""

    @property
    def lied(self) -> bool:
        return self.tip is not None and self.tip != self.card

    def erred(self, seat: Seat) -> bool:
        """Whether this seat stole on a cat or stayed on a cheese."""
        return seat in self.asked and (seat in self.thieves) != (self.card == CHEESE)


@dataclass(frozen=True, slots=True)
class TurnedOver:
    """The rest of the deck, turned over once there was nothing left to decide."""

    cards: Deck
    takers: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class PlayerView:
    cheese: int
    playing: bool
    decided: bool
    mistakes: int
    mouse: int | None


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    rules: Rules
    turn: int
    awaited: tuple[Seat, ...]
    phase: Phase
    tiebreak: bool
    informer: Seat
    deck: Deck
    card: str | None
    tip: str | None
    choices: tuple[Move | None, ...]
    """The sealed choices of this round that the viewer may see: in live play, only their own."""
    players: tuple[PlayerView, ...]
    history: tuple[Round, ...]
    turned_over: TurnedOver | None
    ending: Ending | None
    result: Result | None

    @property
    def choice(self) -> Move | None:
        return None if self.seat is None else self.choices[self.seat]

    @property
    def last(self) -> Round | None:
        return self.history[-1] if self.history else None


def legal(view: View) -> tuple[Move, ...]:
    if view.seat not in view.awaited:
        return ()
    return (f"tip {CHEESE}", f"tip {CAT}") if view.phase == "tip" else (STEAL, STAY)


def as_json(view: View) -> Json:
    last = view.last
    return {
        "phase": view.phase,
        "tiebreak": view.tiebreak,
        "informer": view.informer,
        "deck": {"cheese": view.deck.cheese, "cat": view.deck.cat},
        "card": view.card,
        "tip": view.tip,
        "choice": view.choice,
        "players": [
            {"cheese": p.cheese, "playing": p.playing, "decided": p.decided, "mistakes": p.mistakes, "mouse": p.mouse}
            for p in view.players
        ],
        "last": _round_json(last) if last else None,
        "history": [_round_json(past) for past in view.history],
    }


def _round_json(past: Round) -> Json:
    return {"informer": past.informer, "card": past.card, "tip": past.tip, "thieves": past.thieves}
