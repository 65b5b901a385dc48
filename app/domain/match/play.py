"""One play of a game: a fold of its log."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, AutoMoves, HouseRules, Level, Move, Progress, Result, Seat
from app.domain.games.registry import EDITIONS
from app.domain.match import events
from app.domain.match.chance import RecordedChance, SeededChance
from app.domain.match.clock import Clock
from app.domain.match.events import By, Entry, Event, MoveMade, Setup
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.pace import Pace

STAND_IN_LEVEL: Level = "normal"
TIMEOUTS_BEFORE_STAND_IN = 2
RESIGN: Move = "resign"
"""How a resignation stands last in the list of moves. It is never one of the legal ones."""


class Match(NamedTuple):
    game: AnyGame
    setup: Setup
    players: tuple[Occupant, ...]
    """Whose each seat is. They are stored apart from the log, so that a name can be changed or erased."""
    state: Progress
    """The game's own, with all its secrets."""
    clock: Clock
    log: tuple[Entry, ...] = ()
    moves: tuple[MoveMade, ...] = ()
    stand_ins: frozenset[Seat] = frozenset()
    """A stand-in changes who moves for a seat, not whose it is."""
    given_up: frozenset[Seat] = frozenset()
    auto_moves: AutoMoves = AutoMoves()
    silent_turns: frozenset[int] = frozenset()
    """The turns that have timed out since a person last did anything."""
    hurried: bool = False
    moved_at: int = 0
    came_back: tuple[tuple[Seat, int], ...] = ()
    """Who has taken their seat back from a stand-in, and after how many of the match's moves."""
    called_turns: frozenset[int] = frozenset()
    """Those that had a last call. Whoever misses one was perhaps still listening, so it is not held against them."""
    opened_at: int = 0
    """When this turn opened."""

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return self.state.awaited

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def public(self) -> Progress:
        view: Progress = self.game.public_view(self.state)
        return view

    @property
    def seats(self) -> tuple[Occupant, ...]:
        """The players, with a bot's level for those for whom one stands in."""
        if not self.stand_ins:
            return self.players
        return tuple(replace(player, bot=self.bot_in(seat)) for seat, player in enumerate(self.players))

    @property
    def overdue(self) -> tuple[Seat, ...]:
        """The seats whose last moves were all the clock's. A slow match hands nobody's seat to a bot."""
        if self.clock.pace.is_slow:
            return ()

        def keeps_timing_out(seat: Seat) -> bool:
            since = self.moves[dict(self.came_back).get(seat, 0) :]
            own = (made for made in since if made.seat == seat)
            counted = [made.by for made in own if made.by != "timeout" or made.turn not in self.called_turns]
            last = counted[-TIMEOUTS_BEFORE_STAND_IN:]
            return last == ["timeout"] * TIMEOUTS_BEFORE_STAND_IN and seat not in self.stand_ins

        return tuple(filter(keeps_timing_out, sorted({seat for _, seat in self.auto_moves.timeouts})))

    def only_bots_are_left(self, public: Progress) -> bool:
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        return len(people) < len(self.players) and not any(self.game.takes_part(public, seat) for seat in people)

    def bot_in(self, seat: Seat) -> Level | None:
        return self.players[seat].bot or (STAND_IN_LEVEL if seat in self.stand_ins else None)

    def seat_of(self, member: MemberId | None) -> Seat | None:
        """Once two records are merged, a member may also have a seat that they gave up under the other name."""
        given_up = None
        for seat, player in enumerate(self.players):
            if player.member == member:
                if seat not in self.given_up:
                    return seat
                given_up = seat
        return given_up if self.result else None

    def answer(self, seat: Seat, turn: int) -> Move | None:
        for made in reversed(self.moves):
            if made.turn < turn:
                break
            if made.turn == turn and made.seat == seat and made.move != RESIGN:
                return made.move
        return None


def deal(game: AnyGame, rules: HouseRules, pace: Pace, players: tuple[Occupant, ...], seed: str, now: int) -> Match:
    chance = SeededChance(seed)
    game.start(len(players), rules, chance)
    return begin(Setup(game.id, game.rules_version, rules, pace.turn_seconds, seed, chance.draws, now), players)


