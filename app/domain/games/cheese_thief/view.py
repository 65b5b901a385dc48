"""What one viewer knows of a Cheese Thief match, and the moves that follow from it."""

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


class Round(NamedTuple):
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


def to_json(view: View) -> Json:
    history = [
        {"informer": past.informer, "card": past.card, "tip": past.tip, "thieves": past.thieves}
        for past in view.history
    ]
    return {
        "phase": view.phase,
        "tiebreak": view.tiebreak,
        "informer": view.informer,
        "deck": {"cheese": view.deck.cheese, "cat": view.deck.cat},
        "card": view.card,
        "tip": view.tip,
        "choice": view.choice,
        "players": [
            {
                "cheese": player.cheese,
                "playing": player.playing,
                "decided": view.decided[seat],
                "mistakes": player.mistakes,
                "mouse": view.mouse if seat == view.seat else player.mouse,
            }
            for seat, player in enumerate(view.players)
        ],
        "last": history[-1] if history else None,
        "history": history,
    }
