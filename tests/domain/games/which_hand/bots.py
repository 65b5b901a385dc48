from tests.domain.games.which_hand.view import legal


def choose(view, level, rng):
    """Nothing beats a coin toss, so only the easy bot has a habit."""
    return legal(view)[0] if level == "easy" else timeout_move(view, rng)


def timeout_move(view, rng):
    return rng.choice(legal(view))
