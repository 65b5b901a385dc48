"""Refusals. They carry codes, not prose, so that each reader gets them in their own language."""

from enum import StrEnum


class Code(StrEnum):
    """The public error codes of the API."""

    BAD_TOKEN = "bad_token"
    NOT_SEATED = "not_seated"
    NOT_HOST = "not_host"
    FOREIGN_ORIGIN = "foreign_origin"
    BAD_PASSWORD = "bad_password"
    NO_SPECTATORS = "no_spectators"
    NO_INVITATION = "no_invitation"
    REMOVED = "removed"
    MUTED = "muted"
    NO_SUCH_ROOM = "no_such_room"
    NO_SUCH_MATCH = "no_such_match"
    NOT_FOUND = "not_found"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    STILL_HERE = "still_here"
    STILL_PLAYING = "still_playing"
    ALREADY_STARTED = "already_started"
    TOO_FEW_PLAYERS = "too_few_players"
    NAME_TAKEN = "name_taken"
    STALE = "stale"
    ALREADY_ANSWERED = "already_answered"
    NOT_YOUR_TURN = "not_your_turn"
    ILLEGAL_MOVE = "illegal_move"
    NOT_FINISHED = "not_finished"
    NOT_ALONE = "not_alone"
    TOO_LARGE = "too_large"
    INVALID = "invalid"
    TOO_FAST = "too_fast"
    UNAVAILABLE = "unavailable"


class Refusal(Exception):
    """A request that changes nothing. `cause` tells apart refusals that share a code; `facts` fill the sentence."""

    def __init__(self, code: Code, cause: str = "", **facts: str | int) -> None:
        super().__init__(code.value)
        self.code = code
        self.cause = cause
        self.facts = facts
