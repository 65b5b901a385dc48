"""Whom a room should call back, and when. All of it follows from public facts."""

from typing import Literal, NamedTuple

from app.domain.games.contract import Result
from app.domain.group.claims import open_to_others_at
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.table import Room

Kind = Literal["turn", "reminder", "end", "claim", "night"]

_HOUR_MS = 3_600_000
NIGHT_REMINDER_MS = 3 * _HOUR_MS
# A quarter of the turn is left at its reminder, but never more than this.
_LONGEST_WARNING_MS = 12 * _HOUR_MS
_END_IS_NEWS_MS = 72 * _HOUR_MS
_TURNS_A_MATCH = 1_000_000


class Call(NamedTuple):
    kind: Kind
    phone: MemberId
    about: int
    """It rises from each call of this kind to the next, so that none is made twice."""
    from_: int
    until: int
    people: tuple[Occupant, ...] = ()
    """Whose turn it is, who won, or whose seat is asked for."""


def calls(room: Room) -> list[Call]:
    return [] if room.closed else [*_of_the_turn(room), *_of_the_end(room), *_of_claims(room), *_of_the_night(room)]


def _phones(room: Room, people: tuple[Occupant, ...]) -> dict[MemberId, tuple[Occupant, ...]]:
    phones: dict[MemberId, tuple[Occupant, ...]] = {}
    for person in people:
        if not person.bot and (member := room.group.member(person.member)):
            phones[member.phone] = (*phones.get(member.phone, ()), person)
    return phones


def _of_the_turn(room: Room) -> list[Call]:
    match = room.match
    if match is None or not match.clock.is_slow or (deadline := match.clock.deadline) is None:
        return []
    about = room.match_number * _TURNS_A_MATCH + match.turn
    warning = deadline - min(match.clock.turn_ms // 4, _LONGEST_WARNING_MS)
    spans: list[tuple[Kind, int, int]] = [("turn", match.clock.since, warning), ("reminder", warning, deadline)]
    awaited = _phones(room, tuple(match.seats[seat] for seat in match.awaited))
    return [
        Call(kind, phone, about, from_, until, people)
        for phone, people in awaited.items()
        for kind, from_, until in spans
    ]


def _of_the_end(room: Room) -> list[Call]:
    def ending(number: int, at: int, seats: tuple[Occupant, ...], result: Result) -> list[Call]:
        winners = tuple(seats[seat] for seat in result.winners)
        return [Call("end", phone, number, at, at + _END_IS_NEWS_MS, winners) for phone in _phones(room, seats)]

    match, last = room.match, room.group.previous
    if match and match.result:
        return ending(room.match_number, match.moved_at, match.setup.seats, match.result) if match.clock.is_slow else []
    # Someone may have gone on to the next match before the call was made.
    return ending(last.match, last.slow_until, last.seats, last.result) if last and last.slow_until else []


def _of_claims(room: Room) -> list[Call]:
    asked = ((claim, room.group.member(claim.member)) for claim in room.claims if not claim.refused and not room.party)
    return [
        Call("claim", owner.phone, claim.number, claim.at, until, (owner.occupant,))
        for claim, owner in asked
        if owner and (until := open_to_others_at(room, claim))
    ]


def _of_the_night(room: Room) -> list[Call]:
    night = room.group.description.next_night
    if night is None or room.party or night < room.changed_at:
        return []
    return [Call("night", one.id, night, night - NIGHT_REMINDER_MS, night) for one in room.group.members if one.keys]
