"""A party: a group together with its tables. A command is a function from one party to the next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Seat
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.pace import Pace
from app.domain.model.group import Group
from app.domain.model.programme import Programme
from app.domain.model.table import Table


class Party(NamedTuple):
    group: Group
    tables: Mapping[str, Table]
    """The open ones, but for any that is damaged, and any closed one that someone is reading."""
    version: int = 0
    """The group's. It rises with every change but an event in a match."""

    @property
    def main(self) -> Table:
        return self.tables[self.group.code]

    @property
    def open_tables(self) -> list[Table]:
        tables = (self.tables[code] for code in self.group.lineups if code in self.tables)
        return sorted(tables, key=lambda table: table.number)

    @property
    def side_tables(self) -> list[Table]:
        return self.open_tables[1:]

    def lineup(self, code: str) -> tuple[MemberId, ...]:
        return self.group.lineups.get(code, ())

    def occupants(self, code: str) -> tuple[Occupant, ...]:
        return tuple([self.group.members[member].occupant for member in self.lineup(code)])

    def seats(self, table: Table) -> tuple[Occupant, ...]:
        """Those of the present match, or in the lobby those of the coming one."""
        return table.match.seats if table.match else self.occupants(table.code)

    def seat_of(self, table: Table, member: MemberId | None) -> Seat | None:
        if table.match:
            return table.match.seat_of(member)
        lineup = self.lineup(table.code)
        return lineup.index(member) if member in lineup else None

    def seats_on_phone_of(self, table: Table, member: MemberId) -> tuple[Seat, ...]:
        seats = (self.seat_of(table, one) for one in self.group.on_phone_of(member))
        return tuple(seat for seat in seats if seat is not None)

    def table_of(self, member: MemberId) -> Table | None:
        return self.tables.get(self.group.places.get(member, ""))

    def phones_at(self, code: str) -> set[MemberId]:
        return {self.group.members[member].phone for member in self.lineup(code)}

    def is_busy_elsewhere(self, table: Table, phone: MemberId) -> bool:
        """In a programme, a phone whose people sit at several tables plays them in their order."""
        others = filter(None, map(self.table_of, self.group.on_phone_of(phone)))
        return bool(table.round) and any(one.round and one.running and one.number < table.number for one in others)

    def is_playing(self, phone: MemberId) -> bool:
        """Whether anyone on this phone is in a running match."""
        return any(table and table.running for table in map(self.table_of, self.group.on_phone_of(phone)))

    def has_free_seat(self, table: Table) -> bool:
        return not (table.running or table.round) and len(self.lineup(table.code)) < table.game.max_seats

    def runner_of(self, table: Table) -> MemberId | None:
        """The host cannot be at every table, so one that does not run itself is run by its first person."""
        seated = () if table.is_main or table.round else map(self.group.members.__getitem__, self.lineup(table.code))
        return next((member.phone for member in seated if not member.bot), self.group.runner)

    def pace_of(self, phone: MemberId) -> Pace:
        """The slowest at which anyone on this phone is seated. With no seat, it is the main table's."""
        tables = filter(None, map(self.table_of, self.group.on_phone_of(phone)))
        return max((table.pace for table in tables), default=self.main.pace)

    def require_open(self, code: str) -> None:
        if code not in self.group.lineups:
            raise Refusal(Code.STALE, "closed_table")

    def with_group(self, group: Group | None = None, /, **changes: Any) -> "Party":
        return self._replace(group=replace(group or self.group, **changes))

    def with_programme(self, programme: Programme) -> "Party":
        assert self.group.night
        return self._replace(group=self.group.with_night(self.group.night.with_programme(programme)))

    def with_table(self, table: Table) -> "Party":
        if self.tables.get(table.code) is table:
            return self
        return Party(self.group, {**self.tables, table.code: table}, self.version)
