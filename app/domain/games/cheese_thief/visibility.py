"""Who sees what in Cheese Thief. A view is built field by field, so a new secret stays in unless it is let out here."""

from app.domain.games.cheese_thief.rules import State, count
from app.domain.games.cheese_thief.view import PlayerView, View
from app.domain.games.contract import Seat


def public_view(state: State) -> View:
    over = state.result is not None
    players = [
        PlayerView(player.cheese, player.playing, player.mistakes, player.mouse if over else None)
        for player in state.players
    ]
    return View(
        rules=state.rules,
        turn=state.turn,
        awaited=state.awaited,
        phase=state.phase,
        tiebreak=state.tiebreak,
        informer=state.informer,
        # The drawn card counts until it is shown, or the counts would give it away.
        deck=count(state.deck),
        card=_drawn(state) if state.rules.informer == "open" else None,
        tip=state.tip,
        players=tuple(players),
        decided=tuple([choice is not None for choice in state.choices]),
        history=state.history,
        turned_over=state.turned_over,
        ending=state.ending,
        result=state.result,
    )


def seat_view(public: View, state: State, seat: Seat) -> View:
    """A player also knows their own choice and mouse card, and an informer who peeks knows the drawn card."""
    peeks = seat == state.informer and state.rules.informer == "peek"
    card = _drawn(state) if peeks else public.card
    return public._replace(seat=seat, card=card, mouse=state.players[seat].mouse, choice=state.choices[seat])


def open_view(state: State) -> View:
    public = public_view(state)
    players = tuple(seen._replace(mouse=own.mouse) for seen, own in zip(public.players, state.players, strict=True))
    return public._replace(card=_drawn(state), open_choices=state.choices, players=players)


def _drawn(state: State) -> str | None:
    return None if state.result else state.deck[0]
