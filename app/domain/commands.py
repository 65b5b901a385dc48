"""What callers ask of a room. Each command states a goal, never a toggle, so that a repeat does no harm."""

from dataclasses import dataclass
from typing import Any, Literal

from app.domain.game import Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Start:
    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True, kw_only=True)
class MakeMove:
    type: Literal["move"] = "move"
    match: int
    turn: int
    move: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Configure:
    type: Literal["configure"] = "configure"
    game: str | None = None
    settings: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rematch:
    type: Literal["rematch"] = "rematch"
    match: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Sit:
    type: Literal["sit"] = "sit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Stand:
    type: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True, kw_only=True)
class AddBot:
    type: Literal["add_bot"] = "add_bot"
    level: Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Leave:
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True, kw_only=True)
class Kick:
    type: Literal["kick"] = "kick"
    member: int | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pause:
    type: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True, kw_only=True)
class Resume:
    type: Literal["resume"] = "resume"


Command = Start | MakeMove | Configure | Rematch | Sit | Stand | AddBot | Leave | Kick | Pause | Resume

Wish = Literal["seat", "seat_or_watch", "watch"]


@dataclass(frozen=True, slots=True)
class Join:
    """Not a member's command: its keys come from the server, never from a request."""

    name: str
    keys: tuple[str, ...]
    wish: Wish
