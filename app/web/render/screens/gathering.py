"""The screens before play: the invitation, the coming night, and the lobby."""

from functools import partial

from app.domain.games.parts import Parts, own_part, part
from app.domain.model.table import Outcome
from app.domain.views.room_view import RoomView
from app.domain.views.screens import crowd_of, lobby_step
from app.web.render.screens.table import last_scenes

_invitation, _lobby = partial(part, "screens/invitation.html"), partial(part, "screens/lobby.html")


def invitation(view: RoomView) -> Parts:
    group, table = view.group, view.table
    night = group.description.next_night if group.is_night_ahead else None
    if night:
        people = tuple(person for person, answer in group.rsvps if answer == "yes")
    else:
        people = tuple(one for one in view.listed if not one.bot and not group.is_missed(one))
    host = group.people.get(group.host or 0)
    parts = {"invitation-card": _invitation("card", table.game.id, group.description.title, host, people, night)}
    last = Outcome(table.match, table.game.id, table.seats, view.result) if view.result else table.previous
    if last and not night:
        parts["look-around"] = _invitation("last_match", table.code, last)
    # A stranger who was watching sees the ending played out.
    return parts | last_scenes(view)


def before_night(view: RoomView, link: str) -> Parts:
    return {
        "coming-night": own_part("screens/before_night.html", "coming_night", view.group, view.table, view.me, link)
    }


def seating(view: RoomView) -> Parts:
    group, table, me, crowd = view.group, view.table, view.me, crowd_of(view)
    people, runner = crowd or table.seats, table.runner.member if table.runner else None
    chairs = [
        _lobby("chair", one, one.member == me.member, group.is_missed(one) and one != me.person, one.member == runner)
        for one in people
    ]
    free = [_lobby("free_chair", me.may["sit"], not at) for at in range(table.game.max_seats - len(people))]
    number = table.number if table.number or group.has_side_tables else None
    return {
        "seating-title": _lobby("seating_title", table.game.id, number),
        "chairs": _lobby("chairs", bool(crowd), len(people) > 15).holding(chairs + free),
        "prompt": own_part("screens/lobby.html", "state_of", table, me, len(crowd)),
    }


def lobby(view: RoomView, link: str) -> Parts:
    group, table, me = view.group, view.table, view.me
    preset = next((name for name, rules in table.game.presets.items() if rules == table.house_rules), None)
    parts = seating(view) | {
        "next-step": own_part("screens/lobby.html", "next_step", group, table, me, lobby_step(view), link),
        "rules-line": _lobby("rules_line", preset, table.pace.turn_seconds, me.may["configure"]),
    }
    if table.previous:
        parts["last-result"] = part("room/result.html", "last_result", table.code, table.previous)
    elif table.game.lesson and me.may["sit"] and not me.may["configure"]:
        parts["learn"] = _lobby("learn", table.game.id, table.code)
    return parts
