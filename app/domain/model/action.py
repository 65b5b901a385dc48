"""What the pure rules need from the world outside."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.model.presence import LastVisit, Presence
from app.domain.model.table import Room


class Moment(NamedTuple):
    now: int
    fresh_seed: Callable[[], str]
    presence: Presence
    tables: Mapping[str, Room] = {}
    """The room's side tables, which may be behind their logs."""
    leaders: tuple[MemberId, ...] = ()
    """Tonight's standings, the best first."""
    hosts_visit: LastVisit | None = None
