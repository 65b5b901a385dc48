"""Every sentence of the coach is a claim about a position. Each is checked here against the rules' own states."""

import re
from collections import Counter
from random import Random

import pytest

from app.domain.games.cheese_thief import coach as cheese_coach
from app.domain.games.contract import Advice
from app.domain.games.lady_and_tiger import coach as tiger_coach
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from app.folders import game_folder
from app.web.render.languages import language
from scripts.harness.api import CHEESE, TIGER
from tests.secrecy.exits import TEMPLATES
from tests.support.games import every_table, random_match, seed


def reasons_in_words(game):
    text = (game_folder("templates", game) / "coach.html").read_text().partition("[advice.reason]")[0]
    return set(re.findall(r'^  "(\w+)": (?:_|ngettext)', text, re.MULTILINE))


def after(game, state, seat, move):
    return GAMES[game].apply(state, seat, move, SeededChance(seed(0)))


def cheese_claims(state, seat, advice):
    """The round is settled by the rules with each card on top, to see what a choice would bring."""
    own, steals, cheese, cats = state.players[seat], advice.move == "steal", *map(state.deck.count, ("cheese", "cat"))
    rivals = [one.cheese for at, one in enumerate(state.players) if one.playing and at != seat]
    has_seen = state.rules.informer == "open" or (state.rules.informer == "peek" and state.informer == seat)

    def settled(card, move):
        last = state._replace(deck=(card, "cheese", "cat"), awaited=(seat,))
        ended = after(CHEESE, last, seat, move)
        return ended.history[-1].cheese[seat] - own.cheese, seat in ended.history[-1].went_out

    def all_tips(informers, were_true):
        tips = [past.tip == past.card for past in state.history if past.tip and past.informer in informers]
        follows = steals == (state.tip == "cheese")
        return state.tip and state.informer != seat and set(tips) == {were_true} and follows == were_true

    others, has_figure = (
        set(range(len(state.players))) - {seat},
        abs(advice.figures[0] - 100 * cheese / len(state.deck)) <= 0.5,
    )
    pays = lambda: (settled("cheese", "steal"), settled("cat", "steal")) == ((1, False), (-1, False))  # noqa: E731
    only_a_cat_ends_it = lambda: own.cheese == 0 and settled("cat", "steal")[1]  # noqa: E731
    return {
        "fatal": lambda: not steals and settled("cheese", "steal")[1] and settled("cat", "steal")[1],
        "seen_cheese": lambda: steals and has_seen and state.deck[0] == "cheese" and not settled("cheese", "steal")[1],
        "seen_cat": lambda: not steals and has_seen and state.deck[0] == "cat",
        "truths": lambda: all_tips({state.informer}, True),
        "lies": lambda: all_tips({state.informer}, False),
        "truths_of_others": lambda: all_tips(others, True),
        "lies_of_others": lambda: all_tips(others, False),
        "all_or_nothing": lambda: steals and has_figure and only_a_cat_ends_it() and settled("cheese", "steal")[0] == 1,
        "empty_paws": lambda: not steals and has_figure and only_a_cat_ends_it(),
        "fewer_mistakes": lambda: state.tiebreak and has_figure and cheese != cats and steals == (cheese > cats),
        "good_odds": lambda: steals and has_figure and cheese > cats and pays(),
        "behind": lambda: steals and has_figure and max(rivals) > own.cheese and pays(),
        "poor_odds": lambda: not steals and has_figure and cats > cheese and pays(),
        "ahead": lambda: not steals and own.cheese > max(rivals) and pays(),
        "last_cheese": lambda: not steals and own.cheese == 1 and pays(),
        "chances": lambda: all(0 <= figure <= 100 for figure in advice.figures),
    }


@pytest.mark.slow
def test_no_reason_in_cheese_thief_is_false_under_any_house_rule():
    game, seen = GAMES[CHEESE], Counter()
    for number, table in enumerate(every_table(game)):
        rng = Random(number)
        for state in random_match(game, *table, number)[0][:-1]:
            view = game.view(state, seat := rng.choice(state.awaited))
            # A run of tips needs the solver, which is slow to start for each kind of table.
            if state.phase == "choose" and (table[0] <= 3 or not cheese_coach.habits.run_of_informer(view)):
                for advice in (cheese_coach.explained(view, move) for move in game.legal(view)):
                    assert cheese_claims(state, seat, advice)[advice.reason](), (advice, state)
                    seen[advice.reason] += 1
                    if advice.move == "steal" and not (state.tiebreak or state.players[seat].cheese or view.card):
                        assert advice.reason == "all_or_nothing" or state.rules.empty_paws == "out"
    assert seen.total() > 10_000
    assert set(seen) == reasons_in_words(CHEESE) - {"toss", "toss_up", "never_lied", "always_lied"}


