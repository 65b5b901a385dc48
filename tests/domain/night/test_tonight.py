"""A night begins, is over once and for all, and may have an encore."""

import pytest

from app.domain import commands as c
from app.domain.errors import Refusal
from app.domain.group import handover, leaving
from app.domain.night.tonight import as_of
from app.domain.views.screens import screen_of
from scripts.harness.api import TIGER
from tests.domain.night.test_rounds import Evening

HOUR = 3_600_000
DAY = 24 * HOUR


class Friends(Evening):
    def __init__(self, people):
        super().__init__(people)
        self.now = 1_800_000_000_000

    @property
    def nights(self):
        return as_of(self.group, self.now).nights

    @property
    def shown(self):
        return self.view(0).group

    def duel(self, winner, loser, **settings):
        self.do(0, c.OpenTable(game=TIGER, members=[winner, loser], settings={"turn_seconds": 0, **settings}))
        code = self.party.table_of(winner).code
        self.do(0, c.Start(), code=code)
        self.later(60_000).do(loser - 1, c.Resign(match=1), code=code)
        self.do(0, c.CloseTable(table=code))
        return self

    def round_won_by(self, *best_first):
        for code in self.night.running:
            loser = max(self.party.lineup(code), key=best_first.index)
            self.later(60_000).do(loser - 1, c.Resign(match=1), code=code)
        return self

    def later(self, milliseconds):
        self.now += milliseconds
        return self


def test_with_no_programme_two_wins_in_two_beat_two_wins_in_six():
    friends = Friends(4)
    for pair in [(1, 2), (1, 3), (2, 3), (2, 3), (3, 2), (3, 2), (4, 2), (3, 4)]:
        friends.duel(*pair)
    assert [(one.person.member, one.place, one.points) for one in friends.shown.tonight][:2] == [(1, 1, 100), (3, 2, 0)]


def test_it_is_over_after_six_silent_hours_and_the_next_match_begins_another():
    friends = Friends(2).duel(1, 2).later(6 * HOUR - 1)
    assert (friends.nights[0].is_over, friends.shown.last_champions) == (False, ())
    assert friends.later(1).nights[0].champions == (1,)
    assert screen_of(friends.view(1)) == "home"
    assert [(one.number, one.champions) for one in friends.duel(2, 1).nights] == [(1, (1,)), (2, ())]


def test_a_programme_that_is_called_off_before_its_first_round_leaves_the_evening_as_it_was():
    friends = Friends(3).duel(1, 2).duel(1, 3).begin("cc", introduce=True)
    friends.do(0, c.EndNight())
    assert (friends.night, friends.nights[0].is_over, friends.shown.tonight[0].points) == (None, False, 100)
    friends.do(0, c.EndNight())
    assert friends.nights[0].champions == (1,)


def test_a_leader_who_is_removed_and_then_erases_themselves_is_not_crowned():
    friends = Friends(3).duel(2, 1).duel(2, 3).duel(1, 3)
    friends.do(0, c.Kick(member=2))
    holder = next(who for who, grant in friends.group.grants.items() if grant.member == 2)
    friends.apply(leaving.forget(friends.party, friends.context, holder))
    friends.do(0, c.EndNight())
    assert friends.nights[0].champions == (1,)


def test_whoever_only_lost_to_a_bot_in_a_programme_is_no_champion():
    friends = Friends(1).begin("t")
    friends.do(0, c.Resign(match=1), code=friends.night.running[0])
    assert (friends.nights[0].is_over, friends.nights[0].champions) == (True, ())


def test_a_slow_match_belongs_to_no_night():
    friends = Friends(2).duel(1, 2, turn_seconds=86400)
    assert (friends.nights, friends.shown.tonight) == ((), ())
    with pytest.raises(Refusal, match="not_finished"):
        friends.do(0, c.EndNight())


