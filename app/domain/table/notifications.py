"""Whom a table should notify, and when. All of it follows from public facts."""

from typing import Literal, NamedTuple

from app.domain.games.contract import Result
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.table import Table

Kind = Literal["turn", "reminder", "paused", "lobby", "end", "claim", "night"]

_HOUR_MS = 3_600_000
NIGHT_REMINDER_MS = 3 * _HOUR_MS
# A quarter of the turn is left at its reminder, but never more than this.
_LONGEST_WARNING_MS = 12 * _HOUR_MS
_IS_NEWS_MS = 72 * _HOUR_MS
_TURNS_A_MATCH = 1_000_000


class Notification(NamedTuple):
    kind: Kind
    phone: MemberId
    about: int
    """It rises from each of this kind to the next, so that none is sent twice."""
    from_: int
    until: int
    people: tuple[Occupant, ...] = ()
    """Whose turn it is, who won, or whose seat is asked for."""


def notifications(party: Party, table: Table) -> list[Notification]:
    """The group's own go with its main table."""
    own = [*_of_the_turn(party.group, table), *_of_the_lobby(party, table), *_of_the_end(party.group, table)]
    return [*own, *_of_claims(party), *_of_the_night(party.group, table.changed_at)] if table.is_main else own


def phones_awaited(party: Party, table: Table) -> set[MemberId]:
    """For a move, for the start of a slow match that was asked for, or for an answer to "That's me"."""
    match, others = table.running, [*_of_the_lobby(party, table), *(_of_claims(party) if table.is_main else ())]
    moving = _phones(party.group, tuple(match.seats[seat] for seat in match.awaited)) if match else {}
    return {*moving, *(one.phone for one in others)}


def _phones(group: Group, people: tuple[Occupant, ...]) -> dict[MemberId, tuple[Occupant, ...]]:
    phones: dict[MemberId, tuple[Occupant, ...]] = {}
    for person in people:
        if not person.bot and (member := group.members.get(person.member)):
            phones[member.phone] = (*phones.get(member.phone, ()), person)
    return phones


def _of_the_turn(group: Group, table: Table) -> list[Notification]:
    match = table.running
    if match is None or not table.pace.is_slow:
        return []
    about, clock = table.lobby.match * _TURNS_A_MATCH + match.turn, match.clock
    spans: list[tuple[Kind, int, int]] = []
    if clock.deadline:
        warning = clock.deadline - min(table.pace.notice_ms, _LONGEST_WARNING_MS)
        spans = [("turn", clock.since, warning), ("reminder", warning, clock.deadline)]
    elif clock.paused:
        # People may move in a pause, so the table still waits for them.
        spans = [("paused" if clock.paused == "silence" else "turn", clock.since, clock.since + _IS_NEWS_MS)]
    awaited = _phones(group, tuple(match.seats[seat] for seat in match.awaited))
    return [
        Notification(kind, phone, about, from_, until, people)
        for phone, people in awaited.items()
        for kind, from_, until in spans
    ]


def _of_the_lobby(party: Party, table: Table) -> list[Notification]:
    asked_at, runner = table.lobby.asked_at, party.runner_of(table)
    if table.match or not (asked_at and runner and table.pace.is_slow):
        return []
    return [Notification("lobby", runner, table.lobby.match, asked_at, asked_at + _IS_NEWS_MS)]


def _of_the_end(group: Group, table: Table) -> list[Notification]:
    def ending(number: int, at: int, seats: tuple[Occupant, ...], result: Result) -> list[Notification]:
        winners = tuple(seats[seat] for seat in result.winners)
        return [Notification("end", phone, number, at, at + _IS_NEWS_MS, winners) for phone in _phones(group, seats)]

    match, last = table.match, table.lobby.previous
    if match and match.result:
        return ending(table.lobby.match, match.moved_at, match.players, match.result) if table.pace.is_slow else []
    # Someone may have gone on to the next match before it was sent.
    return ending(last.match, last.slow_until, last.seats, last.result) if last and last.slow_until else []


def _of_claims(party: Party) -> list[Notification]:
    asked = ((claim, party.group.members[claim.member or 0]) for claim in party.group.open_claims.values())
    return [
        Notification("claim", owner.phone, claim.number, claim.at, claim.at + _IS_NEWS_MS, (owner.occupant,))
        for claim, owner in asked
    ]


def _of_the_night(group: Group, since: int) -> list[Notification]:
    night = group.description.next_night
    if night is None or night < since:
        return []
    phones = (member.id for member in group.members.values() if member.has_own_phone)
    return [Notification("night", phone, night, night - NIGHT_REMINDER_MS, night) for phone in phones]