def begin(setup: Setup, players: tuple[Occupant, ...]) -> Match:
    game, pace = EDITIONS[setup.game, setup.rules_version], Pace(setup.turn_seconds)
    state = game.start(len(players), setup.house_rules, RecordedChance(setup.draws))
    return Match(game, setup, players, state, Clock(pace, setup.started_at, pace.turn_ms))


def after(match: Match, now: int, *new: Event) -> Match:
    for event in new:
        match = _folded(match, event, now)
    return match._replace(log=(*match.log, *(Entry(now, event) for event in new))) if new else match


def _folded(match: Match, event: Event, now: int) -> Match:
    match event:
        case MoveMade():
            return advance(match, event, now)
        case events.Resigned(seat):
            return advance(match, MoveMade(match.turn, seat, RESIGN, "player"), now)
        case events.ClockPaused(by):
            return match._replace(clock=match.clock.pausing(now, by))
        case events.ClockResumed():
            return match._replace(clock=match.clock.resumed(now), silent_turns=frozenset())
        case events.ClockRestarted():
            return match._replace(clock=match.clock.restarted(now))
        case events.ClockExtended(by_ms):
            return match._replace(clock=match.clock.extended(now, by_ms))
        case events.LastCalled(within_ms):
            called_turns = match.called_turns | {match.turn}
            return match._replace(clock=match.clock.calling(now, within_ms), called_turns=called_turns)
        case events.BotsHurried():
            return match._replace(hurried=True)
        case events.StandInChanged(seat, standing_in):
            if standing_in:
                return match._replace(stand_ins=match.stand_ins | {seat})
            came_back = (*match.came_back, (seat, len(match.moves)))
            return match._replace(stand_ins=match.stand_ins - {seat}, came_back=came_back)
        case events.SeatGivenUp(seat):
            return match._replace(stand_ins=match.stand_ins | {seat}, given_up=match.given_up | {seat})
        case _:
            assert_never(event)


def advance(match: Match, made: MoveMade, now: int = 0) -> Match:
    moves = (*match.moves, made)
    if made.move == RESIGN and match.game.resign:
        return match._replace(state=match.game.resign(match.state, made.seat), moves=moves, moved_at=now)
    state = match.game.apply(match.state, made.seat, made.move, RecordedChance(made.draws))
    clock, opened_at = (match.clock, match.opened_at) if state.turn == made.turn else (match.clock.restarted(now), now)
    auto, silent_turns = match.auto_moves, match.silent_turns
    if made.by == "timeout":
        auto = auto._replace(timeouts=auto.timeouts | {(made.turn, made.seat)})
        silent_turns |= {made.turn}
    elif made.by == "player":
        silent_turns = frozenset()
        clock = clock.resumed(now) if clock.paused == "silence" else clock
    elif not match.players[made.seat].bot:
        auto = auto._replace(stand_ins=auto.stand_ins | {(made.turn, made.seat)})
    return match._replace(
        state=state,
        clock=clock,
        moves=moves,
        auto_moves=auto,
        silent_turns=silent_turns,
        moved_at=now,
        opened_at=opened_at,
    )


def resignation(match: Match, seat: Seat) -> MoveMade:
    if len(match.players) != 2 or match.game.resign is None:
        raise Refusal(Code.ILLEGAL_MOVE, "resign")
    if match.result:
        raise Refusal(Code.STALE, "finished")
    return MoveMade(match.turn, seat, RESIGN, "player")


def judge(match: Match, seat: Seat, turn: int, move: Move, by: By) -> MoveMade | None:
    """The event for a move, or None if it has been made already."""
    answer = match.answer(seat, turn)
    if answer == move:
        return None
    if answer is not None:
        raise Refusal(Code.ALREADY_ANSWERED, match.auto_moves.of(turn, seat) or "", move=answer)
    if turn != match.turn or match.result:
        raise Refusal(Code.STALE)
    legal = match.game.legal(match.game.view(match.state, seat))
    if not legal:
        raise Refusal(Code.NOT_YOUR_TURN)
    if move not in legal:
        raise Refusal(Code.ILLEGAL_MOVE)
    chance = SeededChance(match.setup.seed)
    match.game.apply(match.state, seat, move, chance)
    return MoveMade(turn, seat, move, by, chance.draws)
