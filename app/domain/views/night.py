"""A night that is over, as everyone may know it. It is made of finished matches alone."""

from dataclasses import dataclass

from app.domain.games.contract import Highlight
from app.domain.group.honours import Honour, honours_among
from app.domain.match.occupant import Occupant
from app.domain.match.placing import AVERAGE_POINTS
from app.domain.model.group import Group
from app.domain.model.night import Night
from app.domain.night.ranking import Placed, standings_of


@dataclass(frozen=True, slots=True)
class Mention:
    """What can truly be said of one who played."""

    person: Occupant
    played: int
    won: int
    best_place: tuple[int, int] | None
    """With the number of seats. None if they never beat anyone."""


@dataclass(frozen=True, slots=True)
class BestMoment:
    room: str
    match: int
    game: str
    highlight: Highlight
    seats: tuple[Occupant, ...]


@dataclass(frozen=True, slots=True)
class NightView:
    number: int
    is_encore: bool
    began_at: int
    ended_at: int | None
    matches: int
    encore_matches: int
    by_programme: bool
    standings: tuple[Placed, ...]
    champions: tuple[Occupant, ...]
    honours: tuple[Honour, ...]
    everyone: tuple[Mention, ...]
    """The best placed first."""
    moment: BestMoment | None


def night_view(group: Group, night: Night, is_encore: bool = False) -> NightView:
    shares = {group.occupant_of(who): share for who, share in night.shares.items() if who not in night.unranked}
    everyone = (
        Mention(
            who,
            len(own.points),
            [*own.points.values()].count(2 * AVERAGE_POINTS),
            own.best[1:] if own.best[0] else None,
        )
        for who, own in shares.items()
    )
    return NightView(
        night.number,
        is_encore,
        night.began_at,
        night.ended_at,
        night.matches,
        night.encore_matches,
        by_programme=night.programme is not None,
        standings=standings_of(group, night),
        champions=champions_of(group, night),
        honours=honours_among({who: own.counts for who, own in shares.items()}),
        everyone=tuple(sorted(everyone, key=lambda one: night.places.get(one.person.member, len(shares) + 1))),
        moment=_moment_of(group, night),
    )


def champions_of(group: Group, night: Night | None) -> tuple[Occupant, ...]:
    return tuple(map(group.occupant_of, night.champions if night else ()))


def last_night(group: Group) -> Night | None:
    return next((one for one in reversed(group.nights) if one.is_over and one.matches), None)


def _moment_of(group: Group, night: Night) -> BestMoment | None:
    if (best := night.moment) is None or best.seats[best.highlight.seat] in night.unranked:
        return None
    seats = tuple(one if isinstance(one, Occupant) else group.occupant_of(one) for one in best.seats)
    return BestMoment(best.room, best.match, best.game, best.highlight, seats)
