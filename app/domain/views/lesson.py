"""A step of a game's lesson, and the examples on its rules page. Neither is a stored room."""

from dataclasses import dataclass
from itertools import takewhile

from app.domain.games.contract import AnyGame, Move, Progress, Staged
from app.domain.match.occupant import Occupant
from app.domain.match.staging import staged_match
from app.domain.model.group import Member
from app.domain.seating.bots import BOT_NAMES
from app.domain.views.alone import view_of_match
from app.domain.views.room_view import RoomView

_LEARNER = 0


@dataclass(frozen=True, slots=True)
class LessonStep:
    number: int
    of: int
    name: str
    """`done` once the match is over."""
    wanted: Move | None
    view: RoomView


def lesson_step(game: AnyGame, lesson: Staged, number: int, learner: str, lobby: str = "") -> LessonStep:
    """`lobby` is the code of the room that the learner came from, if any."""
    number = min(number, len(lesson.steps))
    name, moves = lesson.steps[number] if number < len(lesson.steps) else ("done", ())
    made = [move for step in lesson.steps[:number] for move in step.moves]
    made += takewhile(lambda move: move[0] != _LEARNER, moves)
    you = Member(1, learner, 1)
    match = staged_match(game, lesson, (you.occupant, *_bots(lesson.seats - 1)), made)
    view = view_of_match(lobby, 1, number, match, you)
    wanted = next((move for seat, move in moves if seat == _LEARNER), None)
    return LessonStep(number, len(lesson.steps), name, wanted, view)


def examples_of(game: AnyGame) -> dict[str, tuple[Progress, tuple[Occupant, ...]]]:
    """Each example as it ends, with its players."""
    ended = {}
    for name, staged in game.examples.items():
        seats = _bots(staged.seats)
        match = staged_match(game, staged, seats, [move for step in staged.steps for move in step.moves])
        ended[name] = game.public_view(match.state), seats
    return ended


def _bots(count: int) -> tuple[Occupant, ...]:
    return tuple(Occupant(face + 2, BOT_NAMES[face], face, "easy") for face in range(count))
