"""Votes: the guesses and cheers of those who have no part in a round. They are no part of the match's log."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.domain.commands import MakeGuess, Reaction
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Answers, Progress
from app.domain.match.occupant import MemberId
from app.domain.match.play import Match
from app.domain.model.actor import Actor
from app.domain.model.table import Table


class Vote(NamedTuple):
    """Each member casts each once."""

    match: int
    kind: Literal["guess", "cheer"]
    turn: int
    """For a cheer, how many reveals came before it."""
    member: MemberId


@dataclass(frozen=True, eq=False)
class Votes:
    cast: Mapping[Vote, str] = field(default_factory=dict)

    def plus(self, new: Iterable[tuple[Vote, str]], match: int) -> "Votes":
        """Those of earlier matches go."""
        return Votes({vote: value for vote, value in (*self.cast.items(), *new) if vote.match >= match})


NO_VOTES = Votes()


@dataclass(frozen=True, slots=True)
class Reader:
    member: MemberId
    right: int
    wrong: int


def readers_of(match: int, answers: Answers, votes: Votes) -> tuple[Reader, ...]:
    """Only what a reveal has settled counts."""
    truth = {turn: answer for reveal in answers for turn, answer in reveal.items()}
    settled = (
        (vote, value)
        for vote, value in votes.cast.items()
        if vote.match == match and vote.kind == "guess" and vote.turn in truth
    )
    return added_up((vote.member, value == truth[vote.turn], value != truth[vote.turn]) for vote, value in settled)


def added_up(guesses: Iterable[tuple[MemberId, int, int]]) -> tuple[Reader, ...]:
    """Each member's right and wrong ones, the best reader first."""
    sums: dict[MemberId, tuple[int, int]] = {}
    for member, right, wrong in guesses:
        before = sums.get(member, (0, 0))
        sums[member] = before[0] + right, before[1] + wrong
    readers = (Reader(member, *own) for member, own in sums.items())
    return tuple(sorted(readers, key=lambda reader: (-reader.right, reader.wrong, reader.member)))


def is_in_audience(match: Match, public: Progress, member: MemberId) -> bool:
    seat = match.seat_of(member)
    if seat is None:
        # Someone who gave up a seat knows its secrets.
        return not match.result and all(player.member != member for player in match.players)
    return not match.result and not match.game.takes_part(public, seat)


def judge_guess(table: Table, votes: Votes, actor: Actor | None, command: MakeGuess) -> tuple[Vote, str] | None:
    """None if it has been made already. The checks are those of a move, in the same order."""
    match = table.match
    if actor is None:
        raise Refusal(Code.NOT_SEATED, "chat")
    if command.match != table.lobby.match:
        raise Refusal(Code.STALE)
    if match is None:
        raise Refusal(Code.NOT_YOUR_TURN if command.turn == 0 else Code.STALE, "lobby")
    vote = Vote(command.match, "guess", command.turn, actor.id)
    if vote in votes.cast:
        if votes.cast[vote] == command.guess:
            return None
        raise Refusal(Code.ALREADY_ANSWERED)
    if command.turn != match.turn or match.result:
        raise Refusal(Code.STALE)
    public = match.public
    guessable = match.game.guessable(public) if is_in_audience(match, public, actor.id) else ()
    if command.guess not in guessable:
        raise Refusal(Code.ILLEGAL_MOVE) if guessable else Refusal(Code.NOT_YOUR_TURN, "guess")
    return vote, command.guess


def cheer(table: Table, votes: Votes, member: MemberId, reaction: Reaction) -> tuple[Vote, str] | None:
    """A member's first reaction since the last reveal, which the players are shown at the next."""
    if table.match is None or table.match.result:
        return None
    reveals = len(table.match.game.answers(table.match.public))
    vote = Vote(table.lobby.match, "cheer", reveals, member)
    return None if vote in votes.cast else (vote, reaction.value)
