"""One play of a game."""

from dataclasses import dataclass, replace
from typing import Any

from app.domain.chance import RecordedChance, SeededChance
from app.domain.errors import Code, Refusal
from app.domain.events import By, MatchStarted, MoveMade
from app.domain.game import AnyGame, Move, Result, Seat
from app.domain.games.registry import EDITIONS
from app.domain.gathering import MemberId


@dataclass(frozen=True, slots=True)
class Match:
    game: AnyGame
    setup: MatchStarted
    state: Any
    moves: tuple[MoveMade, ...] = ()

    @property
    def turn(self) -> int:
        turn: int = self.state.turn
        return turn

    @property
    def awaited(self) -> tuple[Seat, ...]:
        awaited: tuple[Seat, ...] = self.state.awaited
        return awaited

    @property
    def result(self) -> Result | None:
        result: Result | None = self.state.result
        return result

    def seat_of(self, member: MemberId | None) -> Seat | None:
        return next((seat for seat, occupant in enumerate(self.setup.seats) if occupant.member == member), None)

    def answer(self, seat: Seat, turn: int) -> Move | None:
        for made in reversed(self.moves):
            if made.turn < turn:
                break
            if made.turn == turn and made.seat == seat:
                return made.move
        return None


def begin(setup: MatchStarted) -> Match:
    game = EDITIONS[setup.game, setup.rules_version]
    return Match(game, setup, game.start(len(setup.seats), setup.house_rules, RecordedChance(setup.draws)))


def advance(match: Match, made: MoveMade) -> Match:
    state = match.game.apply(match.state, made.seat, made.move, RecordedChance(made.draws))
    return replace(match, state=state, moves=(*match.moves, made))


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
