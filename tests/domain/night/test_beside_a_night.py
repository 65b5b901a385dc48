"""Where a night meets slow matches, guests, and people who come, go or turn out to be one."""

from dataclasses import replace

import pytest

from app.domain import commands as c
from app.domain.group import handover
from app.domain.talk.chat import said
from app.domain.views.activity import Activity, table_summary
from app.domain.views.builder import ViewBuilder
from app.domain.views.screens import screen_of, tv_screen_of
from scripts.harness.api import TIGER
from tests.domain.night.test_rounds import Evening
from tests.support.games import key

SLOW = {"turn_seconds": 86400}


def screens(evening, *readers):
    """Each reader's, and last the TV's."""
    tables = tuple(table_summary(evening.party, table) for table in evening.party.side_tables)
    views = evening.views(tables=tables)
    own = [screen_of(views.view_for(key(who))) for who in readers]
    return [*own, tv_screen_of(views.view_for(None, on_tv=True))]


def with_a_slow_main_table(people):
    evening = Evening(people)
    evening.do(0, c.Configure(game=TIGER, settings=SLOW))
    evening.do(0, c.Start())
    return evening


def test_a_second_name_that_is_merged_as_its_match_ends_lets_it_end_and_keeps_its_points():
    evening = Evening(3)
    evening.do(1, c.Stand())
    evening.begin("cc")
    evening.do(1, c.AnswerClaim(claim=evening.claim(2, 2), approve=True))
    assert 3 in evening.group.members
    points = dict(zip(evening.play_round().night.scored[0].members, evening.night.scored[0].points, strict=True))
    assert {member: one.points for member, one in evening.standings.items()} == points
    assert evening.ring().dealt == [1, 2]


def test_two_who_are_merged_have_one_guessing_score_one_answer_and_one_past():
    evening = Evening(4)
    evening.do(0, c.Describe(next_night=2_000_000_000_000))
    evening.do(3, c.Rsvp(answer="yes"))
    evening.begin("tt").play_round().do(3, c.Stand())
    evening.apply(evening.party.with_programme(replace(evening.night, guesses={3: (1, 2), 4: (3, 4)})))
    evening.apply(handover.merge(evening.party, 4, 3, evening.now))
    assert (evening.night.guesses, evening.night.out, evening.group.rsvps) == ({3: (4, 6)}, {3}, {3: "yes"})
    assert sorted(sum(evening.group.deals[0].tables, ())) == [1, 2, 3, 3]
    evening.do(2, c.Leave(erase=True))
    assert evening.group.rsvps == {}


def test_a_merge_that_leaves_too_few_for_the_final_ends_the_night_in_its_break():
    evening = Evening(3).begin("c", "t").play_round()
    assert evening.night.status == "break"
    evening.apply(handover.merge(evening.party, 3, 2, evening.now))
    assert (evening.night.status, evening.view(0).group.programme.rounds) == ("over", 1)


def test_a_merge_that_waited_for_the_last_round_and_leaves_too_few_for_the_final_ends_the_night_with_it():
    evening = Evening(3).begin("c", "t")
    evening.do(1, c.AnswerClaim(claim=evening.claim(2, 2), approve=True))
    assert (3 in evening.group.members, evening.view(0).group.programme.rounds) == (True, 2)
    assert (evening.play_round().night.status, evening.view(0).group.programme.rounds) == ("over", 1)


@pytest.mark.parametrize("going", [c.Leave(), c.Leave(erase=True), c.Kick(member=1)], ids=str)
def test_a_night_goes_on_when_its_host_goes_in_mid_round(going):
    evening = Evening(4).begin("tt")
    evening.do(0, going)
    assert evening.play_round().ring().dealt == [2, 3, 4]
    assert evening.play_round().night.is_over
    ranked = evening.standings.get(1)
    assert (ranked and ranked.person.name) == {c.Leave(): "Sara", c.Leave(erase=True): ""}.get(going, "Sara")


def test_an_acting_host_runs_a_night_and_the_winner_staying_keeps_nobody_out_of_it():
    evening = Evening(9)
    evening.do(0, c.SetOptions(winner_stays=True))
    evening.do(0, c.Start())
    evening.finish().online = tuple(range(1, 9))
    evening.do(1, c.MakeHost(member=2))
    evening.do(1, c.StartNight(rounds=[c.Round(game=TIGER)] * 2))
    assert evening.dealt == list(range(2, 10))
    evening.play_round().do(1, c.EndNight())
    assert evening.night.is_over


def test_a_slow_main_table_gets_nobody_dealt_who_is_away():
    evening = Evening(4)
    evening.do(0, c.Configure(settings=SLOW))
    evening.online = (0, 1)
    assert evening.begin("cc").dealt == [1, 2]
    assert evening.play_round().ring().dealt == [1, 2]


def test_someone_far_away_is_not_dealt_in_because_their_slow_match_has_ended():
    evening = Evening(4)
    evening.do(0, c.OpenTable(game=TIGER, members=[3, 4], settings=SLOW))
    evening.do(0, c.Start(), code=(slow := evening.party.table_of(3).code))
    evening.online = (0, 1, 2)
    evening.begin("cc").do(2, c.Resign(match=1), code=slow)
    evening.play_round().ring()
    assert [sorted(evening.party.lineup(code)) for code in evening.night.running] == [[1, 2, 3]]


def test_the_podium_stands_beside_a_slow_match_at_the_main_table_whose_players_keep_their_table():
    evening = with_a_slow_main_table(4).begin("c").play_round().ring()
    assert screens(evening, 0, 2) == ["table", "podium", "podium"]


def test_the_podium_waits_for_no_unused_table_and_gives_way_to_tables_that_are_dealt_afterwards():
    evening = Evening(4).begin("c")
    evening.do(0, c.OpenTable(game=TIGER, members=[]))
    assert screens(evening.play_round().ring(), 0) == ["podium", "podium"]
    for command in (c.Split(), c.StartTables()):
        evening.do(0, command)
        assert screens(evening, 0) == ["hall", "show"]


def test_the_party_chat_reaches_side_tables_during_a_match_at_the_main_one_but_not_its_players():
    evening = with_a_slow_main_table(4).begin("c")
    line = said(evening.party, evening.room, evening.action(2).actor, c.Chat(text="Tea?"))
    views = ViewBuilder(evening.party, evening.night.running[0], Activity(party_chat=(line,)))
    assert [views.view_for(key(who)).me.party_chat for who in (3, 0, None)] == [(line,), (), ()]


def test_a_phone_that_dozed_comes_back_with_its_guests():
    evening = Evening(2)
    evening.do(1, c.BringGuest(name="Nana"))
    assert evening.begin("ccc").play_round(asleep=[2, 3]).ring().dealt == [1]
    evening.do(1, c.Sit())
    assert evening.play_round().ring().dealt == [1, 2, 3]
