"""The screens before play: the invitation, the group's home, and the lobby."""

from functools import partial

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.match.occupant import Occupant
from app.domain.model.table import Outcome
from app.domain.views.room_view import RoomView
from app.domain.views.screens import coming_game, line_of, lobby_step, still_learning, wants_a_night
from app.web.render.screens.table import last_scenes, wins

_invitation, _lobby = partial(part, "screens/invitation.html"), partial(part, "screens/lobby.html")
_home = partial(part, "screens/home.html")
_FEWEST_CHAIRS = 6
"""A larger table shows those who sit there, and one chair more."""
_MOST_CHAIRS = 24


def invitation(view: RoomView) -> Parts:
    group, table = view.group, view.table
    night = group.coming_date if group.is_night_ahead else None
    if night:
        people = tuple(person for person, answer in group.rsvps if answer == "yes")
    else:
        people = tuple(one for one in view.listed if not one.bot and not group.is_missed(one))
    host = group.people.get(group.host or 0)
    parts = {"invitation-card": _invitation("card", coming_game(view).id, group.description.title, host, people, night)}
    last = Outcome(table.match, table.game.id, table.seats, view.result) if view.result else table.previous
    if last and not (night or group.is_between_nights):
        parts["look-around"] = _invitation("last_match", table.code, last)
    # A stranger who was watching sees the ending played out.
    return parts | last_scenes(view)


def next_and_last(view: RoomView, link: str) -> Parts:
    return {
        "next-night": own_part("screens/home.html", "next_night", view.group, view.me, link),
        "last-night": _home("last_night", view.group.code, view.group.last_night),
    }


def home(view: RoomView, link: str) -> Parts:
    group, me = view.group, view.me
    here = tuple(one for one in group.people.values() if not (one.bot or group.is_missed(one) or one == me.person))
    return next_and_last(view, link) | {
        "dailies": _home("dailies", tuple(sorted(me.dailies, key=lambda one: (one[1].game, -(one[1].score or 0))))),
        "here-now": _home("here_now", tuple(one for one in here if one not in me.guests)),
        "next-step": own_part("screens/home.html", "next_step", group, me, link),
    }


def seating(view: RoomView) -> Parts:
    group, table, me, line = view.group, view.table, view.me, line_of(view)
    runner = table.runner.member if table.runner else None

    def chair(one: Occupant) -> Part:
        is_me = one.member == me.member
        return _lobby("chair", one, is_me, group.is_missed(one) and not is_me, one.member == runner)

    drawn = min(table.game.max_seats, max(_FEWEST_CHAIRS, len(table.seats) + 1))
    seated, is_suggestion = table.seats, coming_game(view) is not table.game
    # A night deals everyone anew, so it makes no difference who has a chair.
    if wants_a_night(view) and len(seated) < drawn and 0 < len(line) <= _MOST_CHAIRS - len(seated):
        seated, line = (*seated, *line), ()
        drawn = len(seated)
    free = [_lobby("free_chair", me.may["sit"], not at) for at in range(drawn - len(seated))]
    crowd = len(group.willing) if wants_a_night(view) and me.person in group.willing else 0
    number = table.number if table.number or group.has_side_tables else None
    return {
        "seating-title": _lobby("seating_title", coming_game(view).id, number, is_suggestion),
        "chairs": _lobby("chairs", bool(line), drawn > _FEWEST_CHAIRS).holding([*map(chair, seated), *free]),
        "line-title": _lobby("line_title", bool(line) and not wants_a_night(view), group.options.winner_stays),
        "in-line": _lobby("line", len(line) > 10).holding(map(chair, line)),
        "prompt": own_part("screens/lobby.html", "state_of", table, me, crowd, still_learning(view)),
    }


def lobby(view: RoomView, link: str) -> Parts:
    group, table, me, step = view.group, view.table, view.me, lobby_step(view)
    coming = coming_game(view)
    preset = next((name for name, rules in table.game.presets.items() if rules == table.house_rules), None)
    parts = seating(view) | {
        "next-step": own_part("screens/lobby.html", "next_step", group, table, me, step, link, coming),
        "other-steps": own_part("screens/lobby.html", "other_steps", group, table, me, step, link),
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
    if me.person and me.may["sit"] and group.is_new_to(coming.id, me.person, *me.guests):
        parts["pictures"] = part("night/pictures.html", "pictures", coming.id, table.code, step == "ready")
    return parts
