"""What stands around the stage on every screen: the bar, the doorway, the chat, and the sheet that is open."""

from functools import partial
from heapq import merge
from operator import attrgetter

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.match.occupant import Occupant
from app.domain.talk.chat import Line
from app.domain.views.own_view import OwnView
from app.domain.views.room_view import ClosedDoor, RoomView
from app.web.render.screens import notices
from app.web.render.screens.table import Layout

SHEETS = ("people", "history", "me", "host", "invite", "rules", "seat", "tables", "standings")
"""Those whose content is rendered only while they are open. Each has its template in `sheets/`."""

_page, _chat = partial(part, "room/around.html"), partial(part, "room/chat.html")
_PLACES = ("menu", "party", "chat-lines", "chat-door", *notices.NAMES)


def of(view: RoomView, layout: Layout, link: str, sheet: str, followed: int | None) -> Parts:
    group, table, me, is_at_table = view.group, view.table, view.me, layout.screen == "table"
    is_watching = me.person is not None and table.status == "playing" and not me.seats
    watchers = 0 if group.shows_podium and not table.number else view.spectators
    parts = {
        "bar-tools": own_part(
            "room/around.html", "bar", group, table, me, layout.has_board, offers_hints(view, layout)
        ),
        "menu": own_part("room/around.html", "menu", group, table, me, is_at_table, watchers),
        "doorway": own_part("room/doorway.html", "doorway", group, table, me),
        "party": own_part("room/around.html", "for_the_script", group.code, table, me),
        "chat-lines": _stream(me),
        "chat-door": _chat("chat_door", table.code, me.why_silent, is_watching, bool(table.number)),
    }
    if sheet in SHEETS:
        parts[f"{sheet}-body"] = _sheet(sheet, view, link)
    return parts | notices.of(view, is_at_table, followed)


def offers_hints(view: RoomView, layout: Layout) -> bool:
    return layout.screen == "table" and view.offers_hints


def on_tv(view: RoomView, layout: Layout) -> Parts:
    """There the chat holds only reactions, which the script pops up at their seats."""
    return {"chat-lines": _stream(view.me)} | notices.on_tv(view, layout.screen == "table")


def at_door(door: ClosedDoor, is_tv: bool, sheet: str) -> Parts:
    in_sheet = (f"{sheet}-body",) if sheet in SHEETS else ()
    parts = {name: part("parts.html", "nothing", name) for name in (*_PLACES, *in_sheet)}
    at_door = {"doorway": part("room/doorway.html", "closed_door", door), "bar-tools": _page("plain_bar")}
    return parts if is_tv else parts | at_door


def _stream(me: OwnView) -> Part:
    """This table's words and last reactions, and at a side table what is said to the whole party."""
    here = sorted((*me.words, *me.reactions), key=attrgetter("number"))
    lines = merge(
        [(line, _line(line, me, "line", _may_delete(line, me))) for line in here],
        [(line, _line(line, me, "party-line", False)) for line in me.party_chat],
        key=lambda one: one[0].at,
    )
    return _chat("chat_lines").holding(shown for _, shown in lines)


def _line(line: Line, me: OwnView, kind: str, may_delete: bool) -> Part:
    return _chat("chat_line", line, line.speaker.member == me.member, may_delete, kind)


def _may_delete(line: Line, me: OwnView) -> bool:
    return bool(line.text) and me.may["delete_line"] and (line.speaker.member == me.member or me.may["mute"])


def _sheet(name: str, view: RoomView, link: str) -> Part:
    group, table, me, play, side = view.group, view.table, view.me, view.play, view.side
    if name == "people":
        return part("sheets/people.html", "members").holding([_member(view, one) for one in view.listed])
    if name == "history":
        # A sheet outlasts the moment at which a shared phone faces someone.
        seen = play and side and (play.view if me.on_phone else side.view)
        return own_part("sheets/history.html", "history", table.game.id, seen, play and play.sitting)
    return own_part(f"sheets/{name}.html", "body", group, table, me, view.hall, link)


def _member(view: RoomView, person: Occupant) -> Part:
    """At a party most readers are offered nothing for most people, and so share that line."""
    group, table, me, member = view.group, view.table, view.me, person.member
    seat, is_me = next((at for at, one in enumerate(table.seats) if one.member == member), None), member == me.member
    roles = {
        "you": is_me,
        "host": member == group.host,
        "muted": member in group.muted,
        "guest": person.brought_by,
        "spectator": seat is None and member not in group.seated,
    }
    stands_in_from = None
    if view.play and seat is not None and not table.seats[seat].bot and table.game.takes_part(view.play.view, seat):
        stands_in_from = 0 if me.member in (member, person.brought_by) else view.play.open_to_stand_in(seat)
    offers = {
        "stand_in": stands_in_from is not None,
        "make_host": member == (group.acting_host or group.host),
        "seat": not is_me and member in table.lineup,
        "mute": not (is_me or person.bot),
    }
    offered = tuple(command for command, fits in offers.items() if fits and me.may[command])
    reader = me.member if "make_host" in offered else None
    where = (table.code, group.code, seat, reader, stands_in_from) if offered else None
    shown = (person, tuple(role for role in roles if roles[role]), group.is_missed(person) and not is_me)
    return part("sheets/people.html", "member_line", *shown, offered, where)
