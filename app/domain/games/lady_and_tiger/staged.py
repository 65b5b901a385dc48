"""The lesson, and the examples on the rules page."""

from app.domain.games.contract import Staged, Step

_DEAL = {
    "doubled colours": ("red", "blue"),
    "action cards": ("red", "blue", "yellow", "green"),
    "goal cards": ("green", "blue"),
    "first player": ("1",),
}

LESSON = Staged(
    seats=2,
    tops=_DEAL,
    steps=(
        Step("fit", ((1, "place 1 red"), (0, "place 1 red"))),
        Step("run", ((1, "place 2 blue"), (0, "place 1 red"))),
        Step("bluff", ((1, "place 1 green"), (0, "place 1 yellow"))),
        Step("row", ((1, "place 2 blue"), (0, "place 1 yellow"))),
        Step("goal", ((1, "reveal"), (0, "reveal"))),
    ),
)

_TAKING_TURNS = ("red", "red", "red", "red", "blue", "green")
EXAMPLES = {
    "match": LESSON,
    "shared_run": Staged(
        seats=2,
        tops=_DEAL,
        steps=(Step("row", tuple((1 - cell % 2, f"place 1 {colour}") for cell, colour in enumerate(_TAKING_TURNS))),),
    ),
}
