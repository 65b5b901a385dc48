"""The guesses and reactions of those who have no part in a round. They are no part of the log."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.domain.commands import MakeGuess, Reaction
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Progress
from app.domain.match.occupant import MemberId
from app.domain.match.play import Match
from app.domain.model.table import Room


class Vote(NamedTuple):
    """Each member fills each slip once."""

    match: int
    kind: Literal["guess", "cheer"]
    turn: int
    """For a cheer, how many reveals came before it."""
    member: MemberId


@dataclass(frozen=True, eq=False)
class Votes:
    filled: Mapping[Vote, str] = field(default_factory=dict)

    def plus(self, new: Iterable[tuple[Vote, str]], match: int) -> "Votes":
        """Those of earlier matches go."""
        return Votes({slip: value for slip, value in (*self.filled.items(), *new) if slip.match >= match})


NO_VOTES = Votes()


def is_in_audience(match: Match, public: Progress, member: MemberId) -> bool:
    seat = match.seat_of(member)
    return not match.result and (seat is None or not match.game.takes_part(public, seat))


def judge_guess(room: Room, slips: Votes, key: str | None, command: MakeGuess) -> tuple[Vote, str] | None:
    """None if it has been made already. The checks are those of a move, in the same order."""
    member, match = room.group.holder(key), room.match
    if member is None:
        raise Refusal(Code.NOT_SEATED, "chat")
    if command.match != room.match_number:
        raise Refusal(Code.STALE)
    if match is None:
        raise Refusal(Code.NOT_YOUR_TURN if command.turn == 0 else Code.STALE, "lobby")
    slip = Vote(command.match, "guess", command.turn, member.id)
    if slip in slips.filled:
        if slips.filled[slip] == command.guess:
            return None
        raise Refusal(Code.ALREADY_ANSWERED)
    if command.turn != match.turn or match.result:
        raise Refusal(Code.STALE)
    public = match.game.public_view(match.state)
    guessable = match.game.guessable(public) if is_in_audience(match, public, member.id) else ()
    if command.guess not in guessable:
        raise Refusal(Code.ILLEGAL_MOVE) if guessable else Refusal(Code.NOT_YOUR_TURN, "guess")
    return slip, command.guess


def cheer(room: Room, slips: Votes, member: MemberId, reaction: Reaction) -> tuple[Vote, str] | None:
    """A member's first reaction since the last reveal, which the players are shown at the next."""
    if room.match is None or room.match.result:
        return None
    reveals = len(room.match.game.answers(room.match.game.public_view(room.match.state)))
    slip = Vote(room.match_number, "cheer", reveals, member)
    return None if slip in slips.filled else (slip, reaction.value)
