"""The parts of a Lady and the Tiger table. Each player sees their own pieces, so most of the board is their own."""

from functools import partial
from itertools import zip_longest

from app.domain.games.contract import Move, Seat, Sitting
from app.domain.games.lady_and_tiger.view import CELLS, COLOURS, GOAL_POINTS, REVEAL, View
from app.domain.games.parts import Parts, part

_table, _players, _rows, _pieces, _hand, _reveal = (
    partial(part, f"games/lady-and-tiger/{name}.html")
    for name in ("table", "players", "rows", "pieces", "hand", "reveal")
)


def public_parts(view: View, at: Sitting) -> Parts:
    is_last = view.result and view.just_filled
    scored = view.scored[-1] if view.scored and (is_last or not view.result) else None
    new_colour = view.rows[scored.row - 1].card if scored and not is_last else None
    parts = {"progress": _table("progress", view.to_move), "recap": _table("recap", scored, at.people, new_colour)}
    if at.is_live:
        parts["scenes"] = _reveal("turning_row", view.scored if scored else (), at.people, new_colour)
    return parts


def own_parts(view: View, at: Sitting, legal: tuple[Move, ...]) -> Parts:
    # Whose pieces are hidden from the others.
    you = view.seat if at.is_live and not view.result else None
    parts = _board(view, at, legal, you) | _player(view, at, 0, you) | _player(view, at, 1, you)
    if not at.is_live or view.result:
        return parts
    last = view.history[-1] if view.history else None
    proxy = at.auto_moves.of(last.turn, last.seat) if last else None
    news = (last if last and (last.seat != you or proxy) else None, proxy)
    parts["prompt"] = _table("prompt", at.people, view.to_move, bool(legal), *news, _note(view, legal))
    return parts if you is None else parts | _controls(view, legal, you)


def _board(view: View, at: Sitting, legal: tuple[Move, ...], you: Seat | None) -> Parts:
    parts = {"rows": _rows("rows", bool(legal), view.must_fit).holding()}
    for number, (card, pieces) in enumerate(view.rows if at.is_live else view.rows_as_filled, 1):
        newest = len(pieces) if view.history and view.history[-1].row == number else 0
        is_open = not legal or any(move.startswith(f"place {number}") for move in legal)
        parts[f"lane-{number}"] = _rows("lane_tag", number, card, newest).holding()
        parts[f"card-{number}"] = _pieces("row_card", card, f"card-{number}")
        parts[f"place-{number}"] = _rows("row_button", number, card, is_open)
        for cell, piece in zip_longest(range(CELLS), pieces):
            laid = (*piece, at.people, piece.seat == you) if piece else ()
            parts[f"cell-{number}-{cell}"] = _rows("cell", number, cell, *laid)
    return parts


def _player(view: View, at: Sitting, seat: Seat, you: Seat | None) -> Parts:
    state, person, is_you = view.players[seat], at.people[seat], seat == you
    standing = (view.owned(seat, state.goal), view.owned(1 - seat, state.goal)) if state.goal else None
    return {
        f"portrait-{seat}": _players("portrait", seat, person, at.missed[seat] and not is_you),
        f"name-{seat}": _players("name", seat, person, is_you),
        f"pieces-{seat}": _players("pieces", seat, state.pieces, None if is_you else state.hand),
        f"lost-{seat}": _players("lost_pieces", seat, view.lost[seat]),
        f"score-{seat}": _players("score", seat, state.score + GOAL_POINTS * bool(state.goal_met)),
        f"goal-{seat}": _players("goal", seat, state.goal, state.revealed, is_you and not state.revealed, standing),
    }


def _controls(view: View, legal: tuple[Move, ...], you: Seat) -> Parts:
    moves_made, other = sum(one.seat == you for one in view.history), view.players[1 - you]
    parts = {
        "hand": _hand("hand", bool(legal), moves_made).holding(),
        "reveal-area": _hand("reveal_area", REVEAL in legal, moves_made).holding(),
        "reveal-meaning": _hand("reveal_meaning", other.revealed or not other.pieces),
        **{f"{form}-turn": part("parts.html", "move_turn", form, view.turn) for form in ("move", "move-reveal")},
    }
    for colour, count in zip(COLOURS, view.hand or (), strict=True):
        is_open = any(move.endswith(colour) for move in legal) if legal else count > 0
        parts[f"pick-{colour}"] = _hand("pick", colour, count, you, is_open)
    return parts


def _note(view: View, legal: tuple[Move, ...]) -> str | None:
    if view.seat is None or not legal:
        return "watching" if view.seat is None else None
    if REVEAL in legal and view.may_be_last_turn:
        return "last_turn"
    if view.must_fit or len(view.history) < 2:
        return "must_fit" if view.must_fit else "place"
    return "goal" if REVEAL in legal else None if view.players[view.seat].revealed else "goal_later"
