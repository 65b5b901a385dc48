"""The lesson, and the example on the rules page."""

from app.domain.games.contract import Staged, Step
from app.domain.games.mice import CAT, CHEESE, STAY, STEAL, TIPS

_SAYS_CHEESE = TIPS[0]

LESSON = Staged(
    seats=3,
    house_rules={"laps": "one"},
    tops={"informers": ("1", "0", "2"), "card 1": (CHEESE,), "card 2": (CAT,), "card 3": (CAT,)},
    steps=(
        Step("truth", ((1, _SAYS_CHEESE), (2, STAY), (0, STEAL))),
        Step("own_lie", ((0, _SAYS_CHEESE), (1, STEAL), (2, STEAL))),
        Step("doubt", ((2, _SAYS_CHEESE), (1, STEAL), (0, STAY))),
    ),
)

EXAMPLES = {
    "rounds": Staged(
        seats=5,
        tops={"informers": ("2", "0", "4"), "card 1": (CAT,), "card 2": (CHEESE,), "card 3": (CHEESE,)},
        steps=(
            Step("lie", ((2, _SAYS_CHEESE), (0, STEAL), (1, STEAL), (3, STAY), (4, STEAL))),
            Step("believed", ((0, _SAYS_CHEESE), *((seat, STEAL) for seat in (1, 2, 3, 4)))),
            Step("doubted", ((4, _SAYS_CHEESE), *((seat, STAY) for seat in (0, 1, 2, 3)))),
        ),
    )
}
