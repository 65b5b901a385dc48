"""Playing a staged match through the real rules."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from app.domain.games.contract import AnyGame, Move, Seat, Staged
from app.domain.match.clock import Clock
from app.domain.match.events import Setup
from app.domain.match.occupant import Occupant
from app.domain.match.pace import Pace
from app.domain.match.play import Match


class _StagedChance:
    def __init__(self, tops: Mapping[str, tuple[str, ...]]) -> None:
        self._tops = tops

    def shuffle(self, label: str, items: Iterable[str]) -> tuple[str, ...]:
        dealt, taken = list(self._tops.get(label, ())), Counter(self._tops.get(label, ()))
        for item in items:
            taken[item] -= 1
            dealt += [item] if taken[item] < 0 else []
        assert not +taken, f"the draw {label!r} does not hold what is staged"
        return tuple(dealt)


def staged_match(
    game: AnyGame, staged: Staged, seats: tuple[Occupant, ...], moves: Sequence[tuple[Seat, Move]]
) -> Match:
    rules, chance = {**game.defaults, **staged.house_rules}, _StagedChance(staged.tops)
    state = game.start(staged.seats, rules, chance)
    for seat, move in moves:
        assert move in game.legal(game.view(state, seat)), f"seat {seat} cannot {move} in turn {state.turn}"
        state = game.apply(state, seat, move, chance)
    return Match(game, Setup(game.id, game.rules_version, rules, 0, "", (), 0), seats, state, Clock(Pace(), 0, 0))
