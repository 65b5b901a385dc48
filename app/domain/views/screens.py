"""Which screen a reader of a room is on, and what its main button does."""

from typing import Literal

from app.domain.games.registry import game_for_all
from app.domain.match.occupant import Occupant
from app.domain.views.room_view import RoomView

Screen = Literal["table", "result", "invitation", "before_night", "lobby", "hall", "show", "podium"]
"""The show is one table in full and the others in a strip: the hall of a programme, and the TV of any party."""

Asked = Literal["", "hall", "look"]
"""Where a reader has asked to be, if not where they belong: in the hall, or at this room's own table."""

LobbyStep = Literal["invite", "start", "all_together", "plan", "start_tables", "stand_in", "sit", "line", "wait"]

_MOST_WHO_TAKE_TURNS = 6


def screen_of(view: RoomView, asked: Asked = "") -> Screen:
    group, table, me = view.group, view.table, view.me
    is_there, is_playing = asked == "look" or table.number > 0, table.status == "playing"
    if not (is_there or (is_playing and me.seats and not asked)):
        if group.running_night:
            return "show"
        if group.shows_podium and (me.person or asked or not group.is_night_ahead):
            return "podium"
    if view.hall.tables and not is_there:
        has_business_here = any(code == table.code for code, _ in me.places) if me.person else is_playing
        if asked == "hall" or not has_business_here:
            return "hall" if me.person or asked else "invitation"
    if is_playing:
        return "table"
    if me.person is None and not asked:
        return "invitation"
    if group.is_night_ahead and not (is_there or group.tonight or table.pace.is_slow or view.hall.tables):
        return "before_night"
    return "result" if view.play else "lobby"


def tv_screen_of(view: RoomView) -> Screen:
    if view.group.shows_podium and not view.table.number:
        return "podium"
    return "show" if view.hall.tables else "result" if view.result else "table" if view.play else "lobby"


def crowd_of(view: RoomView) -> int:
    """How many want to play, if the lobby's table cannot seat them and they do not take turns."""
    group = view.group
    is_settled = group.options.winner_stays or group.has_side_tables or view.table.number
    return len(group.willing) if len(group.willing) > view.table.game.max_seats and not is_settled else 0


def line_of(view: RoomView) -> tuple[Occupant, ...]:
    """Those who wait for a seat at the main table, the first in line first."""
    group, table = view.group, view.table
    if table.number or (group.has_side_tables and not group.options.winner_stays):
        return ()
    return group.queue


def lobby_step(view: RoomView) -> LobbyStep:
    table, me, may = view.table, view.me, view.me.may
    if not may["sit"]:
        return "wait"
    if may["start_tables"] and table.number and table.match == 1:
        return "start_tables"
    if may["start_night"] and not table.number and crowd_of(view) > _MOST_WHO_TAKE_TURNS:
        return "all_together" if game_for_all(crowd_of(view)) else "plan"
    if may["start"]:
        return "start"
    if not me.in_lineup and table.has_free_seat:
        return "sit"
    if table.number:
        return "wait"
    if not (me.places or me.person in view.group.queue):
        return "line"
    if me.in_lineup and may["make_host"] and not may["configure"]:
        return "stand_in"
    return "wait" if len(table.seats) >= table.game.min_seats else "invite"


def hall_step(view: RoomView) -> Literal["start_tables", "next_round", "own_table", "sit", "wait"]:
    me = view.me
    if me.may["start_tables"] and any(table.status == "lobby" and table.match == 1 for table in view.hall.tables):
        return "start_tables"
    if me.may["split"] and not any(table.status == "playing" and not table.is_slow for table in view.summaries):
        return "next_round"
    if me.places:
        return "own_table"
    return "sit" if me.may["sit"] and me.person not in view.group.queue else "wait"
