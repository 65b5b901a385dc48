"""A group: the people who play together under one link, and where each of them sits.

These classes are stored as JSON: never rename a field, and give a new one a default.
"""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Level
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.access import Ban, Claim, Grant, Holder
from app.domain.model.night import Night
from app.domain.model.programme import Dealt, Programme
from app.domain.text import name_key
from app.domain.zones import TEHRAN

Gone = Literal["left", "removed", "erased", "merged"]
RsvpAnswer = Literal["yes", "maybe", "no"]
Stay = tuple[int, int | None]
"""From which of the group's versions someone was a member, and until which."""

_STAYS_KEPT = 20
NIGHTS_AT_HAND = 2


@dataclass(frozen=True, slots=True)
class GuestLink:
    key: str
    expires_at: int


@dataclass(frozen=True)
class Member:
    id: MemberId
    name: str
    face: int
    bot: Level | None = None
    """A bot is a member only for as long as it has a seat."""
    muted: bool = False
    brought_by: MemberId | None = None
    """A guest has no key, and plays on this member's phone."""
    link: GuestLink | None = None
    gone: Gone | None = None
    same_as: MemberId | None = None
    """For a former member, who the same person is now."""
    stays: tuple[Stay, ...] = ((0, None),)

    @property
    def phone(self) -> MemberId:
        """The member whose keys speak for this one."""
        return self.brought_by or self.id

    @property
    def has_own_phone(self) -> bool:
        return not (self.bot or self.brought_by)

    @cached_property
    def name_key(self) -> str:
        return name_key(self.name)

    @cached_property
    def occupant(self) -> Occupant:
        return Occupant(self.id, self.name, self.face, self.bot, self.brought_by)

    def was_there_at(self, version: int) -> bool:
        return any(since <= version and (until is None or version < until) for since, until in self.stays)

    def also_there_for(self, stays: tuple[Stay, ...]) -> "Member":
        return replace(self, stays=tuple(sorted({*self.stays, *stays}, key=lambda stay: stay[0]))[-_STAYS_KEPT:])

    def gone_at(self, version: int, how: Gone) -> "Member":
        return replace(self, gone=how, link=None, stays=tuple((since, until or version) for since, until in self.stays))


@dataclass(frozen=True, slots=True)
class Options:
    locked: bool = False
    """Nobody new can join."""
    spectators: bool = True
    """Whether people who are not members can watch."""
    winner_stays: bool = False


@dataclass(frozen=True, slots=True)
class Description:
    title: str | None = None
    call: str | None = None
    """The link to the group's voice call."""
    next_night: int | None = None
    first_set_for: int | None = None
    """Where the next night stood before it was moved. A calendar knows it by this."""
    revision: int = 0
    zone: str = TEHRAN
    every_weeks: int | None = None
    dates_missed: int = 0
    """How many of the repeated dates in a row have passed with no match."""


@dataclass(frozen=True, slots=True)
class Announcement:
    number: int
    text: str


@dataclass(frozen=True, slots=True)
class Daily:
    day: int
    """As `date.toordinal` counts."""


