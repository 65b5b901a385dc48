"""What a game must provide."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from app.domain.games.parts import Parts

Item = TypeVar("Item")
Seat = int
Move = str
HouseRules = Mapping[str, str]
Json = dict[str, Any]
Level = Literal["easy", "normal", "hard"]
Answers = tuple[Mapping[int, str], ...]
"""For each reveal so far, the turns whose guesses it settled, with the right guess."""
Verdict = Literal["best", "toss_up", "fine", "mistake"]
AutoMover = Literal["timeout", "stand_in"]


class AutoMoves(NamedTuple):
    """The turns and seats at which a person's move was made for them."""

    timeouts: frozenset[tuple[int, Seat]] = frozenset()
    stand_ins: frozenset[tuple[int, Seat]] = frozenset()

    def of(self, turn: int, seat: Seat) -> AutoMover | None:
        return "timeout" if (turn, seat) in self.timeouts else "stand_in" if (turn, seat) in self.stand_ins else None


class Sitting(NamedTuple):
    """What a table shows beside the game's own view."""

    people: tuple[Hashable, ...]
    missed: tuple[bool | None, ...]
    """Whether each is offline. None for a bot, and in a replay."""
    auto_moves: AutoMoves
    is_live: bool = True
    """In a replay and on a result nobody is asked for anything."""


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    resigned: Seat | None = None

    @property
    def keeps_seat(self) -> Seat:
        """Where the winner stays. Of those who drew, it is the one who sat down later."""
        return self.winners[-1]


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    seats: tuple[Seat, ...]
    count: int


@dataclass(frozen=True, slots=True)
class Highlight:
    """The one thing in a match that people will talk about. The game's `ending.html` has the words for each kind."""

    kind: str
    seat: Seat
    others: tuple[Seat, ...] = ()
    when: int = 0
    count: int = 0


@dataclass(frozen=True, slots=True)
class Habit:
    """How often a seat did something, out of how many chances. It is stored: never rename a field."""

    kind: str
    seat: Seat
    times: int
    chances: int


@dataclass(frozen=True, slots=True)
class Story:
    """A finished match, looked back on."""

    course: tuple[tuple[int, ...], ...]
    """Everyone's score at each stage, from the start to the result."""
    awards: tuple[Award, ...]
    details: object
    """The game's own, for its own template."""
    highlight: Highlight | None = None
    habits: tuple[Habit, ...] = ()
    counts: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For each kind of award, every seat's count. A night's honours and the hall of fame add these up."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The game's `coach.html` has the sentence for each reason."""

    move: Move
    reason: str
    figures: tuple[int, ...] = ()
    is_toss: bool = False
    """Any other move would be as good."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """Of one move, by what its player knew and nothing else. The review and the daily score add nothing to it."""

    verdict: Verdict
    best: Advice
    """The hint."""
    loss: float = 0.0
    """The chance of winning that the move gave up."""
    error: float = 0.0
    """A loss up to this may be no more than the estimate's own."""
    fault: Advice | None = None
    """For a mistake, the fact that shows it."""
    habit: str | None = None
    """For a move that is only fine, the way in which it leans. The game's `coach.html` has the words for each."""


class Luck(NamedTuple):
    """What chance did to a seat's gambles."""

    gambles: int
    won: int
    expected: float


class Step(NamedTuple):
    """One thing that a lesson teaches. The learner is in seat 0, and has one move in it."""

    name: str
    moves: tuple[tuple[Seat, Move], ...]


@dataclass(frozen=True, slots=True)
class Staged:
    """A match whose deal and moves are written out, for a lesson or for an example on the rules page."""

    seats: int
    tops: Mapping[str, tuple[str, ...]]
    """What each draw begins with. The rest keeps its order."""
    steps: tuple[Step, ...]
    house_rules: HouseRules = field(default_factory=dict)


class Chance(Protocol):
    def shuffle(self, label: str, items: Iterable[str]) -> tuple[str, ...]:
        """A label follows from the rules and the moves alone, and none is used twice in a match."""
        ...


def pick_seat(chance: Chance, label: str, seats: int) -> int:
    return int(chance.shuffle(label, map(str, range(seats)))[0])


