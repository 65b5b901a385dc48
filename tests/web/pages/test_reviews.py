"""Whole reviews of simulated matches, between careless, trusting and good players. STUDY=10 plays ten times as many."""

import os
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.alone.daily import score_of
from app.domain.games.registry import GAMES
from app.domain.match.play import advance, begin
from app.domain.views.course import course_of, positions_of
from app.domain.views.replay import step_of
from app.domain.views.review import decisions_of, review_of
from app.service.coach.coaching import judgings_of
from app.web.render.languages import CODES, language
from scripts.harness.api import CHEESE, TIGER
from scripts.harness.bots.matches import move_of
from tests.secrecy.exits import TEMPLATES, render_page
from tests.support.games import CODE, PureRoom, kit

TIMES = int(os.environ.get("STUDY", "1"))
PLAYERS = ("random", "easy", "normal", "hints")


def played(game, seats, number):
    rng = Random(number)
    table = PureRoom(game.id, seats, number, start=True, **game.presets[rng.choice(["sheet", "lively"])])
    players = [PLAYERS[(number + at) % 4] if at < 2 else rng.choice(PLAYERS) for at in range(seats)]
    while match := table.room.running:
        seat = match.awaited[0]
        move = move_of(game, players[seat], table.seat_view(seat), rng)
        table.do(seat, commands.MakeMove(match=1, turn=match.turn, move=move))
    return table.record(), players


def figure_in(node):
    return int(found[0]) if (found := re.search(r"\d+", node.text())) else 0


def check_review(record, review, players, code):
    def seen_by(one):
        return step_of(CODE, record, one.step, one.made.seat).seen

    end = step_of(CODE, record, len(record.moves), "open").view
    facts = {"end": end, "review": review, "party": CODE, "is_daily": False, "own_seat": 0, "seen_by": seen_by}
    page = LexborHTMLParser(render_page("coach/review.html", code, **facts))
    assert "trials" not in page.text()
    for seat, player in enumerate(players):
        verdicts = [one.verdict for one in review.moves if one.made.seat == seat]
        own, mistakes = page.css_first(f"#seat-{seat}"), verdicts.count("mistake")
        told, cards = own.css_first(".verdict"), own.css("li.mistake")
        assert (figure_in(told) or "One" in told.text()) == mistakes
        assert (len(cards), bool(own.css(".costliest"))) == (min(3, mistakes), mistakes > 3)
        assert all(card.css_first("s").text() != card.css_first(".played b").text() for card in cards)
        assert all(card.css_first(".why").text().strip().endswith(".") for card in cards)
        assert all(3 <= figure_in(line) <= verdicts.count("fine") for line in own.css(".leaning"))
        assert sum(figure_in(line) or 1 for line in own.css(".fine")) == verdicts.count("fine")
        assert (score_of(verdicts) < 100) == bool(own.css(".mistake, .fine"))
        assert (score_of(verdicts) == 100) == (set(verdicts) <= {"best", "toss_up"})
        assert player != "hints" or score_of(verdicts) == 100


def check_turning_points(game, record, code, seen):
    course = course_of(record, {view.turn: game.chances(view) for view in positions_of(record)})
    for seat in set(range(len(record.players))) - set(record.result.winners):
        point = course.turning_point(seat)
        around = (step_of(CODE, record, step, "spectator") for step in (point.step - 1, point.step))
        chart = LexborHTMLParser(
            TEMPLATES.macros(language(code), "replay/chances.html").chances(course, point, *around, "/")
        )
        own = [moment.chances[seat] for moment in course.moments]
        falls = [before - after for before, after in pairwise(own)]
        assert point.before - point.after == max(falls) > 0
        assert point.is_decisive or max(falls) < 0.15
        assert chart.css_first("#turning-points b bdi").text() == record.players[seat].name
        assert chart.css_first("#what-happened").text().strip()
        seen["turned" if point.is_decisive else "slipped away"] += 1


def check_with_other_unseen_cards(game, record, review, rng):
    match, at = begin(record.setup, record.players), rng.choice(review.moves)
    for made in record.moves[: at.step]:
        match = advance(match, made)
    twin = kit(game.id).twin(match.state, at.made.seat, rng)
    assert game.coach.judge(game.view(twin, at.made.seat), at.made.move) == at.judgement


@pytest.mark.parametrize(
    ("name", "seats", "matches"),
    [
        (CHEESE, 2, 4),
        *(pytest.param(CHEESE, seats, 100, marks=pytest.mark.slow) for seats in range(2, 7)),
        pytest.param(TIGER, 2, 12, marks=pytest.mark.slow),
    ],
)
def test_a_review_agrees_with_itself_with_the_score_and_with_any_other_deal(name, seats, matches):
    game, seen = GAMES[name], Counter()
    for number in range(matches * TIMES):
        (record, players), code = played(game, seats, number), CODES[number // 4 % 2]
        review = review_of(record, [game.coach.judge(*one) for one in decisions_of(record)])
        assert judgings_of(record)[-1]() == review.moves[-1].judgement
        check_review(record, review, players, code)
        check_turning_points(game, record, code, seen)
        check_with_other_unseen_cards(game, record, review, Random(number))
        seen.update(one.verdict for one in review.moves)
        seen["habit"] += sum(bool(review.of(seat).habit) for seat in range(seats))
    print(name, seats, dict(seen))
    assert all(seen[kind] for kind in ("best", "toss_up", "fine", "mistake", "turned"))
