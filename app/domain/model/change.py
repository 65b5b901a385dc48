"""What one command did to a party. It is stored in one transaction, or not at all."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.table import Table


class Change(NamedTuple):
    before: Party
    after: Party
    """With its versions raised."""
    tables: list[Table]
    """Those whose version rose."""

    @property
    def is_in_match(self) -> bool:
        """Whether one match's log grew, and nothing else changed."""
        return self.after.version == self.before.version

    @property
    def rewrites_the_past(self) -> bool:
        return self.after.group.rewrites != self.before.group.rewrites

    @property
    def silenced(self) -> list[MemberId]:
        """Those whose chat goes, since it has muted or erased them."""
        before, after = self.before.group, self.after.group
        if after.members is before.members and after.former is before.former:
            return []
        was_muted = {id_ for id_, one in (*before.members.items(), *before.former.items()) if one.muted}
        muted = [id_ for id_, one in after.members.items() if one.muted and id_ not in was_muted]
        return muted + [one.id for one in self.newly_gone if one.gone == "erased"]

    @property
    def newly_gone(self) -> list[Member]:
        return [one for id_, one in self.after.group.former.items() if one != self.before.group.former.get(id_)]

    @property
    def matches_started(self) -> int:
        were = (self.before.tables.get(one.code) for one in self.tables)
        earlier = {(one.code, one.lobby.match) for one in were if one and one.match}
        return sum((one.code, one.lobby.match) not in earlier for one in self.tables if one.match)

    @property
    def moves_made(self) -> int:
        pairs = ((self.before.tables.get(one.code), one) for one in self.tables)
        return sum(
            len(new.match.moves) - len(old.match.moves)
            for old, new in pairs
            if old and old.match and new.match and old.lobby.match == new.lobby.match
        )

    @property
    def matches_promised(self) -> int:
        """A programme that begins may start as many again in each of its rounds, with nobody asking."""
        programme = self.after.group.running_programme
        if programme is None or self.before.group.running_programme:
            return self.matches_started
        tables = self.matches_started or ceil(len(self.after.group.members) / programme.rounds[0].most_seats)
        return tables * programme.most_rounds


def change_between(before: Party, after: Party, code: str, now: int) -> Change | None:
    """A room's version rises with its table, its seats, and any command to it. The main one's also with the group."""
    codes = {one for one, table in after.tables.items() if table is not before.tables.get(one)}
    if after.group is not before.group and after.group != before.group:
        reseated = (one for one in after.tables if after.group.lineups.get(one) != before.group.lineups.get(one))
        codes |= {code, *reseated} if _only_counted(before.group, after.group) else {code, after.group.code, *reseated}
    else:
        after = Party(before.group, after.tables, before.version)
    if not codes:
        return None
    tables = [
        after.tables[one]._replace(version=after.tables[one].version + 1, changed_at=now) for one in sorted(codes)
    ]
    is_in_match = after.group is before.group and len(tables) == 1 and _only_logged(before, tables[0])
    raised = {**after.tables, **{table.code: table for table in tables}}
    return Change(before, Party(after.group, raised, before.version + (not is_in_match)), tables)


def _only_counted(before: Group, after: Group) -> bool:
    """A side table's match is counted for the night, and the main table's snapshot shows nothing of that."""
    return after.programme == before.programme and replace(after, nights=before.nights, played=before.played) == before


def _only_logged(before: Party, table: Table) -> bool:
    old = before.tables[table.code]
    return bool(old.lobby is table.lobby and old.match and table.match and old.match.players is table.match.players)