def test_a_tip_is_a_toss_unless_it_could_break_a_run_and_is_never_a_mistake():
    game, seen = GAMES[CHEESE], Counter()
    for number in range(60):
        for state in random_match(game, 2, game.defaults, number)[0][:-1]:
            for move in game.legal(view := game.view(state, state.informer)) if state.phase == "tip" else ():
                own = {past.tip == past.card for past in state.history if past.informer == state.informer}
                judged = game.coach.judge(view, move)
                seen[reason := judged.best.reason] += 1
                goes_on = own == {move == f"tip {state.deck[0]}"}
                assert judged.verdict == ("toss_up" if reason == "toss" else "fine" if goes_on else "best")
                assert reason == "toss" or own == {reason == "never_lied"}
    assert set(seen) == {"toss", "never_lied", "always_lied"}


def row_can_fill(state, row):
    """Whether the players could fill it, if both laid all that they may on it."""
    scored = len(state.scored)
    while not state.result and len(state.scored) == scored:
        moves = GAMES[TIGER].legal(GAMES[TIGER].view(state, state.to_move))
        if not (on_it := [move for move in moves if move.startswith(f"place {row}")]):
            return False
        state = after(TIGER, state, state.to_move, on_it[0])
    return len(state.scored) > scored


def tiger_claims(state, advice):
    seat = state.to_move
    then = after(TIGER, state, seat, advice.move)
    if advice.move == "reveal":
        goal = ("red", "blue", "yellow", "green").index(state.goals[seat])
        laid = Counter(piece.seat for row in state.rows for piece in row.pieces if piece.colour == state.goals[seat])
        owned = [state.hands[side][goal] + laid[side] for side in (seat, 1 - seat)]
        return {
            "wins": lambda: then.result and then.result.scores[seat] > then.result.scores[1 - seat],
            "goal": lambda: owned[0] > owned[1],
            "waits": lambda: then.hands == state.hands,
            "ends_behind": lambda: then.result.scores[1 - seat] - then.result.scores[seat] == advice.figures[0] > 0,
        }
    _, number, colour = advice.move.split()
    row, filled = state.rows[int(number) - 1], len(then.scored) > len(state.scored)
    fits, is_beside_own = colour == row.card, row.pieces[-1:] == ((seat, colour),)
    in_hands, laid = sum(map(sum, then.hands)), then.rows[int(number) - 1].pieces
    missing, own_bluffs = 6 - len(laid), sum(one.seat == seat and one.colour != row.card for one in laid)
    return {
        "fills": lambda: filled and fits,
        "fills_with_bluff": lambda: filled and not fits,
        "bold": lambda: (
            state.rules.ties == "boldest"
            and not (fits or filled)
            and (then.result or all(len(one.pieces) + in_hands < 6 for one in then.rows))
        ),
        "last_move": lambda: then.result and not filled,
        "no_row_can_fill": lambda: not filled and all(len(one.pieces) + in_hands < 6 for one in then.rows),
        "run": lambda: fits and is_beside_own and row_can_fill(then, number),
        "run_of_bluffs": lambda: not fits and is_beside_own and row_can_fill(then, number),
        "fits": lambda: fits,
        "far_bluff": lambda: not fits and 2 < advice.figures[0] == missing,
        "near_bluff": lambda: not fits and 0 < advice.figures[0] == missing,
        "exposes_own": lambda: filled and then.scored[-1].bluffs[seat] == advice.figures[0] > 1,
        "leaves_one_short": lambda: missing == 1 and own_bluffs == advice.figures[0] and row_can_fill(then, number),
        "needless_bluff": lambda: not fits and (filled or row_can_fill(then, number)),
        "risks_goal": lambda: colour == state.goals[seat] != row.card and (filled or row_can_fill(then, number)),
    }


def test_no_reason_in_lady_and_the_tiger_is_false_under_any_house_rule():
    game, seen = GAMES[TIGER], Counter()
    for number, table in enumerate(every_table(game) * 6):
        for state in random_match(game, *table, number)[0][:-1]:
            moves = game.legal(view := game.view(state, state.to_move))
            for advice in (tiger_coach.explained(view, move) for move in moves):
                assert tiger_claims(state, advice)[advice.reason](), (advice, state)
                seen[advice.reason] += 1
            for fault in filter(None, (tiger_coach.fault_of(view, made, Advice(moves[0], "")) for made in moves)):
                assert tiger_claims(state, fault)[fault.reason](), (fault, state)
                seen[fault.reason] += 1
    assert seen.total() > 5000
    assert set(seen) == reasons_in_words(TIGER) - {"chances", "points"}


@pytest.mark.parametrize("game", [CHEESE, TIGER])
def test_every_reason_is_written_in_each_language(game):
    english, persian = (TEMPLATES.macros(language(code), f"games/{game}/coach.html").why for code in ("en", "fa"))
    for advice in (Advice("", reason, (40,)) for reason in reasons_in_words(game)):
        assert english(advice).strip().endswith(".")
        assert not re.search("[A-Za-z0-9]", persian(advice))
