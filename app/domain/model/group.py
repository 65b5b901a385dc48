"""A group: the people who play together under one link, and where each of them sits.

These classes are stored as JSON: never rename a field, and give a new one a default.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Level
from app.domain.match.occupant import MemberId, Occupant
from app.domain.text import name_key

Farewell = Literal["left", "removed", "moved"]


@dataclass(frozen=True, slots=True)
class SeatLink:
    """Moves a member to another browser, once."""

    key: str
    expires_at: int
    from_host: bool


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
    link: SeatLink | None = None
    gone: Farewell | None = None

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


@dataclass(frozen=True, slots=True)
class Grant:
    """What a key, which is the hash of a cookie or a token, stands for in one group."""

    member: MemberId
    is_browser: bool
    is_revoked: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """A browser says "That's me"."""

    number: int
    member: MemberId
    keys: tuple[str, ...]
    at: int
    refused: bool = False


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


@dataclass(frozen=True, slots=True)
class Announcement:
    number: int
    text: str


@dataclass(frozen=True)
class Group:
    code: str
    members: Mapping[MemberId, Member] = field(default_factory=dict)
    """In the order of joining."""
    former: Mapping[MemberId, Member] = field(default_factory=dict)
    keys: Mapping[str, Grant] = field(default_factory=dict)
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
    claims: tuple[Claim, ...] = ()
    next_claim: int = 1
    announcement: Announcement | None = None
    night_ended_at: int | None = None
    is_closed: bool = False
    """By whoever runs the site. Nobody can open it again."""

    @property
    def runner(self) -> MemberId | None:
        """Whoever runs the play."""
        return self.acting_host or self.host

    @cached_property
    def places(self) -> Mapping[MemberId, str]:
        """The code of each seated member's table."""
        return {member: code for code, lineup in self.lineups.items() for member in lineup}

    @cached_property
    def guests(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members.values() if member.brought_by)

    @cached_property
    def _keys_by_member(self) -> Mapping[MemberId, list[str]]:
        keys: dict[MemberId, list[str]] = {}
        for key, grant in self.keys.items():
            keys.setdefault(grant.member, []).append(key)
        return keys

    def keys_of(self, phone: MemberId) -> list[str]:
        return [key for key in self._keys_by_member.get(phone, ()) if not self.keys[key].is_revoked]

    def person(self, member_id: MemberId) -> Member:
        member = self.members.get(member_id)
        if member is None or member.bot:
            raise Refusal(Code.INVALID, "member")
        return member

    def member_named(self, name: str) -> Member | None:
        """Or by a name that friends could not tell from it."""
        key = name_key(name)
        return next((member for member in self.members.values() if member.name_key == key), None)

    def as_now(self, player: Occupant) -> Occupant:
        """Under today's name, if they are still a member."""
        return member.occupant if (member := self.members.get(player.member)) else player

    def on_phone_of(self, member: MemberId) -> tuple[MemberId, ...]:
        """That member, and their guests."""
        return (member, *(guest.id for guest in self.guests if guest.brought_by == member))

    def with_members(self, *changed: Member) -> "Group":
        return replace(self, members={**self.members, **{member.id: member for member in changed}})

    def with_newcomer(self, new: Member) -> "Group":
        return replace(self.with_members(new), next_member=new.id + 1)
