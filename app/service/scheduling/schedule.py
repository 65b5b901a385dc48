"""When bots move, and when a room next needs a server."""

import zlib

from app.domain.model.table import Room
from app.domain.table import automatic_moves
from app.domain.table.notifications import calls
from app.store.scheduling.alarms import Alarm

# The process that opened a bot's turn plays it. The alarm is for when that process has gone.
_RESCUE_AFTER_MS = 2000
# At the usual delay, about as long as a page takes to stage one.
_DELAYS_FOR_A_REVEAL = 2.4


class Schedule:
    def __init__(self, bot_delay: float) -> None:
        self._bot_delay_ms = 1000 * bot_delay

    def moves_at(self, room: Room, turn: automatic_moves.BotTurn) -> int:
        """Uneven, as a person's pause is, but made from public numbers alone."""
        assert room.match is not None
        whim = zlib.crc32(f"{room.code} {turn.match} {turn.turn} {turn.seat}".encode()) / 2**32
        match = room.match
        delays = 0.6 + 0.8 * whim + _DELAYS_FOR_A_REVEAL * match.game.just_revealed(match.game.public_view(match.state))
        return match.clock.since + (0 if match.hurried else int(self._bot_delay_ms * delays))

    def wait_for(self, moves_at: int, now: int) -> float:
        """Never longer than a bot's longest pause, whatever the machine's clock has done meanwhile."""
        return max(0, min(moves_at - now, self._bot_delay_ms * (1.4 + _DELAYS_FOR_A_REVEAL)))

    def alarm(self, room: Room, called_until: int = 0) -> Alarm:
        """`called_until` is the time up to which the room's calls are known to have been made."""
        deadline = automatic_moves.deadline(room)
        rescues = [self.moves_at(room, turn) + _RESCUE_AFTER_MS for turn in automatic_moves.bot_turns(room)]
        open_calls = [call.from_ for call in calls(room) if call.from_ > called_until and call.until > room.changed_at]
        return Alarm(min([*rescues, *open_calls, *([deadline] if deadline else [])], default=None), deadline)
