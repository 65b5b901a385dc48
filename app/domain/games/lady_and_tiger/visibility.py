"""Who sees what in Lady and the Tiger. A view is built field by field, so a new secret stays in unless let out here."""

from app.domain.games.contract import Seat, swapped
from app.domain.games.lady_and_tiger.rules import State, bluffs, goal_met, patterns
from app.domain.games.lady_and_tiger.view import PieceView, PlayerView, RowView, View


def public_view(state: State) -> View:
    return _seen_by_all(state, face_up=state.result is not None)


def seat_view(public: View, state: State, seat: Seat) -> View:
    """A player also knows their own hand, their goal and the colours of the pieces that they placed."""
    own = public.players[seat]._replace(hand=state.hands[seat], goal=state.goals[seat])
    rows = public.rows if state.result else _rows(state, shown=(seat,))
    return public._replace(seat=seat, rows=rows, players=swapped(public.players, seat, own))


def open_view(state: State) -> View:
    return _seen_by_all(state, face_up=True)


def _seen_by_all(state: State, face_up: bool) -> View:
    return View(
        seat=None,
        rules=state.rules,
        turn=state.turn,
        to_move=state.to_move,
        rows=_rows(state, shown=tuple(range(len(state.hands))) if face_up else ()),
        players=tuple(
            PlayerView(
                pieces=sum(hand),
                hand=hand if face_up else None,
                patterns=patterns(state, seat),
                bluffs=bluffs(state, seat),
                goal=state.goals[seat] if face_up or seat in state.revealed else None,
                revealed=seat in state.revealed,
                goal_met=goal_met(state, seat) if state.result else None,
            )
            for seat, hand in enumerate(state.hands)
        ),
        history=state.history,
        scored=state.scored,
        result=state.result,
    )


def _rows(state: State, shown: tuple[Seat, ...]) -> tuple[RowView, ...]:
    return tuple(
        RowView(row.card, tuple(PieceView(p.seat, p.colour if p.seat in shown else None) for p in row.pieces))
        for row in state.rows
    )
