"""A match: while it is played, and once it is over."""

from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.match.occupant import Occupant
from app.domain.talk.chat import Line
from app.domain.views.room_view import RoomView
from app.domain.views.screens import line_of

_result = partial(part, "screens/result.html")


class Layout(NamedTuple):
    """All that decides where a stage's parts go. When it changes, the whole stage is sent."""

    screen: str
    game: str = ""
    code: str = ""
    match: int = 0
    seats: int = 0
    seat: int | None = None
    player: Occupant | None = None
    """Who sits there."""
    is_one_phone: bool = False
    has_board: bool = False
    """Whether a running match is on it."""
    lesson_step: int | None = None


def layout_of(screen: str, view: RoomView) -> Layout:
    table, seat = view.table, view.me.seat
    if table.status == "lobby":
        return Layout(screen, table.game.id, table.code)
    player = None if seat is None else table.seats[seat]
    return Layout(
        screen, table.game.id, table.code, table.match, len(table.seats), seat, player, bool(view.me.on_phone)
    )


def board(view: RoomView) -> Parts:
    """The game's own table, with the audience's buttons."""
    table, me, play, side = view.table, view.me, view.play, view.side
    assert play
    assert side
    parts = play.parts | table.game.own_parts(side.view, play.sitting, side.legal)
    if table.game.speaker and not play.view.result:
        parts["speech"] = _speech(view)
    if me.person and not play.view.result:
        # In a programme the show keeps one score for the whole night.
        score = play.audience.reader(me.person.member) if me.seats or not table.round else None
        asked = (table.code, table.match, play.view.turn, side.guessable) if side.guessable else None
        free = table.game.max_seats - len(table.lineup)
        is_next = table.game.is_all_together and free > 0 and me.person in line_of(view)[:free]
        parts["guessing"] = part("party/audience.html", "guessing", table.game.id, asked, side.guess, score, is_next)
    return parts


def _speech(view: RoomView) -> Part:
    """The last line that the speaker's phone has written since they got the floor. A TV has no chat."""
    play, speaker = view.play, view.table.game.speaker
    assert play
    assert speaker
    lines: list[Line] = []
    if view.me.chat and (seat := speaker(play.view)) is not None:
        own = (view.table.seats[seat].member, view.table.seats[seat].brought_by)
        lines = [one for one in view.me.words if one.speaker.member in own and one.at >= play.opened_at]
    return part("room/chat.html", "speech", lines[-1] if lines else None)


def crowd(view: RoomView) -> Part:
    play, game = view.play, view.table.game
    heard = (play.audience.split, play.audience.cheers) if play and game.just_revealed(play.view) else ((), ())
    return part("party/audience.html", "crowd", game.id, *heard)


def clock(view: RoomView, is_due: bool = False) -> Part:
    assert view.play
    assert view.play.clock
    own = view.play.clock
    if view.table.pace.is_slow:
        return part("room/clock.html", "deadline", own.deadline, is_due)
    return part("room/clock.html", "clock", own.deadline, own.left_ms, own.is_last_call)


def playing(view: RoomView, link: str) -> Parts:
    table, me, play, side = view.table, view.me, view.play, view.side
    assert play
    assert side
    is_due, parts = bool(side.legal) or side.pass_to is not None, board(view) | {"crowd": crowd(view)}
    parts["clock"] = clock(view, is_due)
    if me.on_phone:
        # A side that is kept after its move says whom the phone goes to next.
        due = (
            seat for seat in table.game.passing_order(play.view) if seat in me.on_phone and not table.seats[seat].bot
        )
        pass_to = side.pass_to if me.seat is None or side.legal else next(due, None)
        parts["hand-over"] = own_part(
            "one_phone/parts.html", "hand_over", table, me.seat, play.view.turn, pass_to, side.keeps_phone
        )
    if table.pace.is_slow and me.seats:
        awaited = tuple(table.seats[seat] for seat in play.view.awaited if not (is_due or table.seats[seat].bot))
        parts["nudge"] = part("slow/parts.html", "nudge", table.game.id, awaited, link)
    return parts


def ending(view: RoomView) -> Parts:
    """The last position, and the places."""
    assert view.play
    return view.play.last_position | {"outcome": outcome(view)}


def outcome(view: RoomView) -> Part:
    assert view.play
    return part(
        "room/result.html", "outcome", view.table.game, view.play.view, view.table.seats, view.play.sitting.auto_moves
    )


def last_scenes(view: RoomView | None) -> Parts:
    """The table has gone, so its last scenes come with whatever follows it."""
    if not (view and view.play and view.result):
        return {}
    scenes = {name: one for name, one in view.play.parts.items() if name == "scenes"}
    table = view.table
    return scenes | {"finale": part("room/result.html", "finale", table.game.id, table.match, view.result, table.seats)}


def wins(view: RoomView) -> Part:
    return _result("wins", view.group.wins)


def result(view: RoomView) -> Parts:
    group, table, me, play = view.group, view.table, view.me, view.play
    assert play
    assert view.result
    best, own = next(iter(play.audience.readers), None), play.audience.reader(me.member or 0)
    parts = ending(view) | {
        "again": own_part("screens/result.html", "what_next", group, table, me),
        "honours": _result("honours", table.game, play.view, table.seats, play.sitting.auto_moves),
        "looking-back": _result("looking_back", table.code, table.match, table.game.coach is not None),
    }
    stays, first = table.seats[view.result.keeps_seat], next(filterfalse(group.is_missed, group.queue), None)
    if group.options.winner_stays and first and stays.member in table.lineup and not table.number:
        parts["in-line"] = _result("who_stays", stays, len(view.result.winners) > 1, first)
        parts["wins"] = wins(view)
    if view.result.winners == (me.seat,) and not me.guests:
        parts["cheer"] = _result("cheer")
    if best and best.right and best.member in group.people:
        parts["best-reader"] = part("party/audience.html", "best_reader", group.people[best.member], best)
    if own:
        parts["own-score"] = part("party/audience.html", "own_score", own)
    return parts | last_scenes(view)
