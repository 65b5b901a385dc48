from dataclasses import replace

from app.domain.games.contract import Award, Result
from app.domain.group.standings import Finished, Rivalry, Title, Totals
from app.domain.match.occupant import Occupant
from app.domain.match.placing import points_for
from app.domain.night.evening import NO_EVENING, evening_of
from app.web.render.dates import start_of_month, written
from app.web.render.languages import language

HOUR = 3_600_000
SARA, ALI, BOT = Occupant(1, "Sara", 0, None), Occupant(2, "Ali", 1, None), Occupant(3, "Moosh", 0, "easy")


def match(winner, at=0, awards=()):
    result, places = Result((winner,), (0, 0, 0)), tuple(1 if seat == winner else 2 for seat in range(3))
    told = ("cheese-thief", result, awards, (), places, points_for(places), None)
    return Finished(*told, room="1", match=1, finished_at=at, seats=(SARA, ALI, BOT))


def test_a_night_runs_until_six_hours_pass_with_no_match():
    matches = [match(0, hours * HOUR) for hours in (30, 25, 20, 13)]
    tonight = evening_of(matches, 35 * HOUR)
    assert (tonight.first_match_at, tonight.last_match_at) == (20 * HOUR, 30 * HOUR)
    assert (len(tonight.standings[0].scores), evening_of(matches, 37 * HOUR)) == (3, NO_EVENING)


def test_head_to_head_and_titles_leave_bots_out():
    liars = (Award("liar", (1, 2), 3),), (Award("liar", (0,), 4),), (Award("liar", (1,), 2),)
    totals = Totals().add([match(0, 0, liars[0]), match(0, 0, liars[1]), match(1, 0, liars[2]), match(2)])
    assert totals.rivalries(1) == (Rivalry(ALI, met=4, won=2, lost=1),)
    assert totals.renamed({2: replace(ALI, name="Alireza")}).titles() == (
        Title("cheese-thief", "liar", replace(ALI, name="Alireza"), 5),
    )


def test_a_persian_page_has_jalali_dates_and_months():
    nowruz = 1_774_080_000_000
    assert written(nowruz, language("fa")) == "۱ فروردین ۱۴۰۵، ۰۸:۰۰ UTC"
    assert start_of_month(nowruz + 240 * HOUR, language("fa")) == nowruz - 11.5 * HOUR
    assert start_of_month(nowruz, language("en")) == nowruz - (20 * 24 + 8) * HOUR
