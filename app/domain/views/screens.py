"""Which screen a reader of a room is on, and what its main button does."""

from typing import Literal

from app.domain.games.contract import AnyGame
from app.domain.match.occupant import Occupant
from app.domain.night.plan import MOST_WHO_TAKE_TURNS, game_together
from app.domain.views.room_view import RoomView

Screen = Literal["table", "result", "invitation", "home", "lobby", "hall", "show", "podium"]
"""The show is one table in full and the others in a strip: the hall of a programme, and the TV of any party."""

Asked = Literal["", "hall", "look"]
"""Where a reader has asked to be, if not where they belong: in the hall, or at this room's own table."""

LobbyStep = Literal["invite", "start", "night", "start_tables", "stand_in", "sit", "line", "ready", "wait"]


def screen_of(view: RoomView, asked: Asked = "") -> Screen:
    group, table, me = view.group, view.table, view.me
    is_there, is_playing = asked == "look" or table.number > 0, table.status == "playing"
    if not (is_there or (is_playing and me.seats and not asked)):
        if group.running_programme:
            return "show"
        if group.shows_podium and (me.person or asked or not group.is_night_ahead):
            return "podium"
        if group.is_between_nights and not asked:
            return "home" if me.person else "invitation"
    if view.hall.tables and not is_there:
        has_business_here = any(code == table.code for code, _ in me.places) if me.person else is_playing
        if asked == "hall" or not has_business_here:
            return "hall" if me.person or asked else "invitation"
    if is_playing:
        return "table"
    if me.person is None and not asked:
        return "invitation"
    return "result" if view.play else "lobby"


def tv_screen_of(view: RoomView) -> Screen:
    group = view.group
    if not view.table.number and (group.running_programme or group.shows_podium or group.is_between_nights):
        return "show" if group.running_programme else "podium" if group.shows_podium else "home"
    return "show" if view.hall.tables else "result" if view.result else "table" if view.play else "lobby"


def crowd_of(view: RoomView) -> int:
    """How many want to play, if the lobby's table cannot seat them and they do not take turns."""
    group = view.group
    is_settled = group.options.winner_stays or group.has_side_tables or view.table.number
    return len(group.willing) if len(group.willing) > view.table.game.max_seats and not is_settled else 0


def wants_a_night(view: RoomView) -> bool:
    """Whether this lobby leads to a programme: for more than six, or when the last one has left its table empty."""
    group, table = view.group, view.table
    if group.options.winner_stays or group.has_side_tables or table.number or table.pace.is_slow:
        return False
    people = len(group.willing)
    return people > MOST_WHO_TAKE_TURNS or (people > 1 and len(table.seats) < table.game.min_seats)


def coming_game(view: RoomView) -> AnyGame:
    is_together = wants_a_night(view) and len(view.group.willing) > MOST_WHO_TAKE_TURNS
    return game_together() if is_together else view.table.game


def still_learning(view: RoomView) -> tuple[Occupant, ...]:
    """Those who are about to play a game that is new to them, and have yet to say that they are ready."""
    group, table, game = view.group, view.table, coming_game(view).id
    starter = table.runner.member if table.runner else None
    coming = group.willing if wants_a_night(view) else table.seats
    new = (one for one in coming if group.is_new_to(game, one) and group.ready.get(one.member) != game)
    return tuple(one for one in new if (one.brought_by or one.member) != starter)


def line_of(view: RoomView) -> tuple[Occupant, ...]:
    """Those who wait for a seat at the main table, the first in line first. Beside a free one, only who is here."""
    group, table = view.group, view.table
    if table.number or (group.has_side_tables and not group.options.winner_stays):
        return ()
    if wants_a_night(view):
        willing = {one.member for one in group.willing}
        return tuple(one for one in group.queue if one.member in willing)
    if table.has_free_seat and not group.options.winner_stays:
        return () if group.is_between_nights else tuple(one for one in group.queue if not group.is_missed(one))
    return group.queue


def lobby_step(view: RoomView) -> LobbyStep:
    table, me, may = view.table, view.me, view.me.may
    if not may["sit"]:
        return "wait"
    if may["start_tables"] and table.number and table.match == 1:
        return "start_tables"
    if may["start_night"] and wants_a_night(view):
        return "night"
    if may["start"]:
        return "start"
    is_dealt_in = me.in_lineup or (wants_a_night(view) and me.person in view.group.willing)
    if not is_dealt_in and table.has_free_seat:
        return "sit"
    if is_dealt_in and may["make_host"] and not (may["configure"] or table.number):
        return "stand_in"
    if not may["configure"] and {me.person, *me.guests}.intersection(still_learning(view)):
        return "ready"
    if table.number:
        return "wait"
    if not (me.places or me.person in view.group.queue):
        return "line"
    return "wait" if len(table.seats) >= table.game.min_seats or wants_a_night(view) else "invite"


def hall_step(view: RoomView) -> Literal["start_tables", "next_round", "own_table", "sit", "wait"]:
    me = view.me
    if me.may["start_tables"] and any(table.status == "lobby" and table.match == 1 for table in view.hall.tables):
        return "start_tables"
    if me.may["split"] and not any(table.status == "playing" and not table.is_slow for table in view.summaries):
        return "next_round"
    if me.places:
        return "own_table"
    return "sit" if me.may["sit"] and me.person not in view.group.queue else "wait"
