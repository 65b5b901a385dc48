"""All that lasts in a room from one match to the next.

These classes are stored inside events: never rename a field, and give a new field a default.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from app.domain.games.contract import HouseRules, Level, Result
from app.domain.games.registry import GAMES
from app.domain.match.occupant import MemberId, Occupant

Farewell = Literal["removed", "moved"]
_FORMER_KEPT = 50


def acting_as(key: str | None, member: MemberId | None) -> str | None:
    """The key of a caller who speaks for this member. It names nobody unless that is themselves or their guest."""
    return key if key is None or member is None else f"{key}/{member}"


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    drawn: int = 0


@dataclass(frozen=True, slots=True)
class Pass:
    """Moves a member to another browser, once."""

    key: str
    expires_at: int
    from_host: bool


@dataclass(frozen=True, slots=True)
class Options:
    locked: bool = False
    """Nobody new can join."""
    spectators: bool = True
    """Whether people who are not members can watch."""
    winner_stays: bool = False


@dataclass(frozen=True)
class Member:
    id: MemberId
    name: str
    face: int
    keys: tuple[str, ...] = ()
    """Hashes of the cookie and the token that name this member."""
    bot: Level | None = None
    tally: Tally = Tally()
    """Format 1 stored this. Standings now come from the list of finished matches."""
    muted: bool = False
    seat_pass: Pass | None = None
    brought_by: MemberId | None = None
    """A guest has no key, and plays on this member's phone."""

    @property
    def phone(self) -> MemberId:
        """The member whose key speaks for this one."""
        return self.brought_by or self.id

    @property
    def came_by_browser(self) -> bool:
        return len(self.keys) > 1 or self.brought_by is not None

    @cached_property
    def occupant(self) -> Occupant:
        return Occupant(self.id, self.name, self.face, self.bot, self.brought_by)


@dataclass(frozen=True, slots=True)
class Former:
    """A browser that is no longer a member's, and is either owed a reason or still muted."""

    keys: tuple[str, ...]
    farewell: Farewell | None
    muted: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    match: int
    game: str
    seats: tuple[Occupant, ...]
    result: Result
    slow_until: int | None = None
    """When it ended, if it was a slow match."""
    wins_against_bots: int = 0

    @property
    def resigner(self) -> MemberId | None:
        return None if self.result.resigned is None else self.seats[self.result.resigned].member


@dataclass(frozen=True, slots=True)
class Table:
    """An open side table, as its parent's log knows it."""

    code: str
    number: int
    game: str
    house_rules: HouseRules
    turn_seconds: int
    """These three are as of its opening or its last start. In between, its own log has them."""
    lineup: tuple[MemberId, ...] = ()
    started: int = 0
    """Its lineup can sit nowhere else until its own log has finished the match of this number."""
    started_with: tuple[Occupant, ...] = ()


@dataclass(frozen=True, slots=True)
class Description:
    title: str | None = None
    call: str | None = None
    next_night: int | None = None


@dataclass(frozen=True)
class Group:
    game: str
    members: tuple[Member, ...] = ()
    next_member: MemberId = 1
    host: MemberId | None = None
    lineup: tuple[MemberId, ...] = ()
    """Who sits where in the coming match."""
    queue: tuple[MemberId, ...] = ()
    """Who is waiting for a seat, the longest first. Whoever neither sits nor waits has chosen to watch."""
    options: Options = Options()
    house_rules: Mapping[str, HouseRules] = field(default_factory=dict)
    """By game, so that switching games and back loses nothing."""
    turn_seconds: int = 0
    previous: Outcome | None = None
    former: tuple[Former, ...] = ()
    description: Description = Description()
    night_ended_at: int | None = None
    tables: tuple[Table, ...] = ()
    tables_opened: int = 0
    parent: str | None = None
    table_number: int = 0
    acting_host: MemberId | None = None
    """Who runs the play until the host is back."""

    @property
    def rules(self) -> dict[str, str]:
        """What was chosen under an earlier edition of the game counts only if today's still offers it."""
        chosen, offered = self.house_rules.get(self.game, {}), GAMES[self.game].house_rules
        return {rule: chosen[rule] if chosen.get(rule) in values else values[0] for rule, values in offered.items()}

    @property
    def has_free_seat(self) -> bool:
        return len(self.lineup) < GAMES[self.game].max_seats

    def member(self, member_id: MemberId | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def holder(self, key: str | None) -> Member | None:
        """With a key from `acting_as`, one of its holder's guests."""
        if key is None or "/" not in key:
            return self._by_key.get(key)
        own, _, wanted = key.partition("/")
        holder, member = self._by_key.get(own), self.member(int(wanted))
        return member if holder and member and member.phone == holder.id else None

    def on_phone_of(self, member: MemberId) -> tuple[Member, ...]:
        """That member, and their guests."""
        return tuple(one for one in self.members if member in (one.id, one.brought_by))

    def keys_for(self, member: Member) -> tuple[str, ...]:
        bringer = self.member(member.brought_by) if member.brought_by else member
        return bringer.keys if bringer else ()

    @cached_property
    def has_guests(self) -> bool:
        return any(member.brought_by for member in self.members)

    @cached_property
    def _by_key(self) -> dict[str | None, Member]:
        return {key: member for member in self.members for key in member.keys}

    def table(self, code: str) -> Table | None:
        return next((table for table in self.tables if table.code == code), None)

    def table_of(self, member: MemberId) -> Table | None:
        return next((table for table in self.tables if member in table.lineup), None)

    def is_seated(self, member: MemberId) -> bool:
        return member in self.lineup or self.table_of(member) is not None

    def stood_up(self, members: Collection[MemberId]) -> "Group":
        """With these members in no seat and no line. Every seating goes through it, so nobody has two seats."""

        def rest(lineup: tuple[MemberId, ...]) -> tuple[MemberId, ...]:
            return tuple(member for member in lineup if member not in members)

        tables = tuple(replace(table, lineup=rest(table.lineup)) for table in self.tables)
        return replace(self, lineup=rest(self.lineup), queue=rest(self.queue), tables=tables)

    def former_holder(self, key: str | None) -> Former | None:
        return next((former for former in reversed(self.former) if key in former.keys), None)

    def parted_from(self, member: Member, farewell: Farewell | None) -> "Group":
        """Remembers the browser that this member had."""
        others = [former for former in self.former if set(former.keys).isdisjoint(member.keys)]
        noted = [Former(member.keys, farewell, member.muted)] if member.keys and (farewell or member.muted) else []
        return replace(self, former=tuple(others + noted)[-_FORMER_KEPT:])

    def occupants(self) -> tuple[Occupant, ...]:
        by_id = {member.id: member for member in self.members}
        return tuple(by_id[member_id].occupant for member_id in self.lineup)

    def with_member(self, changed: Member) -> "Group":
        return replace(self, members=tuple(changed if m.id == changed.id else m for m in self.members))

    def without(self, gone: MemberId) -> "Group":
        """A leaving host's role passes to the longest-standing member. It never goes to a bot or a guest."""
        members = tuple(member for member in self.members if member.id != gone)
        heirs = [member.id for member in members if member.keys]
        host = self.host if self.host != gone else next(iter(heirs), None)
        acting_host = None if self.acting_host in (gone, host) else self.acting_host
        return replace(self.stood_up({gone}), members=members, host=host, acting_host=acting_host)
