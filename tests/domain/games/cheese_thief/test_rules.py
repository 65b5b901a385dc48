import pytest

from app.domain.games.cheese_thief.game import GAME
from app.domain.games.cheese_thief.rounds import Deck
from app.domain.games.contract import Result
from app.domain.match.chance import SeededChance
from tests.support.games import seed


class Match:
    """A match in which the test says which card comes up."""

    def __init__(self, seats=3, first=0, cheese=None, cards=None, **rules):
        self.chance = SeededChance(seed(1))
        state = GAME.start(seats, {**GAME.defaults, **rules}, self.chance)
        held = cheese or [1] * seats
        players = tuple(p._replace(cheese=held[at], mouse=seats - at) for at, p in enumerate(state.players))
        deck = ("cheese",) * cards[0] + ("cat",) * cards[1] if cards else state.deck
        awaited = (first,) if state.phase == "tip" else state.awaited
        self.state = state._replace(players=players, deck=deck, informer=first, awaited=awaited)

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def move(self, seat, move):
        assert move in GAME.legal(self.view(seat))
        self.state = GAME.apply(self.state, seat, move, self.chance)

    def draw(self, card):
        rest = list(self.state.deck)
        rest.remove(card)
        self.state = self.state._replace(deck=(card, *rest))

    def round(self, card, thieves=(), tip="cheese"):
        self.draw(card)
        if self.state.phase == "tip":
            self.move(self.state.informer, f"tip {tip}")
        for seat in self.state.awaited:
            self.move(seat, "steal" if seat in thieves else "stay")
        return self.view()

    @property
    def cheese(self):
        return [player.cheese if player.playing else "out" for player in self.view().players]

    @property
    def playing(self):
        return [seat for seat, player in enumerate(self.view().players) if player.playing]


def tiebreak(seats=3, **rules):
    """Everyone goes out on the first cat, with seat 0 as its informer."""
    match = Match(seats, cheese=[0] * seats, **rules)
    assert match.round("cat", range(seats)).tiebreak
    return match


def test_the_worked_example():
    match = Match()
    assert match.view().deck == Deck(8, 10)
    for informer, card, tip, thieves, cheese, deck in [
        (0, "cat", "cheese", (1, 2), [1, 0, 0], (10, 9)),
        (1, "cheese", "cheese", (0, 1), [2, 1, 0], (9, 9)),
        (2, "cat", "cheese", (0,), [1, 1, 0], (10, 8)),
        (0, "cat", "cheese", (1, 2), [1, 0, "out"], (11, 7)),
        (1, "cat", "cat", (), [1, 0, "out"], (11, 6)),
        (0, "cat", "cheese", (1,), [1, "out", "out"], (11, 5)),
    ]:
        view = match.round(card, thieves, tip)
        assert GAME.to_json(view)["last"] == {"informer": informer, "card": card, "tip": tip, "thieves": thieves}
        assert (match.cheese, view.deck) == (cheese, Deck(*deck))
    assert (view.phase, view.result) == ("over", Result((0,), (1, 0, 0)))


def test_the_worked_tiebreak():
    match = tiebreak()
    for informer, card, thieves, mistakes, still_in in [
        (1, "cheese", (1,), [1, 0, 1], [0, 1, 2]),
        (2, "cat", (1,), [1, 1, 1], [0, 1, 2]),
        (0, "cheese", (0, 2), [1, 2, 1], [0, 2]),
        (2, "cat", (), [1, 2, 1], [0, 2]),
        (0, "cat", (2,), [1, 2, 2], [0]),
    ]:
        assert match.view().informer == informer
        view = match.round(card, thieves)
        assert ([player.mistakes for player in view.players], match.playing) == (mistakes, still_in)
    assert view.result == Result((0,), (0, 0, 0))


@pytest.mark.parametrize(
    ("deck", "seats", "counts"),
    [("box", 2, (9, 10)), ("box", 6, (5, 10)), ("even", 4, (7, 7)), ("scaled", 4, (5, 10)), ("single", 5, (1, 10))],
)
def test_the_deck_follows_its_house_rule(deck, seats, counts):
    assert Match(seats, deck=deck).view().deck == Deck(*counts)


@pytest.mark.parametrize(
    ("rule", "phase", "sees"), [("peek", "tip", [0]), ("blind", "choose", []), ("open", "choose", [0, 1, 2, None])]
)
def test_who_sees_the_card_and_whether_there_is_a_tip(rule, phase, sees):
    match = Match(informer=rule)
    assert match.view().phase == phase
    assert [seat for seat in (0, 1, 2, None) if match.view(seat).card] == sees
    assert match.round("cat").last.tip == ("cheese" if rule == "peek" else None)


