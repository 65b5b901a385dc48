"""How the points of a Lady and the Tiger match came about."""

from app.domain.games.contract import Story, Timeouts, awards
from app.domain.games.lady_and_tiger.scoring import SEATS
from app.domain.games.lady_and_tiger.view import View


def tell(view: View, timeouts: Timeouts) -> Story:
    course: list[tuple[int, ...]] = [(0, 0)]
    for row in view.scored:
        course.append(tuple(course[-1][seat] + row.patterns[seat] - row.bluffs[seat] for seat in SEATS))
    if view.result:
        course.append(view.result.scores)
    unpunished = [
        sum(piece.seat == seat and piece.colour != row.card for row in view.rows for piece in row.pieces)
        for seat in SEATS
    ]
    won = awards(
        {
            "weaver": [player.patterns for player in view.players],
            "sly": unpunished,
            "exposed": [player.bluffs for player in view.players],
        }
    )
    return Story(tuple(course), won, view.scored)