def test_a_night_in_which_no_match_ended_is_forgotten():
    friends = Friends(2)
    friends.do(0, c.Configure(game=TIGER))
    friends.do(0, c.Start())
    friends.later(DAY).do(1, c.Resign(match=1))
    assert [(one.number, one.matches, one.began_at) for one in friends.nights] == [(1, 1, friends.now)]


def test_nobody_is_champion_in_the_first_break():
    friends = Friends(2).begin("tt").round_won_by(1, 2)
    assert (friends.shown.last_champions, friends.shown.podium) == ((), None)


@pytest.mark.parametrize("has_programme", [True, False])
def test_an_encore_has_its_own_podium_and_takes_nobodys_title(has_programme):
    friends = Friends(2).begin("t").round_won_by(1, 2)
    before = friends.shown.podium
    for _ in range(2):
        friends.later(HOUR)
        friends.begin("t").round_won_by(2, 1) if has_programme else friends.duel(2, 1).do(0, c.EndNight())
    podium, (night,) = friends.shown.podium, friends.nights
    assert (podium.is_encore, podium.champions, podium.standings[0].person.member) == (True, (), 2)
    assert (night.champions, night.matches, night.encore_matches) == ((1,), 1, 2)
    last = friends.later(DAY).shown.last_night
    assert (last.standings, last.honours) == (before.standings, before.honours)
    assert friends.later(DAY).duel(2, 1).nights[-1].number == 2


def test_someone_who_was_removed_before_the_end_is_not_ranked_and_one_who_went_home_is():
    friends = Friends(4).begin("tt").round_won_by(2, 3, 4, 1)
    leader, other = (one.person.member for one in friends.shown.tonight if one.place == 1)
    friends.do(0, c.Kick(member=leader))
    assert leader not in friends.standings
    friends.do(other - 1, c.Leave())
    friends.do(0, c.EndNight())
    podium = friends.shown.podium
    assert [one.member for one in podium.champions] == [other]
    assert leader not in [one.person.member for one in podium.everyone]


@pytest.mark.parametrize("is_ended_by_host", [True, False])
def test_a_removal_after_the_end_changes_no_podium(is_ended_by_host):
    friends = Friends(2).duel(2, 1)
    friends.do(0, c.EndNight()) if is_ended_by_host else friends.later(7 * HOUR)
    friends.do(0, c.Kick(member=2))
    assert friends.nights[0].champions == (2,)


def test_a_final_podium_follows_a_merge_and_an_erasure():
    friends = Friends(4).duel(4, 1).duel(2, 3).duel(4, 1)
    friends.do(0, c.EndNight())
    friends.apply(handover.merge(friends.party, 4, 3, friends.now))
    assert [(one.person.member, one.place) for one in friends.shown.podium.standings] == [(3, 1), (2, 2), (1, 4)]
    friends.do(2, c.Leave(erase=True))
    assert [(one.member, one.name) for one in friends.shown.podium.champions] == [(3, "")]


def test_with_no_more_people_left_than_seats_there_is_no_final():
    evening = Evening(5).begin("cc", "c").play_round()
    assert evening.view(0).group.programme.rounds == 3
    evening.do(4, c.Leave())
    assert evening.view(0).group.programme.rounds == 2
    assert evening.ring().play_round().night.is_over


def test_someone_who_dozes_off_after_one_move_sits_out_until_they_tap():
    evening = Evening(4).begin("ttt")
    table = evening.party.table_of(2)
    while not any(table.match.players[made.seat].member == 2 for made in table.match.moves):
        seat = table.match.awaited[0]
        move = c.MakeMove(match=1, turn=table.match.turn, move="place 1 red")
        evening.do(table.match.players[seat].member - 1, move, code=table.code)
        table = evening.party.tables[table.code]
    assert evening.play_round(asleep=[2]).ring().dealt == [1, 3, 4]
    evening.do(1, c.Sit())
    assert evening.play_round().ring().dealt == [1, 2, 3, 4]


