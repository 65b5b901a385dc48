"""The screens before play: the invitation, the coming night, and the lobby."""

from functools import partial

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.games.registry import game_for_all
from app.domain.match.occupant import Occupant
from app.domain.model.table import Outcome
from app.domain.views.room_view import RoomView
from app.domain.views.screens import crowd_of, line_of, lobby_step
from app.web.render.screens.table import last_scenes, wins

_invitation, _lobby = partial(part, "screens/invitation.html"), partial(part, "screens/lobby.html")
_FEWEST_CHAIRS = 6
"""A larger table shows those who sit there, and one chair more."""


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
    group, table, me, line = view.group, view.table, view.me, line_of(view)
    runner = table.runner.member if table.runner else None

    def chair(one: Occupant) -> Part:
        is_me = one.member == me.member
        return _lobby("chair", one, is_me, group.is_missed(one) and not is_me, one.member == runner)

    drawn = min(table.game.max_seats, max(_FEWEST_CHAIRS, len(table.seats) + 1))
    free = [_lobby("free_chair", me.may["sit"], not at) for at in range(drawn - len(table.seats))]
    crowd = crowd_of(view) if lobby_step(view) in ("all_together", "plan") else 0
    number = table.number if table.number or group.has_side_tables else None
    return {
        "seating-title": _lobby("seating_title", table.game.id, number),
        "chairs": _lobby("chairs", bool(line), drawn > _FEWEST_CHAIRS).holding([*map(chair, table.seats), *free]),
        "line-title": _lobby("line_title", bool(line), group.options.winner_stays),
        "in-line": _lobby("line", len(line) > 10).holding(map(chair, line)),
        "prompt": own_part("screens/lobby.html", "state_of", table, me, crowd),
    }


def lobby(view: RoomView, link: str) -> Parts:
    group, table, me, step = view.group, view.table, view.me, lobby_step(view)
    preset = next((name for name, rules in table.game.presets.items() if rules == table.house_rules), None)
    parts = seating(view) | {
        "next-step": own_part(
            "screens/lobby.html", "next_step", group, table, me, step, link, game_for_all(crowd_of(view))
        ),
        "other-steps": own_part("screens/lobby.html", "other_steps", group, table, me, step, link, crowd_of(view)),
        "rules-line": _lobby(
            "rules_line",
            "usual" if preset and not table.game.lively else preset,
            table.pace.turn_seconds,
            me.may["configure"],
        ),
    }
    if group.options.winner_stays and not table.number:
        parts["wins"] = wins(view)
    if table.previous:
        parts["last-result"] = part("room/result.html", "last_result", table.code, table.previous)
    elif table.game.lesson and me.may["sit"] and not me.may["configure"]:
        parts["learn"] = _lobby("learn", table.game.id, table.code)
    return parts
