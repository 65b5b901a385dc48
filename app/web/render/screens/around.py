"""What stands around the stage on every screen: the bar, the doorway, the chat, and the sheet that is open."""

from functools import partial

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.match.occupant import Occupant
from app.domain.talk.chat import Line
from app.domain.views.own_view import OwnView
from app.domain.views.room_view import ClosedDoor, RoomView

SHEETS = ("people", "me", "host", "invite", "rules", "seat", "tables", "standings", "party")
"""Those whose content is rendered only while they are open. Each has its template in `sheets/`."""

_page, _chat = partial(part, "room/around.html"), partial(part, "room/chat.html")
_LISTS = {"people": "members", "party": "party-lines"}
_PLACES = ("bar-tools", "night-line", "device-prompt", "party", "following", "reaction-bar")
_IN_CHAT = ("open-party", "chat-lines", "reaction-lines", "chat-note", "chat-door")


def of(view: RoomView, link: str, sheet: str, followed: int | None) -> Parts:
    group, table, me = view.group, view.table, view.me
    has_hall, spectators = bool(table.number) or group.has_side_tables, 0 if group.shows_podium else view.spectators
    tools = (None if group.day else spectators, me.may["configure"] or me.may["set_options"], me.person)
    is_watching = me.person is not None and table.status == "playing" and not me.seats
    parts = {
        "bar-tools": _page("bar", group.code if has_hall else None, me.call, *tools),
        "night-line": own_part("night/parts.html", "night_line", group.running_night, table, me),
        "doorway": own_part("room/doorway.html", "doorway", group, table, me),
        "device-prompt": _page("device_prompt", table.code, me.prompt),
        "party": own_part("room/around.html", "for_the_script", group.code, table, me),
        "following": _page("following", table.code, group.people.get(followed or 0)),
        "reaction-bar": _chat("reaction_bar", table.code, not me.why_silent),
        "open-party": _chat("party_door", bool(table.number and me.person), *me.party_chat[-1:]),
        "chat-lines": _chat("chat_lines").holding([_line(line, me, _may_delete(line, me)) for line in me.words]),
        "chat-note": _chat("chat_note", is_watching),
        "chat-door": _chat("chat_door", table.code, me.why_silent),
    }
    return parts | on_tv(view) | (_sheet(sheet, view, link) if sheet in SHEETS else {})


def on_tv(view: RoomView) -> Parts:
    """There the script only pops each new reaction up at its seat."""
    return {"reaction-lines": _chat("reaction_lines").holding([_line(line, view.me) for line in view.me.reactions])}


def at_door(door: ClosedDoor, is_tv: bool, sheet: str) -> Parts:
    in_sheet = (f"{sheet}-body", _LISTS.get(sheet)) if sheet in SHEETS else ()
    places = ("reaction-lines",) if is_tv else (*_PLACES, *_IN_CHAT, *filter(None, in_sheet))
    parts = {name: part("parts.html", "nothing", name) for name in places}
    return parts if is_tv else parts | {"doorway": part("room/doorway.html", "closed_door", door)}


def _line(line: Line, me: OwnView, may_delete: bool = False, kind: str = "line") -> Part:
    return _chat("chat_line", line, line.speaker.member == me.member, may_delete, kind)


def _may_delete(line: Line, me: OwnView) -> bool:
    return me.may["delete_line"] and (line.speaker.member == me.member or me.may["mute"])


def _sheet(name: str, view: RoomView, link: str) -> Parts:
    group, table, me = view.group, view.table, view.me
    parts = {f"{name}-body": own_part(f"sheets/{name}.html", "body", group, table, me, view.hall, link)}
    if name == "party":
        lines = [_line(line, me, kind="party-line") for line in me.party_chat]
        parts["party-lines"] = part("sheets/party.html", "lines").holding(lines)
    if name == "people":
        parts["members"] = part("sheets/people.html", "members").holding([_member(view, one) for one in view.listed])
    return parts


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
    is_played = seat is not None and not table.seats[seat].bot
    offers = {
        "stand_in": is_played and (not table.pace.is_slow or me.member in (member, person.brought_by)),
        "make_host": member == (group.acting_host or group.host),
        "seat": not is_me and member in table.lineup,
        "kick": not (is_me or person.bot),
    }
    offered = tuple(command for command, fits in offers.items() if fits and me.may[command])
    where = (table.code, group.code, seat, me.member if "make_host" in offered else None) if offered else None
    shown = (person, tuple(role for role in roles if roles[role]), group.is_missed(person) and not is_me)
    return part("sheets/people.html", "member_line", *shown, offered, where)