def swapped(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def awards(counts: Mapping[str, Sequence[int]]) -> tuple[Award, ...]:
    """Each kind goes to the seats with the highest count, unless that is a mere one or everyone has it."""
    return tuple(
        Award(kind, tuple(seat for seat, count in enumerate(tally) if count == max(tally)), max(tally))
        for kind, tally in counts.items()
        if max(tally) > max(1, min(tally))
    )


class Lead(NamedTuple):
    """Nobody has it while all who are still in are level."""

    seats: tuple[Seat, ...] = ()
    by: int = 0


def lead_by(merits: Mapping[Seat, int]) -> Lead:
    best, *others = sorted(set(merits.values()), reverse=True) or [0]
    return Lead(tuple(seat for seat in merits if merits[seat] == best), best - others[0]) if others else Lead()


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """The highest merit is first, and those who are level share a place, as in 1, 1, 3."""
    best_first = sorted(merits, reverse=True)
    places = {merit: place for place, merit in reversed(list(enumerate(best_first, 1)))}
    return tuple(places[merit] for merit in merits)


def places_by_result(result: Result | None) -> tuple[int, ...]:
    return places_by([seat in result.winners for seat in range(len(result.scores))]) if result else ()


class Progress(Protocol):
    """The public facts that every state and every view carries. None of them may depend on a secret."""

    @property
    def turn(self) -> int:
        """Rises each time that new decisions open. A seat answers at most once in a turn."""

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that have yet to answer in this turn."""

    @property
    def result(self) -> Result | None: ...


State = TypeVar("State", bound=Progress)
View = TypeVar("View", bound=Progress)


@dataclass(frozen=True)
class Coach(Generic[View]):
    """It gets a seat's view, and gives the same answer whenever that is the same."""

    advise: Callable[[View], Advice]
    judge: Callable[[View, Move], Judgement]
    luck: Callable[[View, Seat, AutoMoves], Luck | None] = lambda ended, seat, auto_moves: None
    """From the end of the match. No verdict knows of it."""


@dataclass(frozen=True, eq=False)
class Game(Generic[State, View]):
    id: str
    rules_version: int
    min_seats: int
    max_seats: int
    house_rules: Mapping[str, tuple[str, ...]]
    """Each rule's values. The first is its default."""
    lively: HouseRules
    """What the Lively preset changes from the defaults. With no changes, pages offer no presets."""
    start: Callable[[int, HouseRules, Chance], State]
    apply: Callable[[State, Seat, Move, Chance], State]
    """Takes only moves that `legal` offers."""
    public_view: Callable[[State], View]
    """What a spectator sees."""
    seat_view: Callable[[View, State, Seat], View]
    """The public view, with all that this seat alone knows added to it."""
    open_view: Callable[[State], View]
    """Everything face up: for replays of finished matches only."""
    legal: Callable[[View], tuple[Move, ...]]
    to_json: Callable[[View], Json]
    """A snapshot's `view`."""
    public_parts: Callable[[View, Sitting], Parts]
    """The parts of its table that are alike for everyone, from the public view."""
    own_parts: Callable[[View, Sitting, tuple[Move, ...]], Parts]
    """The rest, from the reader's view and their legal moves."""
    bot: Callable[[View, Level, Random], Move]
    timeout_move: Callable[[View, Random], Move]
    """A move that gives nothing away."""
    practice_bots: tuple[Level, ...]
    """The company for someone who wants to try the game alone."""
    story: Callable[[View, AutoMoves], Story]
    places: Callable[[View], tuple[int, ...]] = lambda view: places_by_result(view.result)
    """Each seat's place in a finished match, from 1. Those who are level share one."""
    spoilt_by: Mapping[str, str] = field(default_factory=dict)
    """For an award that says "never", the habit that disproves it over several matches."""
    usual_turns: Mapping[int, int] = field(default_factory=dict)
    """By the number of seats, how long a Lively match between `normal` bots is. A night is planned by it."""
    setup_counts: Callable[[int, HouseRules], Mapping[str, int]] = lambda seats, house_rules: {}
    """Figures that follow from the house rules and the number of seats, for the lobby to show."""
    just_revealed: Callable[[View], bool] = lambda view: False
    """Whether this turn follows something that pages stage, so that bots should let people watch it."""
    takes_part: Callable[[View, Seat], bool] = lambda view, seat: True
    """False for a seat that has no part in the rest of the match."""
    scores: Callable[[View], tuple[int, ...]] = lambda view: ()
    """How the match stands, for the hall."""
    lead: Callable[[View], Lead] = lambda view: Lead()
    guessable: Callable[[View], tuple[str, ...]] = lambda view: ()
    """What the audience may guess in this turn, from the public view."""
    answers: Callable[[View], Answers] = lambda view: ()
    resign: Callable[[State, Seat], State] | None = None
    """Ends a match of two seats. The other wins, with the scores as they stood."""
    passing_order: Callable[[View], tuple[Seat, ...]] = lambda view: view.awaited
    """The awaited seats, in the order in which a shared phone needs the fewest passes."""
    keeps_side: Callable[[View, Seat], bool] = lambda view, seat: False
    """Whether a shared phone goes on showing this seat's side after its move in the last turn."""
    is_all_together: bool = False
    """It is meant for the whole group at one table. A crowded lobby offers it, and people come before bots at it."""
    speaker: Callable[[View], Seat | None] | None = None
    """Who has the floor in this turn. What they write in the chat is the part `speech`, which the game places."""
    last_call_seconds: Callable[[HouseRules], int] = lambda house_rules: 0
    """What the rest have once two thirds of the people who are asked have answered. With 0 there is no last call."""
    patience_seconds: int = 45
    """How long someone who is online may hold a turn up before the others can let a bot stand in."""
    night_turn_seconds: int = 30
    """Its clock in a night, unless the host sets another."""
    chances: Callable[[View], tuple[float, ...]] | None = None
    """Each seat's chance of winning a running match, from the public view. They add up to 1."""
    coach: Coach[View] | None = None
    lesson: Staged | None = None
    examples: Mapping[str, Staged] = field(default_factory=dict)

    def view(self, state: State, seat: Seat | None) -> View:
        """None is a spectator. Mind that seat 0 is falsy."""
        public = self.public_view(state)
        return public if seat is None else self.seat_view(public, state, seat)

    @property
    def defaults(self) -> dict[str, str]:
        return {rule: values[0] for rule, values in self.house_rules.items()}

    @property
    def presets(self) -> dict[str, dict[str, str]]:
        return {"sheet": self.defaults, "lively": {**self.defaults, **self.lively}}


AnyGame = Game[Any, Any]
