"""A group, as everyone who may look at it knows it. No move changes it, unless it ends a match."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import AVERAGE_POINTS
from app.domain.model.group import Announcement, Description, Options, RsvpAnswer
from app.domain.model.night import Night
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.programme import NIGHT_ENDS_AFTER_MS
from app.domain.model.table import Table
from app.domain.night import dates
from app.domain.night.ranking import Placed, standings_of
from app.domain.night.tonight import is_encore_time
from app.domain.table.side_tables import next_deal
from app.domain.views.activity import Activity
from app.domain.views.night import NightView, champions_of, last_night, night_view
from app.domain.views.programme import ProgrammeView, programme_of

_HALF_AN_HOUR_MS = 1_800_000


@dataclass(frozen=True, slots=True)
class GroupView:
    code: str
    description: Description
    """Without the call's link, which is for members."""
    options: Options
    day: int | None
    """For a daily deal."""
    people: Mapping[MemberId, Occupant]
    host: MemberId | None
    acting_host: MemberId | None
    muted: frozenset[MemberId]
    presence: Mapping[MemberId, Presence]
    strangers: int
    seated: frozenset[MemberId]
    """At any table."""
    queue: tuple[Occupant, ...]
    willing: tuple[Occupant, ...]
    """Those whom a split would deal."""
    left_out: tuple[Occupant, ...]
    """Those whom it would not, since they are gone."""
    has_side_tables: bool
    announcement: Announcement | None
    coming_date: int | None
    """The next night's, until it begins or is well past."""
    is_night_ahead: bool
    """People are asked whether they will come."""
    rsvps: tuple[tuple[Occupant, RsvpAnswer], ...]
    played: Mapping[str, frozenset[MemberId]]
    ready: Mapping[MemberId, str]
    programme: ProgrammeView | None
    """The latest night's."""
    goes_by_programme: bool
    tonight: tuple[Placed, ...]
    """Of the night or the encore that is under way, or that has ended this evening."""
    is_under_way: bool
    podium: NightView | None
    """While the hall shows it."""
    same_time: int
    """The hour of the latest night, for the next one to keep."""
    last_champions: tuple[Occupant, ...]
    is_between_nights: bool
    last_night: NightView | None
    """Between nights."""

    @property
    def running_programme(self) -> ProgrammeView | None:
        return self.programme if self.programme and self.programme.status != "over" else None

    @property
    def shows_podium(self) -> bool:
        return self.podium is not None

    @property
    def unseated(self) -> tuple[Occupant, ...]:
        return tuple(one for one in self.people.values() if not one.bot and one.member not in self.seated)

    @property
    def wins(self) -> tuple[tuple[Occupant, int], ...]:
        """How many matches each has won outright tonight, the most first."""
        most = 2 * AVERAGE_POINTS if self.goes_by_programme else AVERAGE_POINTS
        counts = [(one.person, one.scores.count(most)) for one in self.tonight if most in one.scores]
        return tuple(sorted(counts, key=lambda count: -count[1]))

    @property
    def next_month(self) -> int:
        return dates.weeks_later(self.same_time, 4, self.description.zone)

    @property
    def not_answered(self) -> tuple[Occupant, ...]:
        answered = {person.member for person, _ in self.rsvps}
        return tuple(one for one in self.people.values() if not (one.bot or one.brought_by or one.member in answered))

    def is_missed(self, person: Occupant) -> bool:
        return self.presence.get(person.member) in (Presence.OFFLINE, Presence.GONE)

    def is_new_to(self, game: str, *people: Occupant) -> bool:
        """Whether any of them has never played it here."""
        return any(not one.bot and one.member not in self.played.get(game, ()) for one in people)


def group_view(party: Party, activity: Activity) -> GroupView:
    group, members, now = party.group, party.group.members, activity.as_of
    night, programme, before = group.night, programme_of(party), last_night(group)
    latest = night.latest if night and (group.tonight or is_encore_time(group, now)) else None
    has_ended = latest and latest.is_over and latest.matches and night and latest.ended_at == night.podium_at
    in_the_way = (_is_before_the_podium(one, latest) for one in party.open_tables)
    podium = night_view(group, latest, latest is not night) if latest and has_ended and not any(in_the_way) else None
    is_between_nights = not latest and _is_between_nights(party, now)
    deal = next_deal(party, activity.presence, party.main.pace)
    return GroupView(
        code=group.code,
        description=replace(group.description, call=None),
        options=group.options,
        day=group.daily.day if group.daily else None,
        people={one.id: one.occupant for one in members.values()},
        host=group.host,
        acting_host=group.acting_host,
        muted=frozenset(one.id for one in members.values() if one.muted),
        presence={one.id: activity.presence.of(one) for one in members.values()},
        strangers=activity.presence.strangers,
        seated=frozenset(group.places),
        queue=tuple(members[one].occupant for one in group.queue),
        willing=tuple(one.occupant for one in deal.dealt),
        left_out=tuple(one.occupant for one in deal.left_out),
        has_side_tables=len(group.lineups) > 1,
        announcement=group.announcement,
        coming_date=dates.coming_date(group, now),
        is_night_ahead=dates.is_night_ahead(group, now),
        rsvps=tuple((members[one].occupant, said) for one, said in sorted(group.rsvps.items()) if one in members),
        played=group.played,
        ready=group.ready,
        programme=programme,
        goes_by_programme=bool(latest and latest.programme),
        tonight=(programme.standings if programme and latest.programme else standings_of(group, latest))
        if latest
        else (),
        is_under_way=group.tonight is not None,
        podium=podium,
        same_time=(night.planned_for or night.began_at - night.began_at % _HALF_AN_HOUR_MS) if night else 0,
        last_champions=champions_of(group, before),
        is_between_nights=is_between_nights,
        last_night=night_view(group, before) if before and is_between_nights else None,
    )


def _is_before_the_podium(table: Table, night: Night | None) -> bool:
    """No podium waits for a slow side table. A programme's does not wait for its own tables, or one left unused."""
    if table.round or (table.match is None if table.is_main else table.match and table.pace.is_slow):
        return False
    if night is None or night.programme is None:
        return True
    if table.match is None:
        return table.changed_at > (night.ended_at or 0)
    return bool(table.running) and not table.pace.is_slow


def _is_between_nights(party: Party, now: int) -> bool:
    """Once the doors are open the link leads to the lobby, unless the last night's tables are still standing."""
    group, before = party.group, last_night(party.group)
    if group.use or not (before or dates.is_night_ahead(group, now)):
        return False
    since = before.latest.last_at + NIGHT_ENDS_AFTER_MS if before else 0
    if any(one.running or one.pace.is_slow for one in party.open_tables):
        return False
    if any(one.match is None and one.changed_at > since for one in party.side_tables):
        return False
    return not dates.are_doors_open(group, now) or party.main.match is not None or bool(party.side_tables)
