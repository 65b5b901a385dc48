"""How large a room may grow. There is always a way on: a table can be filled, and its match started and finished."""

from collections.abc import Sequence

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.match.events import (
    ClockExtended,
    ClockRestarted,
    ClockResumed,
    MatchStarted,
    MoveMade,
    Resigned,
    StandInChanged,
)
from app.domain.model import events
from app.domain.model.table import Room, fold

MAX_MATCHES = 10_000
MAX_EVENTS_A_MATCH = 2_000
# For newcomers to a table that is short of players. They could leave and come again without end.
_KEPT_FOR_JOINING = 20
# Past the limit, a room that has been still for this long may be changed once more, in whatever way it needs.
_REST_MS = 60_000


def require_space(room: Room, new: Sequence[events.Event], now: int) -> None:
    if isinstance(new[0], events.LobbyOpened):
        if room.match_number >= MAX_MATCHES:
            raise Refusal(Code.ROOM_FULL, "matches", limit=MAX_MATCHES)
        return
    has_space = room.version - room.opened < MAX_EVENTS_A_MATCH or abs(now - room.changed_at) >= _REST_MS
    if not (has_space or any(_is_bounded(room, event) for event in new) or _fills_a_short_table(room, new)):
        raise Refusal(Code.ROOM_FULL, "events")


def _is_bounded(room: Room, event: events.Event) -> bool:
    """By the rules of the games, or because what would undo it is refused."""
    match event:
        case events.TableChanged(table):
            before = room.group.table(table.code)
            return before is not None and table.started > before.started
        case events.MemberLeft(member_id):
            return any(member.id == member_id and not member.bot for member in room.group.members)
        case StandInChanged(_, standing_in):
            return standing_in
        case _:
            return isinstance(event, MoveMade | MatchStarted | ClockResumed | ClockRestarted | ClockExtended | Resigned)


def _fills_a_short_table(room: Room, new: Sequence[events.Event]) -> bool:
    seated, first = len(room.group.lineup), new[0]
    if room.status == "playing" or seated >= GAMES[room.group.game].min_seats:
        return False
    if isinstance(first, events.MemberJoined) and not first.member.bot:
        return first.seated and room.version - room.opened < MAX_EVENTS_A_MATCH + _KEPT_FOR_JOINING
    return len(fold(room.code, room, [events.Entry(room.version + 1, 0, first)]).group.lineup) > seated
