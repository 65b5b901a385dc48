"""How people stand in a programme."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from app.domain.games.contract import places_by
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import points_for
from app.domain.model.group import Group
from app.domain.model.night import Night, Scored


@dataclass(frozen=True, slots=True)
class Placed:
    person: Occupant
    place: int
    points: int
    scores: tuple[int | None, ...]
    """How those came about: by round, with None for one that was missed, or else by match."""
    in_final: int | None = None
    """Their place there."""
    climbed: int = 0
    """The places gained in the last round."""


def ranked(people: Mapping[MemberId, Occupant], scored: Sequence[Scored]) -> tuple[Placed, ...]:
    last = max((match.round.number for match in scored), default=0)
    before = _ranked(people, [match for match in scored if match.round.number < last]) if last > 1 else {}
    now = _ranked(people, scored)
    return tuple(
        Placed(people[member], *standing, climbed=before[member][0] - standing[0] if before else 0)
        for member, standing in sorted(now.items(), key=lambda item: (item[1][0], people[item[0]].name))
    )


def standings_of(group: Group, night: Night) -> tuple[Placed, ...]:
    known = (group.members.get(member) or group.former.get(member) for member in night.entrants)
    return ranked({member.id: member.occupant for member in known if member}, night.scored)


def best_of(candidates: Iterable[MemberId], scored: Sequence[Scored], seats: int, luck: int) -> list[MemberId]:
    """A tie goes to whoever's opponents have more points, and then to a lot that is the same at every asking."""
    points: Counter[MemberId | None] = Counter()
    for match in scored:
        points.update({member: own for member, own in zip(match.members, match.points, strict=True) if member})

    def merit(member: MemberId) -> tuple[int, int, float]:
        met = (other for match in scored if member in match.members for other in match.members if other != member)
        return points[member], sum(points[other] for other in met), Random(f"{luck} {member}").random()

    return sorted(candidates, key=merit, reverse=True)[:seats]


def _ranked(
    people: Iterable[MemberId], scored: Sequence[Scored]
) -> dict[MemberId, tuple[int, int, tuple[int | None, ...], int | None]]:
    rounds = max((match.round.number for match in scored if not match.round.is_final), default=0)
    scores: dict[MemberId, list[int | None]] = {member: [None] * rounds for member in people}
    in_final: dict[MemberId, int] = {}
    for match in scored:
        for seat, (member, points) in enumerate(zip(match.members, match.points, strict=True)):
            if member in scores and match.round.is_final:
                in_final[member] = _places_in_final(match)[seat]
            elif member in scores:
                # Two members who were merged may both have played in a round. Their better seat counts.
                scores[member][match.round.number - 1] = max(points, scores[member][match.round.number - 1] or 0)
    totals = {member: sum(filter(None, own)) for member, own in scores.items()}
    places = places_by([(member in in_final, -in_final.get(member, 0), totals[member]) for member in scores])
    return {
        member: (place, totals[member], tuple(scores[member]), in_final.get(member))
        for member, place in zip(scores, places, strict=True)
    }


def _places_in_final(final: Scored) -> tuple[int, ...]:
    """Nobody is crowned for a stand-in's play. A seat that never moved shows by the points that it did not get."""
    kept = [points == due for points, due in zip(final.points, points_for(final.places), strict=True)]
    return places_by([(has_played, -place) for has_played, place in zip(kept, final.places, strict=True)])
