from dataclasses import replace

from app.domain.games.contract import Result
from app.domain.group.honours import Honour
from app.domain.group.standings import Finished, Rivalry, Totals
from app.domain.match.occupant import Occupant
from app.domain.match.placing import points_for
from app.web.render.dates import start_of_month, written
from app.web.render.languages import language

HOUR = 3_600_000
SARA, ALI, BOT = Occupant(1, "Sara", 0, None), Occupant(2, "Ali", 1, None), Occupant(3, "Moosh", 0, "easy")


def match(winner, liar=(0, 0, 0)):
    result, places = Result((winner,), (0, 0, 0)), tuple(1 if seat == winner else 2 for seat in range(3))
    told = ("cheese-thief", result, {"liar": liar}, (), places, points_for(places), None)
    return Finished(*told, room="1", match=1, finished_at=0, seats=(SARA, ALI, BOT))


def test_head_to_head_and_honours_leave_bots_out_and_an_honour_counts_every_match():
    totals = Totals().add([match(0, (2, 3, 9)), match(0, (2, 3, 0)), match(1, (4, 0, 0)), match(2)])
    assert totals.rivalries(1) == (Rivalry(ALI, met=4, won=2, lost=1),)
    assert totals.honours() == (Honour("cheese-thief", "liar", (SARA,), 8),)
    level = totals.add([match(0, (0, 2, 0))]).renamed({2: (renamed := replace(ALI, name="Alireza"))})
    assert level.honours() == (Honour("cheese-thief", "liar", (SARA, renamed), 8),)


def test_a_persian_page_has_jalali_dates_and_months():
    nowruz = 1_774_080_000_000
    assert written(nowruz, language("fa")) == "۱ فروردین ۱۴۰۵، ۰۸:۰۰ UTC"
    assert start_of_month(nowruz + 240 * HOUR, language("fa")) == nowruz - 11.5 * HOUR
    assert start_of_month(nowruz, language("en")) == nowruz - (20 * 24 + 8) * HOUR
