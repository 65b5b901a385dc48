"""One play of a game."""

from dataclasses import replace
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, AutoMoves, HouseRules, Level, Move, Progress, Result, Seat
from app.domain.games.registry import EDITIONS
from app.domain.match.chance import RecordedChance, SeededChance
from app.domain.match.clock import Clock
from app.domain.match.events import By, MatchStarted, MoveMade
from app.domain.match.occupant import MemberId, Occupant

STAND_IN_LEVEL: Level = "normal"
TIMEOUTS_BEFORE_STAND_IN = 2
RESIGN: Move = "resign"
"""How a resignation stands last in the list of moves. It is never one of the legal ones."""


class Match(NamedTuple):
    game: AnyGame
    setup: MatchStarted
    state: Progress
    """The game's own, with all its secrets."""
    clock: Clock
    moves: tuple[MoveMade, ...] = ()
    stand_ins: frozenset[Seat] = frozenset()
    """A stand-in changes who moves for a seat, not whose it is."""
    auto_moves: AutoMoves = AutoMoves()
    silent_turns: frozenset[int] = frozenset()
    """The turns that have timed out since a person last did anything."""
    hurried: bool = False
    moved_at: int = 0
    given_up: frozenset[MemberId] = frozenset()
    """At a side table, who has given up their seat and is still in the party."""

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
    def seats(self) -> tuple[Occupant, ...]:
        if not self.stand_ins:
            return self.setup.seats
        return tuple(replace(sitter, bot=self.bot_in(seat)) for seat, sitter in enumerate(self.setup.seats))

    @property
    def overdue(self) -> tuple[Seat, ...]:
        """The seats whose last moves were all the clock's. A slow match hands nobody's seat to a bot."""
        if self.clock.is_slow:
            return ()

        def keeps_timing_out(seat: Seat) -> bool:
            last = [made.by for made in self.moves if made.seat == seat][-TIMEOUTS_BEFORE_STAND_IN:]
            return last == ["timeout"] * TIMEOUTS_BEFORE_STAND_IN and seat not in self.stand_ins

        return tuple(filter(keeps_timing_out, sorted({seat for _, seat in self.auto_moves.timeouts})))

    @property
    def allows_resigning(self) -> bool:
        return len(self.setup.seats) == 2 and self.game.resign is not None

    def only_bots_are_left(self, public: Progress) -> bool:
        people = (seat for seat, sitter in enumerate(self.setup.seats) if not sitter.bot)
        return self.setup.has_bots and not any(self.game.takes_part(public, seat) for seat in people)

    def bot_in(self, seat: Seat) -> Level | None:
        return self.setup.seats[seat].bot or (STAND_IN_LEVEL if seat in self.stand_ins else None)

    def seat_of(self, member: MemberId | None) -> Seat | None:
        return None if member in self.given_up else self.setup.seat_by_member.get(member)

    def answer(self, seat: Seat, turn: int) -> Move | None:
        for made in reversed(self.moves):
            if made.turn < turn:
                break
            if made.turn == turn and made.seat == seat and made.move != RESIGN:
                return made.move
        return None


def dealt(game: AnyGame, rules: HouseRules, turn_seconds: int, seats: tuple[Occupant, ...], seed: str) -> MatchStarted:
    chance = SeededChance(seed)
    game.start(len(seats), rules, chance)
    return MatchStarted(game.id, game.rules_version, rules, turn_seconds, seats, chance.draws)


def begin(setup: MatchStarted, now: int) -> Match:
    game = EDITIONS[setup.game, setup.rules_version]
    state = game.start(len(setup.seats), setup.house_rules, RecordedChance(setup.draws))
    turn_ms = 1000 * setup.turn_seconds
    return Match(game, setup, state, Clock(turn_ms, now, turn_ms))


def advance(match: Match, made: MoveMade, now: int) -> Match:
    if made.move == RESIGN and match.game.resign:
        return match._replace(state=match.game.resign(match.state, made.seat), moves=(*match.moves, made), moved_at=now)
    state = match.game.apply(match.state, made.seat, made.move, RecordedChance(made.draws))
    clock = match.clock if state.turn == made.turn else match.clock.restarted(now)
    auto_moves, silent_turns = match.auto_moves, match.silent_turns
    if made.by == "timeout":
        auto_moves = auto_moves._replace(timeouts=auto_moves.timeouts | {(made.turn, made.seat)})
        silent_turns |= {made.turn}
    elif made.by == "player":
        silent_turns = frozenset()
        clock = clock.resumed(now) if clock.paused == "silence" else clock
    elif not match.setup.seats[made.seat].bot:
        auto_moves = auto_moves._replace(stand_ins=auto_moves.stand_ins | {(made.turn, made.seat)})
    moves = (*match.moves, made)
    return match._replace(
        state=state, clock=clock, moves=moves, auto_moves=auto_moves, silent_turns=silent_turns, moved_at=now
    )


def resignation(match: Match, seat: Seat) -> MoveMade:
    if not match.allows_resigning:
        raise Refusal(Code.ILLEGAL_MOVE, "resign")
    if match.result:
        raise Refusal(Code.STALE, "finished")
    return MoveMade(match.turn, seat, RESIGN, "player")


def judge(match: Match, seed: str, seat: Seat, turn: int, move: Move, by: By) -> MoveMade | None:
    """The event for a move, or None if it has been made already."""
    answer = match.answer(seat, turn)
    if answer == move:
        return None
    if answer is not None:
        raise Refusal(Code.ALREADY_ANSWERED)
    if turn != match.turn or match.result:
        raise Refusal(Code.STALE)
    legal = match.game.legal(match.game.view(match.state, seat))
    if not legal:
        raise Refusal(Code.NOT_YOUR_TURN)
    if move not in legal:
        raise Refusal(Code.ILLEGAL_MOVE)
    chance = SeededChance(seed)
    match.game.apply(match.state, seat, move, chance)
    return MoveMade(turn, seat, move, by, chance.draws)
