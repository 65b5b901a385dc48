"""How the points of a Lady and the Tiger match came about."""

from collections.abc import Iterator

from app.domain.games.contract import AutoMoves, Habit, Highlight, Seat, Story, awards
from app.domain.games.lady_and_tiger.scoring import SEATS
from app.domain.games.lady_and_tiger.view import GOAL_POINTS, RowView, ScoredRow, View


def tell(view: View, auto_moves: AutoMoves) -> Story:
    course: list[tuple[int, ...]] = [(0, 0)]
    for row in view.scored:
        course.append(tuple(course[-1][seat] + row.patterns[seat] - row.bluffs[seat] for seat in SEATS))
    if view.result:
        course.append(view.result.scores)

    bluffs = list(_own_bluffs(view, auto_moves))
    unpunished = [bluffs.count((seat, False)) for seat in SEATS]
    counts = {
        "weaver": [player.patterns for player in view.players],
        "sly": unpunished,
        "exposed": [bluffs.count((seat, True)) for seat in SEATS],
    }
    laid = [action.seat for action in view.history if action.row and not auto_moves.of(action.turn, action.seat)]
    bluffed = [unpunished[seat] + bluffs.count((seat, True)) for seat in SEATS]
    was_played_out = bool(view.result and view.result.resigned is None)
    habits = tuple(
        habit
        for seat in SEATS
        for habit in (
            Habit("bluffs", seat, bluffed[seat], laid.count(seat)),
            Habit("caught", seat, bluffs.count((seat, True)), bluffed[seat]),
            Habit("goal", seat, int(bool(view.players[seat].goal_met)), int(was_played_out)),
        )
    )
    return Story(tuple(course), awards(counts), view.scored, _highlight(view, unpunished), habits, counts)


def _own_bluffs(view: View, auto_moves: AutoMoves) -> Iterator[tuple[Seat, bool]]:
    """Each bluff that a player laid themselves, and whether it was exposed."""
    for number, unfilled in enumerate(view.rows, 1):
        rows: list[ScoredRow | RowView] = [*(row for row in view.scored if row.row == number), unfilled]
        laid = [(piece.colour != row.card, row is not unfilled) for row in rows for piece in row.pieces]
        actions = (action for action in view.history if action.row == number)
        for action, (is_bluff, exposed) in zip(actions, laid, strict=True):
            if is_bluff and not auto_moves.of(action.turn, action.seat):
                yield action.seat, exposed


def _highlight(view: View, unpunished: list[int]) -> Highlight | None:
    candidates: list[tuple[float, Highlight]] = []
    for seat in SEATS:
        lead = view.result.scores[seat] - view.result.scores[1 - seat] if view.result else 0
        if view.players[seat].goal_met and not view.players[1 - seat].goal_met and 0 < lead <= GOAL_POINTS:
            candidates.append((4.5, Highlight("goal", seat)))
        if unpunished[seat]:
            candidates.append((unpunished[seat] / 2, Highlight("unpunished", seat, count=unpunished[seat])))
        for row in view.scored:
            swing = row.patterns[seat] - row.bluffs[seat] - row.patterns[1 - seat] + row.bluffs[1 - seat]
            if swing > 0:
                candidates.append((swing, Highlight("swing", seat, (1 - seat,), row.turn, swing)))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None
