"""How people stand in a night."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from app.domain.games.contract import places_by
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import AVERAGE_POINTS, points_for
from app.domain.model.group import Group
from app.domain.model.night import Night
from app.domain.model.programme import Scored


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
    drew_final: bool = False
    """Another has the same place there, so points decide between them."""


def ranked(people: Mapping[MemberId, Occupant], scored: Sequence[Scored]) -> tuple[Placed, ...]:
    last = max((match.round.number for match in scored), default=0)
    before = _ranked(people, [match for match in scored if match.round.number < last]) if last > 1 else {}
    now = _ranked(people, scored)
    in_final = Counter(standing[3] for standing in now.values() if standing[3])
    return tuple(
        Placed(people[member], *own, before[member][0] - own[0] if before else 0, in_final[own[3] or 0] > 1)
        for member, own in sorted(now.items(), key=lambda item: (item[1][0], people[item[0]].name))
    )


def unranked_in(group: Group, night: Night) -> frozenset[MemberId]:
    if night.is_over:
        return night.unranked
    return night.unranked | {one.id for one in group.former.values() if one.gone == "removed"}


def standings_of(group: Group, night: Night) -> tuple[Placed, ...]:
    """By its programme's matches if it has one, and otherwise by what each match gave above or below the average."""
    took_part, left_out = night.programme.entrants if night.programme else night.shares, unranked_in(group, night)
    members = night.places if night.is_over else [one for one in took_part if one not in left_out]
    people = {member: group.occupant_of(member) for member in members}
    standings = ranked(people, night.programme.scored) if night.programme else _above_average(people, night)
    final = (replace(one, place=night.places[one.person.member]) for one in standings) if night.is_over else standings
    return tuple(sorted(final, key=lambda one: (one.place, one.person.name)))


@dataclass(frozen=True, slots=True)
class Qualifier:
    member: MemberId
    points: int
    won_tie_by: Literal["opponents", "lot"] | None
    """Why they are through, when someone with as many points is not."""


def best_of(candidates: Iterable[MemberId], scored: Sequence[Scored], seats: int, luck: int) -> list[Qualifier]:
    """A tie goes to whoever's opponents have more points, and then to a lot that is the same at every asking."""
    points: Counter[MemberId | None] = Counter()
    for match in scored:
        points.update({member: own for member, own in zip(match.members, match.points, strict=True) if member})

    def merit(member: MemberId) -> tuple[int, int, float]:
        met = (other for match in scored if member in match.members for other in match.members if other != member)
        return points[member], sum(points[other] for other in met), Random(f"{luck} {member}").random()

    best_first = sorted(((merit(member), member) for member in candidates), reverse=True)
    first_out = best_first[seats][0] if len(best_first) > seats else (-1, -1, 0)
    return [
        Qualifier(member, own[0], None if own[0] > first_out[0] else "opponents" if own[1] > first_out[1] else "lot")
        for own, member in best_first[:seats]
    ]


def _above_average(people: Mapping[MemberId, Occupant], night: Night) -> tuple[Placed, ...]:
    scores = {one: tuple(points - AVERAGE_POINTS for points in night.shares[one].points.values()) for one in people}
    places = places_by([sum(own) for own in scores.values()])
    return tuple(
        Placed(people[member], place, sum(own), own)
        for (member, own), place in zip(scores.items(), places, strict=True)
    )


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