def test_the_table_sees_who_has_chosen_but_not_what():
    match = Match()
    match.move(0, "tip cat")
    match.move(2, "steal")
    assert match.view().decided == (False, False, True)
    assert [match.view(seat).choice for seat in (0, 1, 2, None)] == [None, None, "steal", None]
    assert GAME.legal(match.view(2)) == ()


@pytest.mark.parametrize(
    ("rule", "card", "after"),
    [("risk", "cheese", 1), ("risk", "cat", "out"), ("out", "cheese", "out"), ("out", "cat", "out")],
)
def test_a_thief_without_cheese(rule, card, after):
    match = Match(cheese=[1, 0, 1], empty_paws=rule)
    match.round(card, [1])
    assert match.cheese == [1, after, 1]


def test_a_barred_player_is_not_asked_but_still_informs():
    match = Match(cheese=[1, 0, 1], empty_paws="barred")
    assert match.round("cheese").last.asked == (0, 2)
    assert GAME.legal(match.view(1)) == ("tip cheese", "tip cat")


def test_lost_cheese_can_leave_the_game():
    assert Match(lost_cheese="aside").round("cat", [0, 1]).deck == Deck(8, 9)


def test_cheese_lost_to_the_last_cat_is_handed_out_with_the_rest():
    view = Match(cheese=[1, 3, 1], cards=(1, 1)).round("cat", [0])
    assert view.result == Result((1,), (2, 5, 3))


@pytest.mark.parametrize(("rule", "scores"), [("risk", (5, 3, 4)), ("barred", (5, 0, 4)), ("out", (5, 0, 4))])
def test_when_only_cheese_is_left_everyone_who_may_takes_it(rule, scores):
    view = Match(cheese=[2, 0, 1], cards=(3, 1), empty_paws=rule).round("cat")
    assert (view.result, view.deck, view.ending) == (Result((0,), scores), Deck(0, 0), "most_cheese")


def test_when_only_cats_are_left_they_cost_nothing():
    assert Match(cards=(1, 5)).round("cheese", [2]).result == Result((2,), (1, 1, 2))


def test_a_player_who_is_out_takes_none_of_the_last_cheese():
    assert Match(cheese=[2, 0, 1], cards=(3, 1)).round("cat", [1]).result.scores == (5, 0, 4)


def test_the_last_one_left_wins_before_the_deck_is_turned_over():
    assert Match(2, cheese=[0, 0], cards=(3, 1)).round("cat", [1]).result == Result((0,), (0, 0))


def test_when_nobody_may_steal_the_deck_is_turned_over_and_all_may_steal_in_the_tiebreak():
    match = Match(empty_paws="barred")
    view = match.round("cat", [0, 1, 2])
    assert (view.tiebreak, view.deck, match.cheese) == (True, Deck(8, 10), [0, 0, 0])
    assert match.round("cheese").last.asked == (0, 1, 2)


def test_only_level_leaders_play_the_tiebreak_and_no_cheese_changes_hands():
    match = Match(4, cheese=[2, 1, 2, 2], cards=(1, 2))
    view = match.round("cheese")
    assert (match.playing, view.informer, view.deck) == ([0, 2, 3], 2, Deck(7, 10))
    view = match.round("cat", [0])
    assert ([player.cheese for player in view.players], view.deck) == ([2, 1, 2, 2], Deck(7, 9))


def test_those_who_went_out_earlier_are_not_in_the_tiebreak():
    match = Match(cheese=[0, 0, 0])
    match.round("cat", [1])
    match.round("cat", [0, 2])
    assert (match.view().tiebreak, match.playing) == (True, [0, 2])


def test_a_tiebreak_that_runs_out_of_doubt_ends_in_mid_lap_on_the_fewest_mistakes():
    view = tiebreak(deck="single").round("cheese", [0])
    assert (view.result.winners, view.ending) == ((0,), "fewest_mistakes")


def test_the_lowest_mouse_card_among_the_fewest_mistakes_settles_it():
    view = tiebreak(deck="single").round("cheese", [0, 1])
    assert [player.mouse for player in view.players] == [3, 2, 1]
    assert (view.result.winners, view.ending) == ((1,), "lowest_mouse")


def test_a_player_who_is_out_knows_only_their_mouse_card_more_than_a_spectator():
    match = Match(cheese=[1, 0, 1])
    match.round("cat", [1])
    own, spectators = (GAME.to_json(view) for view in (match.view(1), match.view()))
    assert own["players"][1].pop("mouse") == 2
    assert spectators["players"][1].pop("mouse") is None
    assert own == spectators
