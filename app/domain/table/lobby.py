"""From a finished match to the next lobby."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.domain.model.action import Moment
from app.domain.model.events import Entry, Event, LobbyOpened
from app.domain.model.group import Outcome
from app.domain.model.table import Room, fold
from app.domain.seating.line import rotated
from app.domain.seating.seats import require_between_matches


def after(room: Room, events: Sequence[Event], moment: Moment) -> Room:
    return fold(room.code, room, [Entry(seq, moment.now, event) for seq, event in enumerate(events, room.version + 1)])


def wins_against_bots(room: Room) -> int:
    """Those of a lone person, over the matches that these same seats have played in a row."""
    match, last = room.match, room.group.previous
    if match is None or match.result is None or sum(not sitter.bot for sitter in match.setup.seats) != 1:
        return 0
    seats, winners = match.setup.seats, match.result.winners
    before = last.wins_against_bots if last and (last.game, last.seats) == (match.game.id, seats) else 0
    return before + (len(winners) == 1 and not seats[winners[0]].bot)


def in_lobby(room: Room, moment: Moment, then: Callable[[Room], list[Event]]) -> list[Event]:
    """Opens the next lobby if a match has just ended, and adds what `then` decides there."""
    require_between_matches(room)
    if room.match is None or room.match.result is None:
        return then(room)
    match = room.match
    slow_until = match.moved_at if match.clock.is_slow else None
    outcome = Outcome(
        room.match_number, match.game.id, match.setup.seats, room.match.result, slow_until, wins_against_bots(room)
    )
    group = rotated(room.group, outcome, moment.presence) if room.group.options.winner_stays else room.group
    opened = LobbyOpened(room.match_number + 1, moment.fresh_seed(), replace(group, previous=outcome))
    return [opened, *then(after(room, [opened], moment))]
