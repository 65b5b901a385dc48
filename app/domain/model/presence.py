"""Who has a room open. It is no part of the log."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from app.domain.model.group import Member
from app.domain.model.table import Room


class LastVisit(NamedTuple):
    at: int
    next_member: int
    """Everyone with a lower id was a member by then."""


@dataclass(frozen=True, slots=True)
class Presence:
    """By key. Someone with no key has a made-up one."""

    online: frozenset[str] = frozenset()
    lately: frozenset[str] = frozenset()
    """Online now, or within the last minute."""
    room: Room | None = None

    def within(self, room: Room) -> "Presence":
        """As it counts there: a guest is wherever their bringer is, and nobody is missed in a slow match."""
        return replace(self, room=room)

    def is_online(self, member: Member) -> bool:
        return bool(member.bot) or not self.online.isdisjoint(self._keys(member))

    def is_missed(self, member: Member) -> bool:
        return not self.is_online(member) and not self._is_excused(member)

    def is_long_gone(self, member: Member) -> bool:
        return not member.bot and self.lately.isdisjoint(self._keys(member)) and not self._is_excused(member)

    def _keys(self, member: Member) -> tuple[str, ...]:
        return self.room.group.keys_for(member) if self.room else member.keys

    def _is_excused(self, member: Member) -> bool:
        return bool(self.room and self.room.slow_turn_ms(member.id))
