"""How large a room may grow. A match that has begun can always be finished."""

from collections.abc import Sequence

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.match.events import ClockRestarted, ClockResumed, MatchStarted, MoveMade
from app.domain.room import events
from app.domain.room.state import Room

MAX_MATCHES = 10_000
MAX_EVENTS_A_MATCH = 2_000

# The rules of the games bound the first four, and joining bounds the last.
_ALWAYS_ALLOWED = MoveMade | MatchStarted | ClockResumed | ClockRestarted | events.MemberLeft


def require_space(room: Room, new: Sequence[events.Event]) -> None:
    if isinstance(new[0], events.LobbyOpened):
        if room.match_number >= MAX_MATCHES:
            raise Refusal(Code.ROOM_FULL, "matches", limit=MAX_MATCHES)
    elif room.version - room.opened >= MAX_EVENTS_A_MATCH and not any(_is_bounded(room, event) for event in new):
        group = room.group
        # Or one guest's fidgeting could leave a lobby that can neither fill nor start.
        short_of_players = room.match is None and len(group.lineup) < GAMES[group.game].min_seats
        if not (short_of_players and isinstance(new[0], events.MemberJoined | events.LineupChanged)):
            raise Refusal(Code.ROOM_FULL, "events")


def _is_bounded(room: Room, event: events.Event) -> bool:
    if isinstance(event, events.TableChanged):
        before = room.group.table(event.table.code)
        return before is not None and event.table.started > before.started
    return isinstance(event, _ALWAYS_ALLOWED)
