"""What one viewer knows of a Cheese Thief match, and the moves that follow from it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from app.domain.games.cheese_thief.rounds import Deck, Recap, Round, TipRecord, TurnedOver, recaps, tip_records
from app.domain.games.contract import Answers, AutoMoves, Json, Lead, Move, Result, Seat, lead_by, places_by
from app.domain.games.mice import CAT, CHEESE, Phase

Ending = Literal["last_left", "most_cheese", "fewest_mistakes", "lowest_mouse", "resigned"]


class Rules(NamedTuple):
    informer: str
    deck: str
    empty_paws: str
    lost_cheese: str

    def fresh_deck(self, seats: int) -> Deck:
        cheese = {"box": 11 - seats, "even": 11 - seats, "scaled": seats + 1, "single": 1}[self.deck]
        return Deck(cheese, cat=cheese if self.deck == "even" else 10)


@dataclass(frozen=True, eq=False)
class Past:
    """The rounds so far, ready to be told. Viewers share one, so comparing and hashing it costs nothing."""

    recaps: tuple[Recap, ...]
    records: tuple[TipRecord, ...]

    def mistakes(self, seat: Seat) -> int:
        return sum(told.round.tiebreak and told.round.erred(seat) for told in self.recaps)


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

    @property
    def in_tiebreak(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.playing) if self.tiebreak else ()

    @property
    def lead(self) -> Lead:
        still_in = ((seat, player) for seat, player in enumerate(self.players) if player.playing)
        return lead_by({seat: -player.mistakes if self.tiebreak else player.cheese for seat, player in still_in})

    @property
    def just_settled(self) -> Round | None:
        """The round that the last move ended."""
        is_fresh = self.last and not any(self.decided) and self.last.turn == self.turn - 1
        return self.last if is_fresh or (self.result and self.ending != "resigned") else None

    def past(self, auto_moves: AutoMoves) -> Past:
        return _past(self.history, self.in_tiebreak, auto_moves, len(self.players))

    def places(self) -> tuple[int, ...]:
        told, winners = self.past(AutoMoves()).recaps, self.result.winners if self.result else ()

        def merit(seat: Seat) -> tuple[int, int]:
            if seat in winners:
                return 3, 0
            if any(seat in recap.tied for recap in told):
                return 2, 0
            out_in = next((recap.round.number for recap in told if seat in recap.out), None)
            return (1, self.players[seat].cheese) if out_in is None else (0, out_in)

        return places_by([merit(seat) for seat in range(len(self.players))])


@lru_cache(maxsize=512)
def _past(history: tuple[Round, ...], in_tiebreak: tuple[Seat, ...], auto_moves: AutoMoves, seats: int) -> Past:
    """Every viewer asks for it after every move."""
    told = recaps(history, in_tiebreak, auto_moves)
    return Past(told, tip_records(told, seats))


def just_revealed(view: View) -> bool:
    return view.last is not None and view.last.turn == view.turn - 1


def passing_order(view: View) -> tuple[Seat, ...]:
    """From the informer backwards, so that the next informer chooses last and keeps the phone."""
    return tuple(sorted(view.awaited, key=lambda seat: (view.informer - seat) % len(view.players)))


def keeps_side(view: View, seat: Seat) -> bool:
    """The informer's own choice follows their tip."""
    return view.tip is not None and seat == view.informer and seat in view.awaited


def guessable(view: View) -> tuple[str, ...]:
    return (CHEESE, CAT) if view.phase == "choose" and view.rules.informer != "open" else ()


def answers(view: View) -> Answers:
    return tuple({past.turn: past.card} for past in view.history)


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
