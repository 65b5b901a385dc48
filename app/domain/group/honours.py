"""Who has the highest count of each kind, over a night or over the years."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.domain.games.registry import GAMES
from app.domain.match.occupant import Occupant


@dataclass(frozen=True, slots=True)
class Honour:
    game: str
    kind: str
    people: tuple[Occupant, ...]
    """All who are level on the highest count."""
    count: int


def honours_among(counts: Mapping[Occupant, Mapping[str, int]]) -> tuple[Honour, ...]:
    """Each person's counts stand under a game and a kind, with a space between."""
    honours = []
    for name in sorted({name for own in counts.values() for name in own}):
        game, _, kind = name.partition(" ")
        if game not in GAMES or kind in GAMES[game].spoilt_by.values():
            continue
        spoiler = f"{game} {GAMES[game].spoilt_by.get(kind)}"
        rivals = {person: own[name] for person, own in counts.items() if name in own and spoiler not in own}
        if rivals:
            best = max(rivals.values())
            level = sorted((one for one in rivals if rivals[one] == best), key=lambda one: one.member)
            honours.append(Honour(game, kind, tuple(level), best))
    return tuple(honours)
