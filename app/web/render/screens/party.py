"""The screens of a party with several tables: its hall, its show, and its podium."""

from functools import partial

from app.domain.games.parts import Part, Parts, own_part, part
from app.domain.night.ranking import Placed
from app.domain.views.activity import TableSummary
from app.domain.views.room_view import RoomView
from app.domain.views.screens import hall_step
from app.web.render.screens import table

_hall, _show, _podium = (partial(part, f"screens/{name}.html") for name in ("hall", "show", "podium"))
_NAMES_ON_A_CHIP = 6


def top_of(standings: tuple[Placed, ...], most: int) -> tuple[tuple[Placed, ...], tuple[Placed, ...]]:
    """The first so many, but never a part of those who are level. These follow apart, if the cut falls among them."""
    if len(standings) <= most or standings[most].place != standings[most - 1].place:
        return standings[:most], ()
    cut = standings[most].place
    return tuple(one for one in standings if one.place < cut), tuple(one for one in standings if one.place == cut)


def leaders(view: RoomView, most: int, shows_moves: bool = False) -> Part:
    """The top of the standings, and the reader's own row."""
    group, programme = view.group, view.group.running_programme
    own = next((one for one in group.tonight if one.person.member == view.me.member), None)
    seats = programme.final_seats if programme and programme.round else 0
    through = frozenset(person.member for person, _ in programme.finalists) if programme else frozenset()
    top, level = top_of(group.tonight, most)
    if len(level) == 2:
        top, level = top + level, ()
    return part("night/parts.html", "leaders", top, level, own, group.goes_by_programme, shows_moves, seats, through)


def hall(view: RoomView) -> Parts:
    me = view.me
    return {
        "next-step": own_part("screens/hall.html", "next_step", view.group, me, hall_step(view)),
        "tally": leaders(view, 4),
        "hall-header": _hall("header", me.may["close_table"]),
        "tables": _hall("table_rows").holding(
            [_hall("table_row", one, one.code == me.table) for one in view.summaries]
        ),
    }


def is_interval(view: RoomView) -> bool:
    night = view.group.running_programme
    return night.is_between_rounds if night else all(one.status != "playing" for one in _tables(view))


def show(view: RoomView, featured: RoomView | None, on_tv: bool) -> Parts:
    group, me, night, parts = view.group, view.me, view.group.running_programme, table.last_scenes(featured)
    if night and not on_tv:
        parts["next-step"] = own_part("screens/show.html", "own_part", group, me)
        parts["night-score"] = _night_score(view)
    if night and night.is_between_rounds:
        here = [one for one in group.people.values() if one.member in night.dealt_next and not group.is_missed(one)]
        parts["interval"] = _show("countdown", night, tuple(one for one in here if one.member not in group.ready))
        readers = group.people.values() if on_tv else filter(None, (me.person, *me.guests))
        if group.is_new_to(night.next_game, *(one for one in readers if one.member in night.dealt_next)):
            parts["pictures"] = part("night/pictures.html", "pictures", night.next_game, None, True)
    elif is_interval(view):
        parts["tables"] = _strip(view, None, False)
    if is_interval(view):
        return parts | {"tally": leaders(view, 60 if on_tv else 5, True)}
    if featured:
        is_final = night is not None and night.is_final(night.round)
        parts["stakes"] = stakes(featured, "final" if is_final else featured.table.number)
        if featured.result:
            parts |= table.ending(featured)
        else:
            parts |= table.board(featured) | {"crowd": table.crowd(featured), "clock": table.clock(featured)}
    return parts | {"tables": _strip(view, featured.table.code if featured else None, not on_tv)}


def stakes(view: RoomView, table_name: int | str | None) -> Part:
    assert view.play
    return _show("stakes", table_name, view.table.game, view.play.view, view.table.seats, view.chances)


def podium(view: RoomView, featured: RoomView | None, on_tv: bool) -> Parts:
    group, me = view.group, view.me
    best = view.hall.readers[0] if group.goes_by_programme and view.hall.readers else None
    reader = group.people.get(best.member) if best and best.right else None
    assert group.podium
    parts = table.last_scenes(featured) | {
        "podium": _podium("podium", group.description.title, group.podium),
        "night-awards": _podium("awards", group.podium, reader, best),
        "night-score": _night_score(view),
    }
    if me.person or on_tv:
        parts["next-time"] = own_part("screens/podium.html", "next_time", group, me)
    if on_tv:
        return parts
    again = group.programme if group.goes_by_programme and me.may["start_night"] else None
    encore = again and (again.first_game, again.is_brisk)
    return parts | {"afterwards": _podium("afterwards", group.code, me.person is not None, encore)}


def _tables(view: RoomView) -> tuple[TableSummary, ...]:
    return view.summaries if view.play else view.hall.tables


def _strip(view: RoomView, shown: str | None, are_links: bool) -> Part:
    tables = _tables(view)
    seats = max((len(one.seats[:_NAMES_ON_A_CHIP]) for one in tables), default=0)
    chips = [_show("table_chip", one, one.code == shown, are_links, _NAMES_ON_A_CHIP) for one in tables]
    return _show("table_strip", len(tables), seats, shown is not None).holding(chips)


def _night_score(view: RoomView) -> Part:
    readers = view.hall.readers if view.group.goes_by_programme else ()
    return _show("night_score", next((one for one in readers if one.member == view.me.member), None))
