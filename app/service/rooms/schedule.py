"""When bots move, and when a room next needs a server."""

import zlib

from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.night import dates
from app.domain.table import automatic_moves
from app.domain.table.notifications import notifications, phones_awaited
from app.store.scheduling.alarms import Alarm

# The process that opened a bot's turn plays it. The alarm is for when that process has gone.
_RESCUE_AFTER_MS = 2000
# At the usual delay, about as long as a page takes to stage one.
_DELAYS_FOR_A_REVEAL = 2.4


class Schedule:
    def __init__(self, bot_delay: float) -> None:
        self._bot_delay_ms = 1000 * bot_delay

    def moves_at(self, table: Table, turn: automatic_moves.BotTurn) -> int:
        """Uneven, as a person's pause is, but made from public numbers alone."""
        match = table.require_running()
        whim = zlib.crc32(f"{table.code} {turn.match} {turn.turn} {turn.seat}".encode()) / 2**32
        delays = 0.6 + 0.8 * whim + _DELAYS_FOR_A_REVEAL * match.game.just_revealed(match.public)
        return match.clock.since + (0 if match.hurried else int(self._bot_delay_ms * delays))

    def wait_for(self, moves_at: int, now: int) -> float:
        """Never longer than a bot's longest pause, whatever the machine's clock has done meanwhile."""
        return max(0, min(moves_at - now, self._bot_delay_ms * (1.4 + _DELAYS_FOR_A_REVEAL)))

    def alarm(self, party: Party, table: Table, notified_until: int = 0) -> Alarm:
        """`notified_until` is the time up to which its notifications are known to have been queued."""
        if party.group.is_closed:
            return Alarm()
        deadline = automatic_moves.deadline(table)
        rescues = [self.moves_at(table, turn) + _RESCUE_AFTER_MS for turn in automatic_moves.bot_turns(table)]
        due = [
            one.from_
            for one in notifications(party, table)
            if one.from_ > notified_until and one.until > table.changed_at
        ]
        # A live match with no clock may have been abandoned years ago, so it waits for nobody.
        awaited = phones_awaited(party, table) if deadline or table.pace.is_slow or party.group.claims else ()
        group = party.group
        # A repeated date is stored as soon as it is set, since its reminder must go out with nobody looking.
        night = (group.programme and group.programme.wakes_at, dates.repeats_at(group)) if table.is_main else ()
        wake_at = min([*rescues, *due, *filter(None, (deadline, *night))], default=None)
        return Alarm(wake_at, deadline, f" {' '.join(map(str, sorted(awaited)))} " if awaited else None)
