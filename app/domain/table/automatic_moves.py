"""What a table does when nobody acts: its bots' moves, and its clock."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from app.domain.games.contract import Level, Move, Seat
from app.domain.match.clock import CLOCKS_AGREE_WITHIN_MS, Outage
from app.domain.match.events import ClockExtended, ClockPaused, ClockRestarted, Event
from app.domain.match.play import Match, advance, judge
from app.domain.model.party import Party
from app.domain.model.table import Table

# Two timeouts each at a table of two, and two whole rounds at a larger one.
SILENT_TURNS_BEFORE_PAUSE = 4
# Nothing beats while no alarm is set, so the first clock is followed by a gap that took none of its time.
NOTICED_WITHIN_MS = 1500


class BotTurn(NamedTuple):
    match: int
    turn: int
    seat: Seat
    level: Level


def bot_turns(table: Table) -> list[BotTurn]:
    match = table.match
    if match is None or match.clock.paused:
        return []
    levels = ((seat, match.bot_in(seat)) for seat in match.awaited)
    return [BotTurn(table.lobby.match, match.turn, seat, level) for seat, level in levels if level]


def bot_move(table: Table, turn: BotTurn, move: Move) -> list[Event]:
    """Nothing if the table moved on, paused or got its player back while the bot was thinking."""
    if table.match is None or turn not in bot_turns(table):
        return []
    made = judge(table.match, turn.seat, turn.turn, move, "bot")
    return [made] if made else []


def deadline(table: Table) -> int | None:
    """Only people are timed."""
    match = table.match
    return match.clock.deadline if match and match.clock.is_set and _awaited_people(match) else None


def serve_clock(party: Party, table: Table, now: int, outages: Sequence[Outage], rng: Random) -> list[Event]:
    """A turn starts again if it ran through an outage, or if the machine's clock was set back to before it.

    A slow turn only gets back the time that it lost.
    """
    match, due = table.match, deadline(table)
    if match is None or due is None:
        return []
    since = match.clock.since
    outages = [outage for outage in outages if since < outage.ended_at - NOTICED_WITHIN_MS]
    if table.pace.is_slow:
        if lost := match.clock.time_lost(outages):
            return [ClockExtended(lost)]
    elif since > now + CLOCKS_AGREE_WITHIN_MS or outages:
        return [ClockRestarted()]
    if now < due:
        return []
    awaited = (match.players[seat] for seat in _awaited_people(match))
    if any(party.is_busy_elsewhere(table, one.brought_by or one.member) for one in awaited):
        return [ClockRestarted()]
    events: list[Event] = []
    for seat in _awaited_people(match):
        move = match.game.timeout_move(match.game.view(match.state, seat), rng)
        made = judge(match, seat, match.turn, move, "timeout")
        assert made is not None
        match = advance(match, made, now)
        events.append(made)
    # In a programme bots stand in instead, since every other table would wait.
    if not (match.result or table.round) and len(match.silent_turns) >= SILENT_TURNS_BEFORE_PAUSE:
        events.append(ClockPaused("silence"))
    return events


def _awaited_people(match: Match) -> list[Seat]:
    return [seat for seat in match.awaited if not match.bot_in(seat)]
