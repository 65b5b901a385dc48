"""Who sees what in Cheese Thief. A view is built field by field, so a new secret stays in unless it is let out here."""

from app.domain.game import Seat
from app.domain.games.cheese_thief.rules import State, count
from app.domain.games.cheese_thief.view import PlayerView, View


def view(state: State, seat: Seat | None) -> View:
    return _seen(state, seat, face_up=False)


def open_view(state: State) -> View:
    return _seen(state, None, face_up=True)


def _seen(state: State, viewer: Seat | None, face_up: bool) -> View:
    over = state.result is not None
    peeks = state.rules.informer == "peek" and viewer == state.informer
    sees_card = not over and (face_up or peeks or state.rules.informer == "open")
    return View(
        seat=viewer,
        rules=state.rules,
        turn=state.turn,
        awaited=state.awaited,
        phase=state.phase,
        tiebreak=state.tiebreak,
        informer=state.informer,
        # The drawn card counts until it is shown, or the counts would give it away.
        deck=count(state.deck),
        card=state.deck[0] if sees_card else None,
        tip=state.tip,
        choices=tuple(choice if face_up or seat == viewer else None for seat, choice in enumerate(state.choices)),
        players=tuple(
            PlayerView(
                cheese=player.cheese,
                playing=player.playing,
                decided=state.choices[seat] is not None,
                mistakes=player.mistakes,
                mouse=player.mouse if face_up or over or seat == viewer else None,
            )
            for seat, player in enumerate(state.players)
        ),
        history=state.history,
        turned_over=state.turned_over,
        ending=state.ending,
        result=state.result,
    )
