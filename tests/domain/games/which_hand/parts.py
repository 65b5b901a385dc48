"""The parts of its table: what everyone sees, and what is the reader's own."""

from functools import partial

from app.domain.games.parts import part

_table = partial(part, "games/which-hand/table.html")


def public_parts(view, at):
    return {"scores": _table("scores", at.people, view.scores)}


def own_parts(view, at, legal):
    parts = {"pebble-place": _table("pebble", view.hand)}
    if at.is_live and not view.result:
        parts |= {"prompt": _table("choices", legal), "move-turn": part("parts.html", "move_turn", "move", view.turn)}
    return parts
