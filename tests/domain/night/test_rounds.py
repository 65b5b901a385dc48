"""A night runs itself."""

from collections import Counter

import pytest

from app.domain import commands as c
from app.domain.errors import Code, Refusal
from app.domain.match.clock import Outage
from app.domain.night import rounds, taking_part
from app.domain.night.ranking import standings_of
from app.domain.table.automatic_moves import bot_move, bot_turns, serve_clock
from scripts.harness.api import CHEESE, TIGER
from scripts.harness.party import QUICK
from tests.support.games import CODE, PureRoom, patient_choice

GAME = {"c": c.Round(game=CHEESE, settings=QUICK), "t": c.Round(game=TIGER)}


class Evening(PureRoom):
    def __init__(self, people):
        super().__init__(players=1)
        for number in range(1, people):
            self.join(f"Guest {number}", "seat_or_watch")
        self.online = tuple(range(people))

    @property
    def night(self):
        return self.group.programme

    @property
    def standings(self):
        return {one.person.member: one for one in standings_of(self.group, self.group.night.latest)}

    @property
    def dealt(self):
        seated = (one for table in self.party.side_tables for one in table.match.players)
        return sorted(one.member for one in seated if not one.bot)

    def begin(self, games, final=None, **fields):
        self.do(0, c.StartNight(rounds=[GAME[one] for one in games], final=GAME.get(final), **fields))
        return self

    def play_table(self, code, asleep=()):
        while match := (table := self.party.tables[code]).running:
            awake = [seat for seat in match.awaited if match.players[seat].member not in asleep]
            if turns := bot_turns(table):
                move = table.game.timeout_move(table.game.view(match.state, turns[0].seat), self.rng)
                self.apply(self.party.with_table(table.after(self.now, *bot_move(table, turns[0], move))), code)
            elif awake:
                player = match.players[awake[0]]
                move = patient_choice(self.rng, table.game.legal(table.game.view(match.state, awake[0])))
                command = c.MakeMove(match=1, turn=match.turn, move=move)
                self.do((player.brought_by or player.member) - 1, command, player.member, code)
            else:
                self.time_out(code)

    def time_out(self, code):
        table = self.party.tables[code]
        self.now = max(self.now, table.match.clock.deadline)
        events = serve_clock(self.party, table, self.now, [], self.rng)
        self.apply(self.party.with_table(table.after(self.now, *events)), code)

    def play_round(self, asleep=()):
        for code in self.night.running:
            self.play_table(code, asleep)
        return self

    def ring(self, outages=()):
        self.now = self.night.wakes_at
        self.apply(rounds.serve(self.party, self.now, outages, self.context))
        return self


@pytest.mark.parametrize("people", [2, 4, 5, 14, 60])
def test_rounds_and_a_final_follow_each_other_with_no_command(people):
    evening, statuses = Evening(people).begin("ctc", "c"), []
    while not evening.night.is_over:
        assert len(evening.dealt) == (4 if evening.night.is_at_final else people)
        statuses.append(evening.play_round().night.status)
        evening.ring()
    assert statuses == ["break"] * (3 if people > 4 else 2) + ["over"]
    assert not evening.party.side_tables
    assert evening.night.wakes_at is None
    assert all(len(one.scores) == 3 and one.points == sum(one.scores) for one in evening.standings.values())
    finalists = [one for one in evening.standings.values() if one.in_final]
    assert finalists == list(evening.standings.values())[: 4 if people > 4 else 0]


def test_a_latecomer_is_dealt_into_the_next_round_and_someone_who_steps_out_is_not():
    evening = Evening(4).begin("ccc")
    evening.online += (evening.join("Late", "seat_or_watch"), evening.join("Watcher", "watch"))
    evening.do(1, c.Stand(), code=evening.night.running[0])
    assert evening.dealt == [1, 2, 3, 4]
    assert evening.play_round().ring().dealt == [1, 3, 4, 5]
    evening.do(1, c.Sit())
    evening.do(5, c.Sit())
    assert evening.play_round().ring().dealt == [1, 2, 3, 4, 5, 6]
    assert evening.standings[5].scores[0] is None


def test_only_those_who_are_named_are_dealt_in_later_rounds_too():
    assert Evening(5).begin("cc", members=[1, 2, 4]).play_round().ring().dealt == [1, 2, 4]


@pytest.mark.parametrize("is_online", [True, False])
def test_whoever_never_moves_is_played_by_a_bot_gets_nothing_and_sits_out_until_they_are_back(is_online):
    evening = Evening(4).begin("ttt")
    evening.online = (0, 1, 2, 3) if is_online else (1, 2, 3)
    table = evening.party.table_of(1).code
    moves = evening.play_round(asleep=[1]).party.tables[table].match.moves
    assert Counter(made.by for made in moves)["timeout"] == (2 if is_online else 1)
    assert evening.standings[1].points == 0
    assert evening.ring().dealt == [2, 3, 4]
    if is_online:
        evening.do(0, c.Sit())
    else:
        evening.apply(taking_part.came_back(evening.party, 1))
    assert evening.play_round().ring().dealt == [1, 2, 3, 4]


