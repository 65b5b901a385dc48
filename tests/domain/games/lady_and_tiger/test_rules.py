import pytest

from app.domain.games.contract import Result
from app.domain.games.lady_and_tiger.game import GAME
from app.domain.games.lady_and_tiger.rules import Row
from app.domain.games.lady_and_tiger.scoring import score_row
from app.domain.games.lady_and_tiger.view import COLOURS, Piece
from app.domain.match.chance import SeededChance
from app.web.render.languages import language
from tests.secrecy.exits import TEMPLATES
from tests.support.games import seed

COLOUR = {colour[0].upper(): colour for colour in COLOURS}


def pieces(text):
    return tuple(Piece(int(seat), COLOUR[letter]) for letter, seat in text.split())


class Match:
    """Rows are red, blue and yellow, and seat 0 starts."""

    def __init__(self, goals=("green", "yellow"), cards=COLOURS[:3], **rules):
        self.chance = SeededChance(seed(1))
        state = GAME.start(2, {**GAME.defaults, **rules}, self.chance)
        self.state = state._replace(rows=tuple(map(Row, cards)), goals=goals, to_move=0, pile=("green", "red", "blue"))

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    @property
    def legal(self):
        return GAME.legal(self.view(self.state.to_move))

    def play(self, text):
        """`1R` is a red piece on row 1, and `!` is a reveal."""
        for word in text.split():
            move = "reveal" if word == "!" else f"place {word[0]} {COLOUR[word[1]]}"
            assert move in self.legal
            self.state = GAME.apply(self.state, self.state.to_move, move, self.chance)
        return self.view()


@pytest.mark.parametrize(
    ("card", "row", "patterns", "bluffs"),
    [
        ("red", "R0 R1 R0 B1 R1 Y0", (3, 0), (1, 1)),
        ("red", "R0 R0 R1 R1 B0 G1", (3, 3), (1, 1)),
        ("blue", "B0 B1 Y1 Y1 B0 B1", (2, 3), (0, 2)),
        ("green", "Y0 Y1 Y1 R0 R0 R1", (3, 3), (3, 3)),
        ("yellow", "Y0 R1 Y1 B0 Y0 G1", (0, 0), (1, 2)),
    ],
)
def test_the_worked_rows(card, row, patterns, bluffs):
    scored = score_row(1, 1, card, pieces(row), "majority")
    assert (scored.patterns, scored.bluffs) == (patterns, bluffs)


def test_shared_patterns_go_to_each_player_with_a_piece_in_them():
    assert score_row(1, 1, "red", pieces("R0 R1 R0 B1 B1 Y0"), "shared").patterns == (3, 4)


def test_set_up():
    starters = set()
    for number in range(40):
        state = GAME.start(2, GAME.defaults, SeededChance(seed(number)))
        cards = [row.card for row in state.rows] + list(state.pile)
        assert sorted(map(cards.count, COLOURS)) == [1, 1, 2, 2]
        assert len(set(state.goals)) == 2
        assert state.hands == ((2, 2, 2, 2),) * 2
        starters.add(state.to_move)
    assert starters == {0, 1}


def test_only_its_owner_sees_a_piece():
    match = Match()
    match.play("2G")
    seen = [GAME.to_json(match.view(seat))["rows"][1]["pieces"] for seat in (0, 1, None)]
    assert seen == [[{"seat": 0, "colour": colour}] for colour in ("green", None, None)]


def test_a_full_row_is_scored_bluffs_leave_and_the_rest_go_back():
    match = Match()
    view = match.play("1R 1R 1R 1B 1Y 1R")
    assert [player.score for player in view.players] == [2, -1]
    assert [match.view(seat).hand for seat in (0, 1)] == [(2, 2, 1, 2), (2, 1, 2, 2)]
    assert (view.rows[0].card, view.rows[0].pieces, view.to_move) == ("green", (), 0)


def test_the_discards_with_the_newest_are_shuffled_when_no_card_is_left_to_draw():
    match = Match()
    match.state = match.state._replace(pile=(), discards=("green", "green", "blue"))
    view = match.play("1R 1R 1R 1B 1Y 1R")
    assert sorted([view.rows[0].card, *match.state.pile]) == ["blue", "green", "green", "red"]
    assert match.state.discards == ()


def test_a_goal_is_revealed_once_and_shows_to_all():
    match = Match()
    view = match.play("! 1R")
    assert [player.goal for player in view.players] == ["green", None]
    assert "reveal" not in match.legal


def test_after_row_holds_a_reveal_back_until_a_row_is_scored():
    match = Match(reveal="after_row")
    match.play("1R 1R 1R 1B 1Y")
    assert "reveal" not in match.legal
    match.play("1R")
    assert "reveal" in match.legal


def test_forced_allows_only_pieces_that_fit_while_you_hold_one():
    match = Match(cards=("red", "red", "blue"), bluffing="forced")
    assert match.legal == ("place 1 red", "place 2 red", "place 3 blue", "reveal")
    match.play("1R 1R 2R 2R 3B 3B 3B 3B")
    assert set(match.legal) == {f"place {row} {colour}" for row in "123" for colour in ("yellow", "green")} | {"reveal"}


def test_a_goal_needs_strictly_more_pieces_counting_the_board():
    view = Match(goals=("blue", "green")).play("1R 1R 1R 1B 1Y 1R 3B 2R 3B ! !")
    assert [player.goal_met for player in view.players] == [True, False]
    assert view.result == Result((0,), (5, -1))
    assert [player.score for player in view.players] == [2, -1]


def test_the_match_ends_when_the_mover_has_no_piece_and_open_rows_and_hidden_goals_score_nothing():
    match = Match(goals=("blue", "yellow"))
    view = match.play("1R 1R 1R 1B 1Y 1R  1R 1R 1R 1R 1B 2B 2B 2Y 2Y 2Y 3G 3G 3G")
    assert view.result is None
    view = match.play("3G")
    assert (view.result, view.to_move) == (Result((0,), (2, -1)), None)
    assert all(piece.colour for row in view.rows for piece in row.pieces)
    assert [player.goal for player in view.players] == ["blue", "yellow"]


@pytest.mark.parametrize(
    ("ties", "moves", "winners"),
    [
        ("draw", "! !", (0, 1)),
        ("first_reveal", "! !", (0,)),
        ("first_reveal", "1R ! !", (1,)),
        ("boldest", "! !", (0, 1)),
        ("boldest", "1R 1B ! !", (1,)),
        ("boldest", "1G 1B 2R 2B ! !", (0,)),
        ("boldest", "1G 1B ! !", (0, 1)),
    ],
)
def test_level_totals(ties, moves, winners):
    result = Match(ties=ties).play(moves).result
    assert result == Result(winners, (0, 0))


def test_level_totals_with_no_reveal_are_a_draw_even_under_first_reveal():
    match = Match(ties="first_reveal")
    match.state = match.state._replace(hands=((1, 0, 0, 0), (1, 0, 0, 0)))
    assert match.play("1R 2R").result == Result((0, 1), (0, 0))


def test_the_boldest_wins_only_a_tie_and_the_result_says_why():
    view = Match(ties="boldest").play("1G 1B 2R 2B ! !")
    told = TEMPLATES.macros(language("en"), f"games/{GAME.id}/ending.html").reason(view, ())
    assert "the boldest wins. Bluffs in the rows that never filled: 2 to 1." in told
    view = Match(ties="boldest", goals=("blue", "yellow")).play("1R 1R 1R 1B 1Y 1R 2B 2G ! !")
    assert (view.boldness, view.result.winners) == ((0, 1), (0,))
