"""The lesson, and the examples on the rules page."""

from dataclasses import replace

from app.domain.games.contract import Staged, Step

LIVELY = {"deck": "even", "lost_cheese": "aside"}
_STEAL, _STAY, _CHEESE, _CAT = "steal", "stay", "tip cheese", "tip cat"

_ROUNDS = Staged(
    seats=3,
    tops={"deck": ("cheese", "cat", "cat", "cat", "cat"), "first informer": ("1",)},
    steps=(
        Step("truth", ((1, _CHEESE), (1, _STEAL), (2, _STAY), (0, _STEAL))),
        Step("lie", ((2, _CHEESE), (1, _STEAL), (2, _STAY), (0, _STEAL))),
        Step("own_lie", ((0, _CHEESE),)),
        Step("own_choice", ((1, _STEAL), (2, _STEAL), (0, _STAY))),
        Step("empty_paws", ((1, _CAT), (1, _STAY), (2, _STEAL), (0, _STAY))),
        Step("last_left", ((0, _CHEESE),)),
        Step("last_choice", ((1, _STEAL), (0, _STAY))),
    ),
)
# Under the rules of the practice match that follows it.
LESSON = replace(_ROUNDS, house_rules=LIVELY)

EXAMPLES = {
    "rounds": _ROUNDS,
    "tiebreak": Staged(
        seats=2,
        house_rules={"deck": "single"},
        tops={"deck": ("cheese",), "tie-break deck": ("cat", "cat"), "first informer": ("0",)},
        steps=(
            Step("level", ((0, _CHEESE), (0, _STEAL), (1, _STEAL))),
            Step("lap", ((1, _CHEESE), (0, _STEAL), (1, _STAY), (0, _CAT), (0, _STAY), (1, _STAY))),
        ),
    ),
}
