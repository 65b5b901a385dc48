"""What the tests that run over every game need to know of this one."""

from collections import Counter

from tests.support.games import shuffled

TABLES = [
    (4, {"deck": "even"}),
    (2, {"empty_paws": "barred"}),
    (6, {"informer": "blind", "deck": "single", "lost_cheese": "aside"}),
    (3, {"informer": "open", "deck": "scaled", "empty_paws": "out"}),
    (3, {"deck": "single"}),
]
MOVES = ["steal", "stay", "tip cat"]
RASH_MOVES = {"steal"}
TWINS_DIFFER = 0.6


def twin(state, viewer, rng):
    over = state.result is not None
    informer = state.rules.informer
    seen = 0 if over else int(informer == "open" or (informer == "peek" and viewer == state.informer))
    deck = (*state.deck[:seen], *shuffled(rng, state.deck[seen:]))
    hidden = [] if over else [seat for seat in range(len(state.players)) if seat != viewer]
    mice = dict(zip(hidden, shuffled(rng, [state.players[seat].mouse for seat in hidden]), strict=True))
    players = tuple(player._replace(mouse=mice.get(seat, player.mouse)) for seat, player in enumerate(state.players))
    choices = tuple(
        rng.choice(("steal", "stay")) if choice and seat != viewer else choice
        for seat, choice in enumerate(state.choices)
    )
    return state._replace(deck=deck, players=players, choices=choices)


def twin_move(made, twin_state, rng):
    return twin_state.choices[made.seat] if made.turn == twin_state.turn else made.move


def reveals(state):
    return len(state.history)


def check_counts(state):
    fresh = state.rules.fresh_deck(len(state.players))
    rounds = [past for past in state.history if past.tiebreak == state.tiebreak]
    cards = Counter(state.deck) + Counter(past.card for past in rounds)
    held = [1] * len(state.players)
    lost = 0
    for past in state.history:
        for thief in set(past.thieves) - set(past.went_out) if not past.tiebreak else ():
            held[thief] += 1 if past.card == "cheese" else -1
            lost += past.card == "cat" and state.rules.lost_cheese == "deck" and not state.tiebreak
    if rest := state.turned_over:
        held = [cheese + rest.cards.cheese * (seat in rest.takers) for seat, cheese in enumerate(held)]
        cards += Counter() if state.tiebreak else Counter(cheese=rest.cards.cheese, cat=rest.cards.cat)
    assert cards == Counter(cheese=fresh.cheese + lost, cat=fresh.cat)
    assert [player.cheese for player in state.players] == held
    assert min(held) >= 0
    assert sorted(player.mouse for player in state.players) == list(range(1, len(held) + 1))
