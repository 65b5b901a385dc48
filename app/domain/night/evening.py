"""An evening, as its finished matches tell it."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.games.contract import places_by
from app.domain.group.standings import Finished, Title, Totals
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import AVERAGE_POINTS
from app.domain.model.night import NIGHT_ENDS_AFTER_MS, Scored
from app.domain.night.ranking import Placed, ranked


@dataclass(frozen=True, slots=True)
class Evening:
    standings: tuple[Placed, ...] = ()
    """By each match's points above or below the average, whether or not it was of a programme."""
    titles: tuple[Title, ...] = ()
    first_match_at: int = 0
    last_match_at: int = 0


NO_EVENING = Evening()


@dataclass(frozen=True, slots=True)
class PastNight:
    began_at: int
    ended_at: int
    """When its first and its last match finished."""
    matches: int
    champions: tuple[Occupant, ...]


def evening_of(newest_first: Sequence[Finished], now: int) -> Evening:
    """A slow match belongs to no evening, unless nothing else was played."""
    if not (matches := _run_until(_live(newest_first), now) or _run_until(newest_first, now)):
        return NO_EVENING
    titles = Totals().add(reversed(matches)).titles()
    return Evening(_above_average(matches), titles, matches[-1].finished_at, matches[0].finished_at)


def past_nights(newest_first: Sequence[Finished]) -> list[PastNight]:
    nights, newest_first = [], _live(newest_first)
    while newest_first:
        matches = _run_until(newest_first, newest_first[0].finished_at)
        standings = _by_programme(matches) or _above_average(matches)
        # Someone who only lost to bots is no champion.
        best = tuple(one.person for one in standings if one.place == 1 and (one.points >= 0 or len(standings) > 1))
        nights.append(PastNight(matches[-1].finished_at, matches[0].finished_at, len(matches), best))
        newest_first = newest_first[len(matches) :]
    return nights


def _live(matches: Sequence[Finished]) -> Sequence[Finished]:
    return [match for match in matches if not match.is_slow]


def _run_until(newest_first: Sequence[Finished], now: int) -> Sequence[Finished]:
    for count, match in enumerate(newest_first):
        if now - match.finished_at > NIGHT_ENDS_AFTER_MS:
            return newest_first[:count]
        now = match.finished_at
    return newest_first


def _people_in(newest_first: Sequence[Finished]) -> dict[MemberId, Occupant]:
    return {one.member: one for match in reversed(newest_first) for one in match.seats if not one.bot}


def _above_average(newest_first: Sequence[Finished]) -> tuple[Placed, ...]:
    people = _people_in(newest_first)
    scores: dict[MemberId, list[int]] = {member: [] for member in people}
    for match in reversed(newest_first):
        # Two members who were merged may have met. Their better seat counts.
        by_points = sorted(zip(match.points, match.seats, strict=True), key=lambda seat: seat[0])
        for member, points in {one.member: points for points, one in by_points if not one.bot}.items():
            scores[member].append(points - AVERAGE_POINTS)
    places = dict(zip(scores, places_by([sum(own) for own in scores.values()]), strict=True))
    each = (Placed(people[member], places[member], sum(own), tuple(own)) for member, own in scores.items())
    return tuple(sorted(each, key=lambda one: (one.place, one.person.name)))


def _by_programme(newest_first: Sequence[Finished]) -> tuple[Placed, ...]:
    """The evening's last, if it had any."""
    night = next((match.round.night for match in newest_first if match.round), None)
    own = [(match.round, match) for match in newest_first if match.round and match.round.night == night]
    scored = [
        Scored(round_, tuple(None if one.bot else one.member for one in match.seats), match.places, match.points)
        for round_, match in own
    ]
    return ranked(_people_in([match for _, match in own]), scored)
