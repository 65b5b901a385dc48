"""What everyone may know of the audience: only what a reveal has settled."""

from collections import Counter
from dataclasses import dataclass

from app.domain.commands import Reaction
from app.domain.games.contract import Answers
from app.domain.match.occupant import MemberId
from app.domain.talk.audience import Reader, Votes, readers_of


@dataclass(frozen=True, slots=True)
class Audience:
    readers: tuple[Reader, ...] = ()
    """The best first."""
    split: tuple[tuple[str, int], ...] = ()
    cheers: tuple[tuple[Reaction, int], ...] = ()
    """These two are as of the last reveal."""

    def reader(self, member: MemberId) -> Reader | None:
        return next((reader for reader in self.readers if reader.member == member), None)


NO_AUDIENCE = Audience()


def audience_of(match: int, answers: Answers, votes: Votes) -> Audience:
    just_settled = answers[-1] if answers else {}
    split: Counter[str] = Counter()
    cheers: Counter[Reaction] = Counter()
    for vote, value in votes.cast.items():
        if vote.match == match and vote.kind == "guess" and vote.turn in just_settled:
            split[value] += 1
        elif vote.match == match and vote.kind == "cheer" and vote.turn == len(answers) - 1:
            cheers[Reaction(value)] += 1
    return Audience(
        readers_of(match, answers, votes),
        tuple(sorted(split.items())),
        tuple(sorted(cheers.items(), key=lambda pair: (-pair[1], pair[0]))),
    )
