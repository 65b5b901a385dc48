import asyncio
from types import SimpleNamespace

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.alone import practice
from app.domain.games.registry import GAMES
from app.domain.model.action import Context
from app.domain.views.course import positions_of
from app.domain.views.record import record_of
from app.ops.verify import verify
from app.service.coach.backlog import Patience
from app.service.coach.coaching import Coaching
from app.service.limits.rate_limits import Asker, RateLimits
from scripts.harness.api import CHEESE, TIGER, Table, refusal, with_cookie
from tests.support.follow_ups import whole_page
from tests.support.games import PureRoom
from tests.support.in_process import InProcess


async def hint(table, who=0, language="en"):
    return await table.http.get(f"{table.path}/hint?lang={language}", headers=table.headers(who))


async def against_a_bot(web, game, **settings):
    table = await Table.open(web, game, 1, **settings)
    await table.do(0, "add_bot", level="easy")
    return table


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_a_match_played_by_its_hints_has_a_review_that_agrees_with_them(web, game):
    table = await against_a_bot(web, game)
    assert refusal(await hint(table)) == (409, "not_your_turn")
    await table.do(0, "start")
    assert refusal(await web.get(f"{table.path}/matches/1/review")) == (409, "not_finished")
    while not (await table.until(lambda room: room["legal"] or room["result"], 0))["result"]:
        english, persian = (await hint(table)).json(), (await hint(table, language="fa")).json()
        assert (english["move"], english["why"].isascii(), persian["why"].isascii()) == (persian["move"], True, False)
        assert ("tossed a coin" in english["why"] or "breaks it" in english["why"]) == ("tip" in english["move"])
        await table.move(0, english["move"])
    review, record = [(await web.get(f"{table.path}/matches/1{path}")).json()["moves"] for path in ("/review", "")]
    assert [one["move"] for one in review] == [one["move"] for one in record]
    assert all((one["best"], one["loss"]) == (one["move"], 0) for one in review if one["seat"] == 0)
    assert {one["verdict"] for one in review if one["seat"] == 0} <= {"best", "toss_up"}
    assert (await web.get(f"{table.path}/matches/1/review")).json()["moves"] == review
    assert 'id="habits"' in (await web.get(f"/r/{table.code}/group/records")).text


async def test_there_is_no_hint_against_a_person_even_one_for_whom_a_bot_stands_in(web):
    table = await Table.open(web, start=True, informer="blind")
    await table.do(1, "stand_in", seat=1)
    assert [refusal(await hint(table, who)) for who in (0, None)] == [(409, "not_alone"), (403, "not_seated")]
    await table.do(0, "resign", match=1)
    assert (await web.get(f"{table.path}/matches/1/review")).json()["moves"][-1]["loss"] == 0
    assert "resigned" in (await web.get(f"/r/{table.code}/m/1/review")).text
    await table.do(0, "set_options", spectators=False)
    assert refusal(await web.get(f"{table.path}/matches/1/review")) == (403, "no_spectators")


async def test_hints_and_new_reviews_are_limited(tmp_path):
    async with InProcess(f"sqlite:///{tmp_path}/site.db", rate_limits=True) as site, site.client() as http:
        table = await against_a_bot(http, CHEESE, informer="blind")
        await table.do(0, "start")
        assert [(await hint(table)).status_code for _ in range(31)] == [200] * 30 + [429]
        for match in range(1, 22):
            await table.do(0, "resign", match=match)
            await table.do(0, "rematch", match=match, start=True)
        paths = [f"{table.path}/matches/{match}/review" for match in (*range(1, 22), 1)]
        reviews = [await http.get(path, headers=table.headers(0)) for path in paths]
        assert [review.status_code for review in reviews] == [200] * 20 + [429, 200]
        http.cookies.clear()
        assert (await http.get(paths[20])).status_code == 200


async def test_whoever_asks_for_many_hints_delays_only_themselves():
    served, table = [], PureRoom(players=1)
    table.do(0, commands.AddBot(level="easy"))
    table.do(0, commands.Configure(settings={"informer": "blind"}))
    table.do(0, commands.Start())
    queue = asyncio.Lock()

    async def in_spare_time(work):
        async with queue:
            await asyncio.sleep(0)
            return work()

    coaching = Coaching(None, SimpleNamespace(in_spare_time=in_spare_time), RateLimits(enabled=True))

    async def ask(address):
        await coaching.hint(table.view(0), Asker(address), Patience(60))
        served.append(address)

    await asyncio.gather(*map(ask, ["greedy"] * 5 + ["modest"]))
    assert served.index("modest") == 1


async def test_a_replay_that_many_open_at_once_has_its_chances_worked_out_once():
    record, jobs = record_of(1, PureRoom(start=True).finish().room.match), []

    async def in_spare_time(work):
        jobs.append(work)
        await asyncio.sleep(0)
        return 0.5, 0.5

    coaching = Coaching(None, SimpleNamespace(in_spare_time=in_spare_time), RateLimits(enabled=True))
    await asyncio.gather(*(coaching.course(record, address, Patience(60)) for address in "abc"))
    assert len(jobs) == len(positions_of(record))


async def test_a_review_says_when_the_clock_made_someones_moves(api):
    table = await Table.open(api, TIGER, start=True, turn_seconds=3)
    (late,) = (await table.see())["awaited"]
    await table.until(lambda room: room["turn"] > 1)
    await table.do(late, "resign", match=1)
    page = await whole_page(api, f"/r/{table.code}/m/1/review")
    assert page.css_first(f"#seat-{late} .timeouts").text().startswith("The clock or a bot made")
    assert page.css_first(f"#seat-{late} .verdict").text().strip() == "No move of their own"
    moves = (await api.get(f"{table.path}/matches/1/review")).json()["moves"]
    assert {one["verdict"] for one in moves if one["seat"] == late} == {None}


