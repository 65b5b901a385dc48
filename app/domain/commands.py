"""What callers ask of a room. Each command states a goal, never a toggle, so that a repeat does no harm."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, Self

from app.domain.games.contract import Level
from app.domain.model.group import RsvpAnswer
from app.domain.model.programme import BREAK_SECONDS


class Reaction(StrEnum):
    """A line of chat that each reader gets in their own language."""

    emoji: str
    words: str

    def __new__(cls, name: str, emoji: str = "", words: str = "") -> Self:
        reaction = str.__new__(cls, name)
        reaction._value_, reaction.emoji, reaction.words = name, emoji, words
        return reaction

    LAUGH = "laugh", "😂", "Ha ha!"
    GASP = "gasp", "😱", "No way!"
    LIAR = "liar", "🤥", "Liar!"
    APPLAUSE = "applause", "👏", "Well played!"
    TRUST_ME = "trust_me", "😇", "Trust me!"
    DOUBT = "doubt", "🤨", "I don't buy it."
    KNEW_IT = "knew_it", "😎", "I knew it!"
    HURRY = "hurry", "⏳", "We're waiting!"
    OUCH = "ouch", "😭", "Ouch!"
    REVENGE = "revenge", "😈", "I'll get you for that."
    TEA = "tea", "☕", "Back in a moment: tea."
    GOOD_GAME = "good_game", "🤝", "Good game!"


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
    start: bool = False
    level: Level | None = None
    """Bots below it give their seats to bots of it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sit:
    type: Literal["sit"] = "sit"
    wait: bool = False
    """With no seat free, they wait for one: in line, or to be dealt to a table."""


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
    erase: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Readmit:
    type: Literal["readmit"] = "readmit"
    member: int


@dataclass(frozen=True, slots=True, kw_only=True)
class NewInvitation:
    type: Literal["new_invitation"] = "new_invitation"


@dataclass(frozen=True, slots=True, kw_only=True)
class DeleteRoom:
    type: Literal["delete_room"] = "delete_room"


@dataclass(frozen=True, slots=True, kw_only=True)
class DeleteLine:
    type: Literal["delete_line"] = "delete_line"
    line: int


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


@dataclass(frozen=True, slots=True, kw_only=True)
class MakeHost:
    type: Literal["make_host"] = "make_host"
    member: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Mute:
    type: Literal["mute"] = "mute"
    member: int
    muted: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SetOptions:
    type: Literal["set_options"] = "set_options"
    locked: bool | None = None
    spectators: bool | None = None
    winner_stays: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class StandIn:
    type: Literal["stand_in"] = "stand_in"
    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TakeBack:
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True, slots=True, kw_only=True)
class Chat:
    type: Literal["chat"] = "chat"
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class React:
    type: Literal["react"] = "react"
    reaction: Reaction


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    type: Literal["profile"] = "profile"
    name: str | None = None
    face: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SkipToEnd:
    type: Literal["skip_to_end"] = "skip_to_end"
    match: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Resign:
    type: Literal["resign"] = "resign"
    match: int


@dataclass(frozen=True, slots=True, kw_only=True)
class BringGuest:
    type: Literal["bring_guest"] = "bring_guest"
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerClaim:
    type: Literal["answer_claim"] = "answer_claim"
    claim: int
    approve: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatMember:
    type: Literal["seat"] = "seat"
    member: int
    seated: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenTable:
    type: Literal["open_table"] = "open_table"
    game: str
    members: list[int]
    settings: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Split:
    type: Literal["split"] = "split"
    members: list[int] | None = None
    by: Literal["chance", "standing"] = "chance"


@dataclass(frozen=True, slots=True, kw_only=True)
class StartTables:
    type: Literal["start_tables"] = "start_tables"


@dataclass(frozen=True, slots=True, kw_only=True)
class CloseTable:
    type: Literal["close_table"] = "close_table"
    table: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Announce:
    type: Literal["announce"] = "announce"
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class EndNight:
    type: Literal["end_night"] = "end_night"
    after_round: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenDoors:
    type: Literal["open_doors"] = "open_doors"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ready:
    type: Literal["ready"] = "ready"
    game: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    game: str
    settings: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class StartNight:
    type: Literal["start_night"] = "start_night"
    rounds: list[Round]
    final: Round | None = None
    members: list[int] | None = None
    break_seconds: int = BREAK_SECONDS
    minutes: int | None = None
    introduce: bool = False
    """It begins with a break if someone has yet to be shown the first game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PauseNight:
    type: Literal["pause_night"] = "pause_night"


@dataclass(frozen=True, slots=True, kw_only=True)
class ResumeNight:
    type: Literal["resume_night"] = "resume_night"


LEFT_OUT: Any = object()
"""For a field that null clears."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Describe:
    type: Literal["describe"] = "describe"
    title: str | None = field(default_factory=lambda: LEFT_OUT)
    call: str | None = field(default_factory=lambda: LEFT_OUT)
    next_night: int | None = field(default_factory=lambda: LEFT_OUT)
    zone: str | None = field(default_factory=lambda: LEFT_OUT)
    every_weeks: int | None = field(default_factory=lambda: LEFT_OUT)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rsvp:
    type: Literal["rsvp"] = "rsvp"
    answer: RsvpAnswer


@dataclass(frozen=True, slots=True, kw_only=True)
class MakeGuess:
    type: Literal["guess"] = "guess"
    match: int
    turn: int
    guess: str


_InMatch = MakeMove | Resign | Pause | Resume | StandIn | TakeBack | SkipToEnd
Talk = Chat | React | DeleteLine | MakeGuess
"""These change neither a group nor a table."""
_AboutSeats = Sit | Stand | SeatMember | AddBot | BringGuest
_AboutTables = Start | Configure | Rematch | OpenTable | Split | StartTables | CloseTable
_AboutTheNight = OpenDoors | StartNight | Ready | PauseNight | ResumeNight | EndNight
_AboutPeople = Leave | Kick | Readmit | Profile | AnswerClaim | MakeHost | Mute
_AboutTheGroup = SetOptions | Describe | Rsvp | Announce | NewInvitation | DeleteRoom
Command = _InMatch | Talk | _AboutSeats | _AboutTables | _AboutTheNight | _AboutPeople | _AboutTheGroup
