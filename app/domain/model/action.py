"""All that a rule is given."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId
from app.domain.model.actor import Actor
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.presence import Attendance, LastVisit, runners_of
from app.domain.model.table import Table


class Context(NamedTuple):
    """What the pure rules need from the world outside."""

    now: int
    fresh_seed: Callable[[], str]
    presence: Attendance = Attendance()
    visits: Mapping[MemberId, LastVisit] = {}


class Action(NamedTuple):
    """A member acts at one of a party's tables."""

    party: Party
    code: str
    actor: Actor
    context: Context

    @property
    def group(self) -> Group:
        return self.party.group

    @property
    def table(self) -> Table:
        return self.party.tables[self.code]

    def runs(self, table: Table) -> bool:
        return self.actor.id in runners_of(self.party, table, self.context.presence)

    def require_host(self) -> None:
        """For what does lasting harm in the wrong hands, which an acting host may not do."""
        if self.actor.id != self.group.host:
            raise Refusal(Code.NOT_HOST, "acting" if self.actor.id == self.group.acting_host else "")
        self.require_trusted()

    def require_trusted(self) -> None:
        """Someone who has the seat only on another's word may just play."""
        if self.actor.grant.is_provisional(self.context.now):
            raise Refusal(Code.NOT_HOST, "provisional")