def test_a_table_where_everyone_sleeps_does_not_pause_and_an_empty_night_waits_for_a_player():
    evening = Evening(2).begin("tt").play_round(asleep=[1, 2])
    assert (evening.night.status, evening.night.next_at) == ("paused", None)
    evening.do(1, c.Sit())
    assert evening.ring().dealt == [2]


def test_a_bot_stands_in_at_once_for_someone_who_is_away_at_the_deal():
    evening = Evening(3).begin("cc").play_round()
    evening.online = (0, 1)
    (table,) = evening.ring().party.side_tables
    assert [table.match.players[seat].member for seat in table.match.stand_ins] == [3]


def test_a_clock_waits_while_its_phone_is_busy_at_another_table():
    evening = Evening(1)
    for name in "ABC":
        evening.do(0, c.BringGuest(name=name))
    first, second = evening.begin("t").night.running
    assert evening.view(0).me.table == first
    for _ in range(3):
        evening.time_out(second)
    assert not evening.party.tables[second].match.moves
    evening.now += 29_000
    evening.play_table(first)
    assert evening.party.tables[second].match.clock.deadline == evening.now + 30_000
    assert evening.view(0).me.table == second


def test_a_finalist_who_has_stepped_out_gives_way_to_the_next():
    evening = Evening(6).begin("c", "t").play_round()
    best = next(iter(evening.standings))
    evening.do(best - 1, c.Stand())
    points = sorted((one.points for member, one in evening.standings.items() if member != best), reverse=True)
    assert best not in evening.ring().dealt
    assert sorted((evening.standings[member].points for member in evening.dealt), reverse=True) == points[:2]


@pytest.mark.parametrize("people", [4, 8, 14])
def test_the_break_names_those_whom_the_final_then_seats_whoever_else_steps_out(people):
    def named():
        return sorted(one.member for one, _ in evening.view(0).group.programme.finalists)

    evening = Evening(people).begin("tt", "t")
    assert named() == []
    evening.play_round()
    assert named() == []
    evening.ring().play_round()
    finalists = named()
    evening.do(next(member for member in evening.standings if member not in finalists) - 1, c.Stand())
    assert len(finalists) == 2
    assert named() == finalists == evening.ring().dealt
    assert named() == []


def test_a_pause_holds_the_next_round_and_a_night_that_is_left_ends_by_itself():
    evening = Evening(2).begin("ccc")
    evening.do(0, c.PauseNight())
    assert (evening.play_round().night.status, evening.night.next_at) == ("paused", None)
    evening.do(0, c.ResumeNight())
    assert evening.ring().night.round == 2
    evening.play_round().do(0, c.PauseNight())
    assert (evening.ring().night.status, evening.party.side_tables) == ("over", [])


def test_a_break_that_an_outage_cut_into_begins_again():
    evening = Evening(2).begin("cc").play_round()
    evening.ring([Outage(evening.now + 1000, evening.now + 29_000)])
    assert (evening.night.round, evening.night.next_at) == (1, evening.now + 30_000)
    assert evening.ring().night.round == 2


def test_a_break_does_not_outlast_an_outage_of_a_day():
    evening = Evening(2).begin("cc").play_round()
    stopped, evening.now = evening.now, evening.now + 86_400_000
    evening.apply(rounds.serve(evening.party, evening.now, [Outage(stopped, evening.now)], evening.context))
    assert (evening.night.status, evening.party.group.night.ended_at) == ("over", stopped)


def test_the_host_ends_it_early_only_between_rounds():
    evening = Evening(3).begin("cc", "t")
    with pytest.raises(Refusal, match="still_playing"):
        evening.do(0, c.EndNight())
    evening.play_round().do(0, c.EndNight())
    assert (evening.night.status, evening.party.side_tables) == ("over", [])


def test_nobody_takes_a_nights_tables_into_their_own_hands():
    evening = Evening(4).begin("tt")
    code = next(code for code in evening.night.running if 1 not in evening.party.lineup(code))
    first, other = evening.party.lineup(code)
    for command in (c.Pause(), c.Kick(member=other)):
        with pytest.raises(Refusal, match="not_host"):
            evening.do(first - 1, command, code=code)
    evening.play_round()
    for who, command, at in ((first - 1, c.Rematch(match=1), code), (0, c.Configure(), code), (0, c.Split(), CODE)):
        with pytest.raises(Refusal, match="still_playing"):
            evening.do(who, command, code=at)


@pytest.mark.parametrize(
    "fields",
    [
        {"rounds": []},
        {"rounds": [GAME["c"]] * 13},
        {"break_seconds": 2},
        {"break_seconds": 601},
        {"final": c.Round(game="chess")},
        {"final": c.Round(game=TIGER, settings={"turn_seconds": 0})},
        {"final": c.Round(game=TIGER, settings={"turn_seconds": 3600})},
        {"members": [1, 1]},
    ],
)
def test_a_programme_that_cannot_be_is_refused(fields):
    with pytest.raises(Refusal) as refusal:
        Evening(3).do(0, c.StartNight(**{"rounds": [GAME["c"]], **fields}))
    assert refusal.value.code is Code.INVALID
