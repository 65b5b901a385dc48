"""Who sees what in Lady and the Tiger. A view is built field by field, so a new secret stays in unless let out here."""

from app.domain.game import Seat
from app.domain.games.lady_and_tiger.rules import State, bluffs, goal_met, patterns
from app.domain.games.lady_and_tiger.view import PieceView, PlayerView, RowView, View


def view(state: State, seat: Seat | None) -> View:
    return _seen(state, seat, face_up=state.result is not None)


def open_view(state: State) -> View:
    return _seen(state, None, face_up=True)


def _seen(state: State, viewer: Seat | None, face_up: bool) -> View:
    def shown(owner: Seat) -> bool:
        return face_up or owner == viewer

    return View(
        seat=viewer,
        rules=state.rules,
        turn=state.turn,
        to_move=state.to_move,
        rows=tuple(
            RowView(row.card, tuple(PieceView(p.seat, p.colour if shown(p.seat) else None) for p in row.pieces))
            for row in state.rows
        ),
        players=tuple(
            PlayerView(
                pieces=sum(hand),
                hand=hand if shown(seat) else None,
                patterns=patterns(state, seat),
                bluffs=bluffs(state, seat),
                goal=state.goals[seat] if shown(seat) or seat in state.revealed else None,
                revealed=seat in state.revealed,
                goal_met=goal_met(state, seat) if state.result else None,
            )
            for seat, hand in enumerate(state.hands)
        ),
        history=state.history,
        scored=state.scored,
        result=state.result,
    )