@dataclass(frozen=True)
class Group:
    code: str
    members: Mapping[MemberId, Member] = field(default_factory=dict)
    """In the order of joining."""
    former: Mapping[MemberId, Member] = field(default_factory=dict)
    grants: Mapping[Holder, Grant] = field(default_factory=dict)
    claims: Mapping[Holder, Claim] = field(default_factory=dict)
    """The oldest first. Each of these holders also has a grant, if only one that opens nothing."""
    bans: Mapping[int, Ban] = field(default_factory=dict)
    """By a rising number."""
    devices: Mapping[str, Holder] = field(default_factory=dict)
    """Those of the people who have a grant. They belong to the people, and are only read with the group."""
    tokens: Mapping[str, str] = field(default_factory=dict)
    """The device from which each browser's token was made."""
    created_at: int = 0
    invitation: str | None = None
    """The secret in the invitation's link."""
    next_member: MemberId = 1
    host: MemberId | None = None
    acting_host: MemberId | None = None
    """Who runs the play until the host is back."""
    lineups: Mapping[str, tuple[MemberId, ...]] = field(default_factory=dict)
    """Who sits where, by the code of each open table."""
    queue: tuple[MemberId, ...] = ()
    """Who is waiting for a seat, the longest first. Whoever neither sits nor waits has chosen to watch."""
    options: Options = Options()
    description: Description = Description()
    rsvps: OrderedDict[MemberId, RsvpAnswer] = field(default_factory=OrderedDict)
    """Who is coming to the next night. The latest answer stands last, and so counts if two members become one."""
    stood_down: frozenset[MemberId] = frozenset()
    """They gave up their place by answering that they cannot come, and get it back when that no longer holds."""
    doors_opened_at: int | None = None
    """When the host last called everyone from the group's home to the lobby."""
    played: Mapping[str, frozenset[MemberId]] = field(default_factory=dict)
    """By game, who has ever played it here."""
    ready: Mapping[MemberId, str] = field(default_factory=dict)
    """The game that each has said they are ready for, since the last round was dealt."""
    next_claim: int = 1
    announcement: Announcement | None = None
    nights: tuple[Night, ...] = ()
    """The latest, and the one before it. The older ones are only in the store."""
    deals: tuple[Dealt, ...] = ()
    """The evening's latest."""
    rewrites: int = 0
    """How often its past matches were rewritten, for a member who was erased or merged."""
    daily: Daily | None = None
    """For the room of one person's daily deal."""
    practice: str | None = None
    """The game, for the room in which its founder practises it."""
    is_closed: bool = False
    """By whoever runs the site. Nobody can open it again."""

    @property
    def runner(self) -> MemberId | None:
        """Whoever runs the play."""
        return self.acting_host or self.host

    @property
    def use(self) -> str | None:
        """What it is for, if it is no group of friends."""
        return "daily" if self.daily else self.practice and f"practice {self.practice}"

    @property
    def night(self) -> Night | None:
        return self.nights[-1] if self.nights else None

    @property
    def tonight(self) -> Night | None:
        """The night or the encore that is under way."""
        return self.night.latest if self.night and not self.night.latest.is_over else None

    @property
    def planned_night(self) -> Night | None:
        """The one that has been played for the date that is set, or is being played for it."""
        date = self.description.next_night
        played = (one for one in self.nights if one.matches or not one.is_over)
        return next((one for one in played if date and one.planned_for == date), None)

    @cached_property
    def programme(self) -> Programme | None:
        """The latest night's latest."""
        return (self.night.latest.programme or self.night.programme) if self.night else None

    @property
    def running_programme(self) -> Programme | None:
        return self.programme if self.programme and not self.programme.is_over else None

    @cached_property
    def places(self) -> Mapping[MemberId, str]:
        """The code of each seated member's table."""
        return {member: code for code, lineup in self.lineups.items() for member in lineup}

    @cached_property
    def guests(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members.values() if member.brought_by)

    @cached_property
    def open_claims(self) -> Mapping[Holder, Claim]:
        """Those that someone could answer."""
        return {who: one for who, one in self.claims.items() if one.member in self.members}

    @cached_property
    def _keys_by_member(self) -> Mapping[MemberId | None, list[str]]:
        devices = self.devices
        tokens = {token: devices[device] for token, device in self.tokens.items() if device in devices}
        keys: dict[MemberId | None, list[str]] = {}
        for key, holder in {**{one: one for one in self.grants.keys() - devices.values()}, **devices, **tokens}.items():
            if holder in self.grants and self.grants[holder].state == "active":
                keys.setdefault(self.grants[holder].member, []).append(key)
        return keys

    @property
    def unheld(self) -> list[MemberId]:
        """No rule leaves a member so. Someone who has signed out all their devices still holds theirs."""
        held = {grant.member for grant in self.grants.values() if grant.state != "ended"}
        return [one.id for one in self.members.values() if one.has_own_phone and one.id not in held]

    def keys_of(self, phone: MemberId) -> list[str]:
        return self._keys_by_member.get(phone, [])

    def uses_a_browser(self, phone: MemberId) -> bool:
        return any(key in self.devices for key in self.keys_of(phone))

    def grants_of(self, member: MemberId | None) -> dict[Holder, Grant]:
        return {who: one for who, one in self.grants.items() if one.member == member and one.state != "ended"}

    def person(self, member_id: MemberId) -> Member:
        member = self.members.get(member_id)
        if member is None or member.bot:
            raise Refusal(Code.INVALID, "member")
        return member

    def members_named(self, name: str) -> list[Member]:
        """Or by a name that reads the same. Several may share one from when it counted as two."""
        key = name_key(name)
        return [member for member in self.members.values() if member.name_key == key]

    def occupant_of(self, member: MemberId) -> Occupant:
        """Someone who has been forgotten has no name."""
        known = self.members.get(member) or self.former.get(member)
        return known.occupant if known else Occupant(member, "", 0, None)

    def on_phone_of(self, member: MemberId) -> tuple[MemberId, ...]:
        """That member, and their guests."""
        return (member, *(guest.id for guest in self.guests if guest.brought_by == member))

    def with_members(self, *changed: Member) -> "Group":
        present, gone = ({one.id: one for one in changed if bool(one.gone) == is_gone} for is_gone in (False, True))
        former = {id_: one for id_, one in {**self.former, **gone}.items() if id_ not in present}
        return replace(self, members=dict(sorted({**self.members, **present}.items())), former=former)

    def with_night(self, night: Night) -> "Group":
        earlier = (one for one in self.nights if one.number < night.number)
        return replace(self, nights=(*earlier, night)[-NIGHTS_AT_HAND:])

    def with_grants(self, changed: Mapping[Holder, Grant]) -> "Group":
        return replace(self, grants={**self.grants, **changed})

    def without_claims(self, *holders: Holder | None) -> "Group":
        return replace(self, claims={who: claim for who, claim in self.claims.items() if who not in holders})

    def without_person(self, person: Holder) -> "Group":
        return replace(
            self.without_claims(person),
            grants={holder: grant for holder, grant in self.grants.items() if holder != person},
            devices={key: owner for key, owner in self.devices.items() if owner != person},
        )

    def with_host(self, host: MemberId | None) -> "Group":
        """A host is never muted, since only the host could end that."""
        unmuted = (replace(self.members[one], muted=False) for one in (self.on_phone_of(host) if host else ()))
        return replace(self.with_members(*unmuted), host=host)

    def with_newcomer(self, new: Member) -> "Group":
        """A practice room becomes a group of friends, for good, once one is in it."""
        practice = self.practice if new.bot else None
        return replace(self.with_members(new), next_member=max(self.next_member, new.id + 1), practice=practice)