def test_practice_keeps_what_is_left_open_and_returns_to_the_lively_rules():
    table, cheese, context = PureRoom(players=1), GAMES[CHEESE], Context(0, lambda: "00" * 32)
    table.do(0, commands.AddBot(level="hard"))
    more = practice.play(table.party, 1, cheese, practice.Company(size=2), context)
    assert [one.bot for one in more.main.match.players] == [None, "hard", "hard"]
    easier = practice.play(table.party, 1, cheese, practice.Company(level="easy"), context)
    assert [one.bot for one in easier.main.match.players] == [None, "easy"]
    other = practice.play(table.party, 1, GAMES[TIGER], practice.Company(), context)
    assert dict(other.main.lobby.settings.rules) == GAMES[TIGER].presets["lively"]


async def test_a_lesson_outlives_its_lobby_and_its_page_is_told_to_stop_looking(web):
    answers = [await web.get(f"/learn/{CHEESE}?from=000000001{more}") for more in ("", "&waiting")]
    assert [answer.status_code for answer in answers] == [200, 404]


@pytest.mark.parametrize(("game", "bots"), [(CHEESE, ["hard"] * 4), (TIGER, ["hard"])])
async def test_alone_you_pick_the_bots_level_and_number(web, game, bots):
    await web.get("/")
    made = await web.post("/alone", data={"game": game, "name": "", "level": "hard", "bots": 4})
    assert [seat["bot"] for seat in (await Table(web, made.headers["location"][-9:]).see())["seats"]] == [None, *bots]


def test_after_three_wins_the_next_level_is_offered_and_the_count_starts_again():
    table, wins = PureRoom(players=1), 0
    table.do(0, commands.AddBot(level="easy"))
    table.do(0, commands.Start())
    while (wins := wins + (table.finish().view(0).result.winners == (0,))) < 3:
        assert table.view(0).me.next_level is None
        table.do(0, commands.Rematch(match=table.room.lobby.match, start=True))
    assert table.view(0).me.next_level == "normal"
    table.do(0, commands.Rematch(match=table.room.lobby.match, start=True, level="normal"))
    assert [(seat.name, seat.bot) for seat in table.view().table.seats] == [("Sara", None), ("Moosh", "normal")]
    assert table.finish().view(0).me.next_level is None


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_a_review_has_the_chances_and_the_replay_draws_them(web, game):
    table = await Table.open(web, game, start=True, **GAMES[game].lively)
    winners = (await table.play())["result"]["winners"]
    review = (await web.get(f"{table.path}/matches/1/review")).json()
    assert len(review["chances"]) == len(review["moves"]) + 1
    assert all(sum(moment["chances"]) == pytest.approx(1) for moment in review["chances"])
    assert review["chances"][-1]["chances"] == [(seat in winners) / len(winners) for seat in (0, 1)]
    page = LexborHTMLParser((await web.get(f"/r/{table.code}/m/1")).text)
    assert [len(line.attributes["points"].split()) for line in page.css("#chances-graph polyline")] == [
        len(review["chances"])
    ] * 2
    for who, seat in enumerate((await table.see())["seats"]):
        own = LexborHTMLParser((await web.get(f"/r/{table.code}/m/1", headers=table.headers(who))).text)
        assert own.css_first("#turning-points b bdi").text() == seat["name"]


async def test_the_tv_is_sent_its_tables_chances_once_they_are_known_and_no_player_is(web):
    table = await Table.open(web, players=3, start=True)
    async with table.socket(path=f"/r/{table.code}/tv/ws") as tv, asyncio.timeout(60):
        while 'id="forecast"' not in await tv.recv():
            pass
    assert 'id="forecast"' in (await web.get(f"/r/{table.code}/tv")).text
    assert 'id="forecast"' not in (await web.get(f"/r/{table.code}/live", headers=table.headers(0))).text


def test_someone_who_is_out_is_offered_no_hint():
    table = PureRoom(players=1)
    for _ in range(3):
        table.do(0, commands.AddBot(level="normal"))
    table.do(0, commands.Start())
    match = table.room.match
    assert table.view(0).offers_hints
    players = (match.state.players[0]._replace(playing=False), *match.state.players[1:])
    table.party = table.party.with_table(
        table.room._replace(match=match._replace(state=match.state._replace(players=players)))
    )
    assert not table.view(0).offers_hints


@pytest.mark.parametrize(("game", "bots"), [(CHEESE, 3), (TIGER, 1)])
async def test_whoever_picks_other_bots_than_those_of_an_unfinished_match_is_asked_which(api, game, bots):
    async def pick(**fields):
        answer = await api.post("/alone", data={"game": game, "bots": bots, **fields}, headers=with_cookie("p" * 43))
        return answer.headers["location"]

    room = await pick(level="easy")
    assert await pick(level="easy") == await pick() == room
    asking = LexborHTMLParser((await api.get(await pick(level="normal"), headers=with_cookie("p" * 43))).text)
    assert asking.css_first("#go-on").attributes["href"] == room
    assert await pick(**{one.attributes["name"]: one.attributes["value"] for one in asking.css("main [name]")}) == room
    now = (await api.get(f"/api/rooms/{room[-9:]}", headers=with_cookie("p" * 43))).json()
    assert (now["match"], [seat["bot"] for seat in now["seats"]]) == (2, [None] + ["normal"] * bots)
    record = await api.get(f"/api/rooms/{room[-9:]}/matches/1", headers=with_cookie("p" * 43))
    assert verify(record.content)
