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
    players, choices = [], []
    for seat, player in enumerate(state.players):
        own, choice = face_up or seat == viewer, state.choices[seat]
        mouse = player.mouse if own or over else None
        players.append(PlayerView(player.cheese, player.playing, choice is not None, player.mistakes, mouse))
        choices.append(choice if own else None)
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
        choices=tuple(choices),
        players=tuple(players),
        history=state.history,
        turned_over=state.turned_over,
        ending=state.ending,
        result=state.result,
    )
