"""What one viewer knows of a Cheese Thief match, and the moves that follow from it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from app.domain.games.contract import Json, Move, Result, Seat

CHEESE = "cheese"
CAT = "cat"
STEAL = "steal"
STAY = "stay"

Phase = Literal["tip", "choose", "over"]
Ending = Literal["last_left", "most_cheese", "fewest_mistakes", "lowest_mouse"]


class Deck(NamedTuple):
    cheese: int
    cat: int

    @property
    def odds(self) -> float:
        """The chance that the top card is a cheese, for someone who only counts."""
        return self.cheese / (self.cheese + self.cat)


class Rules(NamedTuple):
    informer: str
    deck: str
    empty_paws: str
    lost_cheese: str

    def fresh_deck(self, seats: int) -> Deck:
        cheese = {"box": 11 - seats, "even": 11 - seats, "scaled": seats + 1, "single": 1}[self.deck]
        return Deck(cheese, cat=cheese if self.deck == "even" else 10)


@dataclass(frozen=True)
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

    @cached_property
    def told(self) -> Json:
        """Kept, since every later snapshot repeats it."""
        return {"informer": self.informer, "card": self.card, "tip": self.tip, "thieves": self.thieves}

    @property
    def lied(self) -> bool:
        return self.tip is not None and self.tip != self.card

    def erred(self, seat: Seat) -> bool:
        """Whether this seat stole on a cat or stayed on a cheese."""
        return seat in self.asked and (seat in self.thieves) != (self.card == CHEESE)


class TurnedOver(NamedTuple):
    """The rest of the deck, turned over once there was nothing left to decide."""

    cards: Deck
    takers: tuple[Seat, ...]


class PlayerView(NamedTuple):
    cheese: int
    playing: bool
    mistakes: int
    mouse: int | None
    """Once it is face up."""


class View(NamedTuple):
    rules: Rules
    turn: int
    awaited: tuple[Seat, ...]
    phase: Phase
    tiebreak: bool
    informer: Seat
    deck: Deck
    tip: str | None
    players: tuple[PlayerView, ...]
    decided: tuple[bool, ...]
    history: tuple[Round, ...]
    turned_over: TurnedOver | None
    ending: Ending | None
    result: Result | None
    open_choices: tuple[Move | None, ...] = ()
    """Everyone's sealed choices, in a replay that has all face up."""
    # The fields above are the same for every viewer.
    seat: Seat | None = None
    card: str | None = None
    mouse: int | None = None
    choice: Move | None = None

    @property
    def known_choices(self) -> tuple[Move | None, ...]:
        return self.open_choices or tuple(self.choice if at == self.seat else None for at in range(len(self.players)))

    @property
    def last(self) -> Round | None:
        return self.history[-1] if self.history else None


def legal(view: View) -> tuple[Move, ...]:
    if view.seat not in view.awaited:
        return ()
    return (f"tip {CHEESE}", f"tip {CAT}") if view.phase == "tip" else (STEAL, STAY)


def common_json(view: View) -> Json:
    history = [past.told for past in view.history]
    return {
        "phase": view.phase,
        "tiebreak": view.tiebreak,
        "informer": view.informer,
        "deck": {"cheese": view.deck.cheese, "cat": view.deck.cat},
        "tip": view.tip,
        "last": history[-1] if history else None,
        "history": history,
    }


def own_json(view: View) -> Json:
    players = list(map(_player_json, view.players, view.decided))
    if (seat := view.seat) is not None:
        players[seat] = {**players[seat], "mouse": view.mouse}
    return {"card": view.card, "choice": view.choice, "players": players}


@lru_cache(maxsize=4096)
def _player_json(player: PlayerView, decided: bool) -> Json:
    return {**player._asdict(), "decided": decided}
