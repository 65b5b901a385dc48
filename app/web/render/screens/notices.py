"""What a room has to say beside its screen. `templates/room/page.html` queues them, and one shows at a time."""

from functools import partial

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.views.room_view import RoomView

_holdup, _news = partial(part, "room/holdups.html"), partial(part, "room/news.html")
NAMES = ("holdup", "device-news", "announcement", "news", "stand-ins", "last-match", "following", "recovery-offer")
NO_HOLDUP = part("parts.html", "nothing", "holdup")


def holdup(view: RoomView) -> Part:
    """What keeps a running match, or its reader, from going on."""
    table, me, play = view.table, view.me, view.play
    assert play
    assert play.clock
    if play.only_bots_are_left and me.seat is not None and not table.hurried:
        return _holdup("only_bots", table.code, table.match)
    if table.paused == "host" or (table.paused and not set(me.seats) & set(table.stand_ins)):
        waits_until = play.clock.since + table.pace.turn_ms if table.pace.is_slow and not me.may["configure"] else 0
        return own_part("room/holdups.html", "paused", table, me, waits_until if table.paused == "host" else 0)
    for seat in me.seats:
        if seat in table.stand_ins:
            return _holdup("stood_in", table.code, table.seats[seat] if me.on_phone else None)
    missed = play.sitting.missed
    for seat in (*[seat for seat in play.view.awaited if missed[seat]], *play.overdue):
        if seat != me.seat and play.game.takes_part(play.view, seat):
            return _holdup("lacking", table.code, seat, table.seats[seat], missed[seat], me.may["stand_in"])
    return NO_HOLDUP


def of(view: RoomView, is_at_table: bool, followed: int | None) -> Parts:
    group, table, me, last = view.group, view.table, view.me, view.table.previous
    parts = on_tv(view, is_at_table) if is_at_table or me.person else {}
    if me.prompt:
        name, macro = ("device-news", "device_news") if me.prompt == "new_device" else ("recovery-offer", "recovery")
        parts[name] = part("me/parts.html", macro, table.code)
    if (
        last
        and not (_has_moved_on(view) and not is_at_table)
        and table.status != "finished"
        and me.person
        and any(me.member in (one.member, one.brought_by) for one in last.seats)
    ):
        parts["last-match"] = _news("last_match", table.code, last, is_at_table and not table.pace.is_slow)
    if person := group.people.get(followed or 0):
        parts["following"] = _news("following", table.code, person)
    return {name: part("parts.html", "nothing", name) for name in NAMES} | parts


def _has_moved_on(view: RoomView) -> bool:
    """Whether the main table's last match belongs to a part of the evening that is past."""
    group = view.group
    return not view.table.number and bool(group.shows_podium or group.is_between_nights or group.running_programme)


def on_tv(view: RoomView, is_at_table: bool) -> Parts:
    group, table, me = view.group, view.table, view.me
    others = tuple(table.seats[seat] for seat in sorted(table.stand_ins) if is_at_table and seat not in me.seats)
    is_for_members = bool(me.person) and not group.is_between_nights
    return {
        "announcement": _news("announcement", group.announcement),
        "news": own_part("room/news.html", "news", table, me, group.options.locked, is_at_table or is_for_members),
        "stand-ins": _news("stand_ins", others),
    }
