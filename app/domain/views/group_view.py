"""A group, as everyone who may look at it knows it. No move changes it, unless it ends a match."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.domain.group.standings import Title
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import AVERAGE_POINTS
from app.domain.model.group import Announcement, Description, Options, RsvpAnswer
from app.domain.model.night import NIGHT_ENDS_AFTER_MS
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.table import Table
from app.domain.night.ranking import Placed
from app.domain.table.side_tables import next_deal
from app.domain.views.activity import Activity
from app.domain.views.night import NightView, night_of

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
    is_night_ahead: bool
    rsvps: tuple[tuple[Occupant, RsvpAnswer], ...]
    night: NightView | None
    """The last that had a programme, however long ago."""
    goes_by_programme: bool
    """That night is running, or nothing has been played since it ended this evening."""
    tonight: tuple[Placed, ...]
    began_at: int
    """About when this evening did."""
    shows_podium: bool
    titles: tuple[Title, ...]
    """Tonight's awards, once the podium stands."""

    @property
    def running_night(self) -> NightView | None:
        return self.night if self.night and self.night.status != "over" else None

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
        """The same weekday and time, four weeks on."""
        began, planned = self.began_at, self.description.next_night or 0
        hour = planned if abs(began - planned) < NIGHT_ENDS_AFTER_MS else began - began % _HALF_AN_HOUR_MS
        return hour + 28 * 86_400_000

    def is_missed(self, person: Occupant) -> bool:
        return self.presence.get(person.member) in (Presence.OFFLINE, Presence.GONE)


def group_view(party: Party, activity: Activity) -> GroupView:
    group, tonight, members = party.group, activity.tonight, party.group.members
    night, stored = night_of(party), group.night
    programme = stored if stored and (not stored.is_over or stored.since >= tonight.last_match_at > 0) else None
    standings = night.standings if night and programme else None
    if standings is None:
        standings = tuple(replace(one, person=group.as_now(one.person)) for one in tonight.standings)
    in_the_way = (_is_before_the_podium(one, programme.since if programme else None) for one in party.open_tables)
    has_ended = (group.night_ended_at or 0) >= tonight.last_match_at > 0
    shows_podium = has_ended and not group.running_night and not any(in_the_way)
    last_moves = (one.match.moved_at for one in party.side_tables if one.match and one.round)
    has_all_awards = shows_podium and all(at <= tonight.last_match_at for at in last_moves)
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
        is_night_ahead=activity.is_night_ahead,
        rsvps=tuple((members[one].occupant, said) for one, said in sorted(group.rsvps.items()) if one in members),
        night=night,
        goes_by_programme=programme is not None,
        tonight=standings,
        began_at=programme.began_at if programme else tonight.first_match_at,
        shows_podium=shows_podium,
        titles=tuple(replace(one, person=group.as_now(one.person)) for one in tonight.titles if has_all_awards),
    )


def _is_before_the_podium(table: Table, programme_ended_at: int | None) -> bool:
    """No podium waits for a slow side table. A programme's does not wait for its own tables, or one left unused."""
    if table.round or (table.match is None if table.is_main else table.match and table.pace.is_slow):
        return False
    if programme_ended_at is None:
        return True
    if table.match is None:
        return table.changed_at > programme_ended_at
    return bool(table.running) and not table.pace.is_slow