def test_the_host_can_make_this_round_the_last():
    evening = Evening(6).begin("ccc", "c")
    evening.do(0, c.EndNight(after_round=True))
    assert (evening.view(0).group.programme.rounds, evening.night.status) == (1, "playing")
    assert evening.play_round().night.is_over


def test_an_old_notice_does_not_stand_above_the_podium():
    friends = Friends(2)
    friends.do(0, c.Configure(settings={"deck": "even"}))
    assert friends.view(0).table.news
    assert friends.begin("t").round_won_by(1, 2).view(0).table.news is None


def test_a_break_ends_early_once_all_who_are_here_are_ready_and_nothing_lengthens_it():
    evening = Evening(4)
    evening.do(1, c.BringGuest(name="Nana"))
    evening.joined += 1
    with pytest.raises(Refusal, match="stale"):
        evening.do(0, c.Ready())
    evening.begin("ccc", break_seconds=600)
    with pytest.raises(Refusal, match="stale"):
        evening.do(0, c.Ready())
    evening.play_round().online = (0, 1, 2)
    for who in (0, 1, 2):
        assert evening.night.next_at == evening.now + 600_000
        evening.do(who, c.Ready())
    due = evening.night.next_at
    assert due <= evening.now + 3000
    evening.now += 1000
    evening.online += (evening.join("Late", "seat_or_watch"),)
    assert evening.night.next_at == due
    evening.ring().play_round()
    assert evening.night.next_at == evening.now + 600_000


def test_a_night_can_begin_by_showing_its_game_to_those_who_are_new_to_it():
    friends = Friends(3).duel(1, 2).begin("tt", introduce=True)
    assert (friends.night.round, friends.night.status, set(friends.group.ready)) == (0, "break", {1, 2})
    friends.do(2, c.Ready())
    assert friends.night.next_at <= friends.now + 3000
    assert friends.ring().dealt == [1, 2, 3]
    assert Friends(2).duel(1, 2).begin("t", introduce=True).night.round == 1


@pytest.mark.parametrize("round_minutes", [1, 4, 11, 25])
@pytest.mark.parametrize("minutes", [30, 120, 240])
@pytest.mark.parametrize("final", [None, "t"])
def test_a_night_lasts_about_as_long_as_was_asked_however_long_its_rounds_take(minutes, round_minutes, final):
    friends = Friends(4).begin("t", final, minutes=minutes)
    began, one_round = friends.now, round_minutes * 60_000 + 30_000
    assert friends.night.ends_at == began + minutes * 60_000
    while not friends.night.is_over:
        friends.later(round_minutes * 60_000)
        for code in friends.night.running:
            friends.do(friends.party.lineup(code)[0] - 1, c.Resign(match=1), code=code)
        friends.night.is_over or friends.ring()
    assert friends.night.is_at_final == bool(final)
    assert friends.shown.programme.rounds == friends.night.round <= 60
    if 1 + bool(final) < friends.night.round < 60:
        assert abs(friends.now - friends.night.ends_at) <= one_round / 2
    else:
        assert (friends.now < friends.night.ends_at) == (friends.night.round == 60) or round_minutes == 25


def test_a_pause_does_not_move_the_end_and_the_games_come_round_in_turn():
    friends = Friends(2).begin("tc", minutes=60)
    games = []
    for _ in range(3):
        games.append(friends.party.tables[friends.night.running[0]].game.id)
        friends.round_won_by(1, 2).do(0, c.PauseNight())
        friends.later(25 * 60_000).do(0, c.ResumeNight())
        friends.night.is_over or friends.ring()
    assert (games[0] == games[2] != games[1], friends.night.is_over) == (True, True)


@pytest.mark.parametrize("minutes", [0, 9, 241])
def test_a_length_that_cannot_be_is_refused(minutes):
    with pytest.raises(Refusal, match="invalid"):
        Evening(2).begin("t", minutes=minutes)
