"""What goes on around the table and is no part of its log."""

from dataclasses import dataclass

from app.domain.room.chat import Line
from app.domain.room.presence import Presence


@dataclass(frozen=True, slots=True)
class Activity:
    chat: tuple[Line, ...] = ()
    presence: Presence = Presence()


NO_ACTIVITY = Activity()
