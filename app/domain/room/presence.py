"""Who has a room open. It is no part of the log."""

from dataclasses import dataclass

from app.domain.room.group import Member


@dataclass(frozen=True, slots=True)
class Presence:
    """By key. Someone with no key has a made-up one."""

    online: frozenset[str] = frozenset()
    lately: frozenset[str] = frozenset()
    """Online now, or within the last minute."""

    def is_online(self, member: Member) -> bool:
        return bool(member.bot) or not self.online.isdisjoint(member.keys)

    def is_long_gone(self, member: Member) -> bool:
        return not member.bot and self.lately.isdisjoint(member.keys)
