"""A planned night: which play belongs to it, who comes, and when it is held again."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from app.domain import commands as c
from app.domain.errors import Refusal
from app.domain.views.screens import screen_of
from tests.domain.night.test_tonight import DAY, HOUR, Friends

BERLIN = "Europe/Berlin"


def in_berlin(month, day):
    return int(datetime(2027, month, day, 20, tzinfo=ZoneInfo(BERLIN)).timestamp() * 1000)


DATE = in_berlin(3, 5)


def invited(people=2, **fields):
    friends = Friends(people)
    friends.do(0, c.Describe(next_night=DATE, zone=BERLIN, **fields))
    return friends


def at(friends, moment):
    friends.now = moment
    return friends


def test_a_night_that_starts_early_is_that_night():
    friends = at(invited(), DATE - 80 * 60_000)
    assert friends.shown.is_night_ahead
    assert not friends.begin("t").shown.is_night_ahead
    assert friends.round_won_by(1, 2).shown.coming_date is None
    assert friends.shown.next_month == in_berlin(4, 2)


@pytest.mark.parametrize(("hours", "counts"), [(-9, False), (-3.1, False), (-3, True), (11.9, True), (12.1, False)])
def test_play_counts_for_the_date_from_three_hours_before_until_twelve_after(hours, counts):
    friends = at(invited(), DATE + int(hours * HOUR)).duel(1, 2)
    assert (friends.nights[0].planned_for == DATE) == counts


def test_a_game_in_the_afternoon_leaves_the_plan_alone_and_the_evening_is_no_encore():
    friends = at(invited(), DATE - 4 * HOUR).duel(1, 2)
    friends.do(0, c.EndNight())
    assert friends.shown.coming_date == DATE
    at(friends, DATE).duel(2, 1).do(0, c.EndNight())
    assert [one.champions for one in friends.nights] == [(1,), (2,)]


@pytest.mark.parametrize("is_ended_by_host", [True, False])
def test_a_repeated_night_keeps_its_hour_across_a_change_of_the_clocks_and_asks_afresh(is_ended_by_host):
    friends = invited(every_weeks=4)
    friends.do(1, c.Rsvp(answer="yes"))
    at(friends, DATE).duel(1, 2)
    assert friends.shown.description.next_night == DATE
    friends.do(0, c.EndNight()) if is_ended_by_host else friends.later(6 * HOUR)
    assert (friends.shown.coming_date, friends.shown.rsvps) == (in_berlin(4, 2), ())
    assert in_berlin(4, 2) - DATE == 28 * DAY - HOUR


def test_it_stops_after_three_dates_in_a_row_with_no_match():
    friends = invited(every_weeks=1)
    assert at(friends, DATE + DAY - 1).shown.description.next_night == DATE
    assert at(friends, in_berlin(3, 12) + DAY).shown.coming_date == in_berlin(3, 19)
    at(friends, in_berlin(3, 19)).duel(1, 2)
    assert at(friends, in_berlin(4, 9)).shown.coming_date == in_berlin(4, 9)
    description = friends.later(DAY).shown.description
    assert (description.next_night, description.every_weeks) == (None, None)


def test_a_date_that_is_long_past_cannot_be_made_to_repeat():
    friends = at(invited(), DATE + 10 * DAY)
    with pytest.raises(Refusal) as refused:
        friends.do(0, c.Describe(every_weeks=1))
    assert refused.value.cause == "past_night"
    friends.do(0, c.Describe(every_weeks=2))
    assert friends.shown.coming_date == in_berlin(3, 19)


def test_whoever_cannot_come_has_no_seat_until_that_no_longer_holds():
    friends = invited(3, every_weeks=1)
    friends.do(1, c.BringGuest(name="Nana"))
    for answer, seated in (("no", {1, 3}), ("maybe", {1, 2, 3, 4}), ("no", {1, 3})):
        friends.do(1, c.Rsvp(answer=answer))
        assert set(friends.group.places) == seated
    assert at(friends, DATE).begin("tt").dealt == [1, 3]
    friends.do(2, c.Rsvp(answer="no"))
    assert friends.round_won_by(1, 3).ring().dealt == [1, 3]
    friends.round_won_by(1, 3).ring()
    assert {one.member for one in friends.shown.willing} == {1, 3}
    assert {one.member for one in friends.later(DAY).shown.willing} == {1, 2, 3, 4}


def test_the_link_opens_on_the_home_between_nights_and_on_the_lobby_when_it_is_time():
    friends, screens = invited(), []
    for moment in (DATE - 2 * HOUR, DATE - HOUR):
        screens.append(screen_of(at(friends, moment).view(1)))
    at(friends, DATE).begin("t").round_won_by(1, 2).ring()
    for moment in (DATE + HOUR, DATE + DAY, DATE + 30 * DAY):
        screens.append(screen_of(at(friends, moment).view(1)))
    friends.do(0, c.OpenDoors())
    screens += [screen_of(friends.view(1)), screen_of(friends.later(HOUR).view(1))]
    assert screens == ["home", "lobby", "podium", "home", "home", "lobby", "home"]
    assert set(friends.group.places) == {1, 2}


@pytest.mark.parametrize("fields", [{"zone": "Mars/Olympus"}, {"zone": "../UTC"}, {"zone": ""}, {"every_weeks": 3}])
def test_a_zone_or_a_repeat_that_cannot_be_is_refused(fields):
    with pytest.raises(Refusal, match="invalid"):
        Friends(1).do(0, c.Describe(**fields))


def test_a_zone_is_taken_in_any_letter_case_and_null_is_tehran():
    friends = Friends(1)
    for typed, zone in ((" europe/BERLIN ", BERLIN), (None, "Asia/Tehran")):
        friends.do(0, c.Describe(zone=typed))
        assert friends.group.description.zone == zone
