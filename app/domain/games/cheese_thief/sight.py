"""Who sees what in Cheese Thief. A view is built field by field, so a new secret stays in unless it is let out here."""

from app.domain.game import Seat, swapped
from app.domain.games.cheese_thief.rules import State, count
from app.domain.games.cheese_thief.view import PlayerView, View


def public_view(state: State) -> View:
    over = state.result is not None
    players = [
        PlayerView(player.cheese, player.playing, choice is not None, player.mistakes, player.mouse if over else None)
        for player, choice in zip(state.players, state.choices, strict=True)
    ]
    return View(
        seat=None,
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
        choices=(None,) * len(players),
        players=tuple(players),
        history=state.history,
        turned_over=state.turned_over,
        ending=state.ending,
        result=state.result,
    )


def seat_view(public: View, state: State, seat: Seat) -> View:
    """A player also knows their own choice and mouse card, and an informer who peeks knows the drawn card."""
    peeks = seat == state.informer and state.rules.informer == "peek"
    return public._replace(
        seat=seat,
        card=_drawn(state) if peeks else public.card,
        choices=swapped(public.choices, seat, state.choices[seat]),
        players=swapped(public.players, seat, _with_mouse(public, state, seat)),
    )


def open_view(state: State) -> View:
    public = public_view(state)
    players = tuple(_with_mouse(public, state, seat) for seat in range(len(state.players)))
    return public._replace(card=_drawn(state), choices=state.choices, players=players)


def _drawn(state: State) -> str | None:
    return None if state.result else state.deck[0]


def _with_mouse(public: View, state: State, seat: Seat) -> PlayerView:
    cheese, playing, decided, mistakes, _ = public.players[seat]
    return PlayerView(cheese, playing, decided, mistakes, state.players[seat].mouse)
