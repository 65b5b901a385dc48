"""What one viewer knows, and the moves that follow from it."""

from typing import NamedTuple

from app.domain.games.contract import Result

HANDS = ("left", "right")


class Round(NamedTuple):
    hand: str
    scorer: int


class View(NamedTuple):
    turn: int
    awaited: tuple[int, ...]
    result: Result | None
    hider: int
    is_hidden: bool
    scores: tuple[int, ...]
    history: tuple[Round, ...]
    seat: int | None = None
    hand: str | None = None


def legal(view):
    verb = "guess" if view.is_hidden else "hide"
    return tuple(f"{verb} {hand}" for hand in HANDS) if view.seat in view.awaited else ()


def to_json(view):
    history = [past._asdict() for past in view.history]
    return {"hider": view.hider, "hand": view.hand, "scores": view.scores, "history": history}
