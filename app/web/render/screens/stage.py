"""The stage: the one screen that a reader is on, on a phone or on a TV."""

from functools import partial
from typing import NamedTuple

from app.domain.games.parts import Parts, part
from app.domain.views.room_view import ClosedDoor, RoomView
from app.domain.views.screens import Asked, Screen, screen_of, tv_screen_of
from app.web.render.screens import gathering, party, table
from app.web.render.screens.table import Layout, layout_of

_stage, _tv = partial(part, "room/table_parts.html"), partial(part, "tv/stage.html")
_CLASSES = {"table": "playing", "result": "finished", "home": "group-home"}
"""The stylesheets lay a table out alike wherever it is `playing`."""


class Showing(NamedTuple):
    link: str
    featured: RoomView | None
    """The side table that the show is at."""
    on_tv: bool


def of(view: RoomView, showing: Showing, asked: Asked) -> tuple[Layout, Parts]:
    (link, featured, on_tv), own = showing, view.table
    screen = tv_screen_of(view) if on_tv else screen_of(view, asked)
    if screen not in ("show", "podium"):
        featured = None
    elif (
        on_tv and screen == "show" and own.status == "playing" and not (featured and featured.table.status == "playing")
    ):
        featured = view
    shown, look, is_at_table = featured or view, _CLASSES.get(screen, screen), screen == "table"
    if screen == "show":
        screen_state = "interval" if party.is_interval(view) else shown.table.status if featured else "waiting"
        look = f"show {screen_state}"
    at = (featured.table.code, featured.table.game.id) if featured else None
    slow = ("yours" if view.waits_for_viewer else "theirs") if own.pace.is_slow and not on_tv else None
    is_one_phone = bool(view.me.on_phone)
    parts = {
        "stage": _stage("stage", look, own.code, at, slow, is_one_phone).holding(),
        "heading": _stage("heading", own.game.id, view.turn if is_at_table and view.legal and not is_one_phone else 0),
        "version": _stage("version", view.version, own.match, shown.turn, shown.table.hurried),
    }
    parts |= _on_tv(screen, view, link, featured) if on_tv else _on_phone(screen, view, link, featured)
    return layout_of(screen, shown)._replace(has_board=look.endswith("playing")), parts


def behind_door(door: ClosedDoor, on_tv: bool) -> tuple[Layout, Parts]:
    parts = {
        "stage": _stage("stage", "closed", door.code).holding(),
        "heading": _stage("heading", door.game.id, 0),
        "version": _stage("version", door.version, 0, 0, False),
    }
    return Layout("closed"), parts | ({"prompt": _tv("closed", door.no_entry == "closed")} if on_tv else {})


def _on_phone(screen: Screen, view: RoomView, link: str, featured: RoomView | None) -> Parts:
    match screen:
        case "table":
            return table.playing(view, link)
        case "result":
            return table.result(view)
        case "invitation":
            return gathering.invitation(view)
        case "home":
            return gathering.home(view, link)
        case "lobby":
            return gathering.lobby(view, link)
        case "hall":
            return party.hall(view)
        case "show":
            return party.show(view, featured, on_tv=False)
        case "podium":
            return party.podium(view, featured, on_tv=False)


def _on_tv(screen: Screen, view: RoomView, link: str, featured: RoomView | None) -> Parts:
    group = view.group
    is_idle = screen in ("lobby", "home") or (screen == "show" and party.is_interval(view))
    parts = {"tv-invitation": _tv("way_in", group.code, link, group.options.locked, is_idle)}
    if screen in ("table", "result", "show") and not is_idle:
        parts["so-far"] = _tv("night_so_far", group.running_programme, *party.top_of(group.tonight, 5))
    match screen:
        case "table":
            return parts | table.playing(view, link) | {"stakes": party.stakes(view, None)}
        case "result":
            return parts | table.ending(view) | table.last_scenes(view)
        case "show":
            return parts | party.show(view, featured, on_tv=True)
        case "podium":
            return parts | party.podium(view, featured, on_tv=True)
        case "home":
            return parts | gathering.next_and_last(view, link)
    return parts | gathering.seating(view)
