"""A night with a programme, through the API and the pages' forms."""

import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain.group.membership import FACES
from scripts.harness.api import CHEESE, PARTY, TIGER, refusal, with_cookie
from scripts.harness.party import Party
from tests.web.pages.test_pages import text_of

HOUR, DAY = 3_600_000, 86_400_000


def in_days(days):
    return int(time.time()) * 1000 + days * DAY


async def page_of(table, who, rest=""):
    return await table.http.get(f"/r/{table.code}{rest}", headers=table.headers(who))


async def post(party, who, **fields):
    return await party.http.post(f"/r/{party.code}/do", data=fields, headers=with_cookie(party.cookies[who]))


def found(page, selector):
    return LexborHTMLParser(page.text).css(selector)


async def lose(table, member):
    await table.do(member - 1, "resign", match=(await table.see())["match"])


async def end_round(party):
    """At each table of two, whoever joined later resigns."""
    for table in (await party.see(0))["tables"]:
        if table["status"] == "playing":
            await lose(party.at(table["code"]), max(table["members"]))


async def night_once(party, **wanted):
    return (await party.until(lambda room: wanted.items() <= room["night"].items(), 0))["night"]


def ranks(night):
    return [(one["member"], one["points"], one["place"]) for one in night["standings"]]


async def test_a_night_runs_from_its_first_round_to_its_podium_with_one_command(http):
    party = await Party.of(http, 4)
    assert (await party.see())["night"] is None
    await party.start_night([TIGER], final=TIGER, break_seconds=3)
    hall = await party.see()
    assert {**hall["night"], "standings": None} == {
        "round": 1,
        "rounds": 2,
        "status": "playing",
        "next_at": None,
        "ends_at": None,
        "standings": None,
    }
    assert [table["status"] for table in hall["tables"]] == ["playing"] * 2
    assert (await party.at(hall["tables"][0]["code"]).see())["night"] is None
    winners = sorted(min(table["members"]) for table in hall["tables"])
    await end_round(party)
    night = (await party.see())["night"]
    assert (night["status"], night["next_at"] / 1000) == ("break", pytest.approx(time.time() + 3, abs=2))
    await night_once(party, round=2, status="playing")
    assert [sorted(table["members"]) for table in (await party.see())["tables"]] == [winners]
    await end_round(party)
    night = (await party.see())["night"]
    assert (night["status"], night["next_at"]) == ("over", None)
    assert ranks(night)[:2] == [(winners[0], 100, 1), (winners[1], 100, 2)]
    assert [rank[1:] for rank in ranks(night)[2:]] == [(0, 3)] * 2
    steps = found(await page_of(party, 3), "#podium li")
    assert [step.attributes["data-place"] for step in steps] == ["1", "2", "3", "3"]


async def test_only_whoever_runs_the_play_starts_holds_and_ends_a_night(own, api):
    party = await Party.of(api, 4)
    rounds = [{"game": TIGER}] * 3
    assert refusal(await party.send(1, "start_night", rounds=rounds)) == (403, "not_host")
    for command in ("pause_night", "resume_night", "end_night"):
        assert refusal(await party.send(1, command)) == (403, "not_host")
    assert refusal(await party.send(0, "pause_night")) == (409, "stale")
    await party.do(0, "start_night", rounds=rounds)
    assert refusal(await party.send(0, "start_night", rounds=rounds)) == (409, "already_started")
    assert refusal(await party.send(0, "end_night")) == (409, "still_playing")
    assert (await (await party.tables())[0].see())["settings"]["turn_seconds"] == 30
    await party.do(0, "pause_night")
    await end_round(party)
    await own.later(120)
    assert (await night_once(party, status="paused", round=1))["next_at"] is None
    await party.do(0, "resume_night")
    assert (await night_once(party, status="break"))["next_at"]
    await party.do(0, "end_night")
    assert ((hall := await party.see(0))["night"]["status"], hall["tables"]) == ("over", [])


async def test_two_wins_in_two_beat_two_wins_in_six(web):
    party = await Party.of(web, 6, TIGER)
    winner = await party.open_table([1, 2], TIGER)
    others = await party.open_table([3, 4], TIGER)
    for table, losers in ((winner, [2, 2]), (others, [3, 4, 3, 4, 3, 4])):
        for match, loser in enumerate(losers):
            await (table.do(0, "rematch", match=match, start=True) if match else table.do(0, "start"))
            await lose(table, loser)
    await party.do(0, "end_night")
    (first,) = found(await page_of(party, 0), '#podium [data-place="1"]')
    assert "Sara" in first.text()


async def test_four_who_are_level_all_stand_on_the_podium(web):
    party = await Party.of(web, 8)
    await party.start_night([TIGER])
    await end_round(party)
    assert [step.attributes["data-place"] for step in found(await page_of(party, 0), "#podium li")] == ["1"] * 4


async def test_over_five_splits_of_five_the_bot_goes_round_and_no_pair_meets_twice(web):
    party, dealt = await Party.of(web, 5, TIGER), []
    for _ in range(5):
        await party.split()
        dealt += [frozenset(table["members"]) for table in (await party.see())["tables"]]
    assert len(set(dealt)) == len(dealt) == 15


async def test_a_player_who_plays_again_leaves_the_host_the_next_round_and_the_end_of_the_night(web):
    party = await Party.of(web, 4, TIGER)
    table, _ = await party.split()
    await party.do(0, "start_tables")
    await end_round(party)
    await table.do((await table.see())["seats"][1]["member"] - 1, "rematch", match=1)
    page = await page_of(party, 0, "?hall&sheet=host")
    assert (len(found(page, "#split")), len(found(page, "#end-night"))) == (1, 1)


async def test_with_no_script_a_sheet_opens_over_the_screen_that_its_link_was_on(web):
    party = await Party.of(web, 4, TIGER)
    await party.split()
    here = f"/r/{party.code}"
    for wish, is_hall in (("hall", True), ("look", False)):
        headers = party.headers(0) | {"referer": f"{web.base_url}{here}?{wish}"}
        page = await web.get(f"{here}?sheet=host", headers=headers, follow_redirects=True)
        assert page.url.query.decode() == f"{wish}&sheet=host"
        assert bool(found(page, "#hall")) is is_hall
        assert found(page, "#host-sheet form")


async def test_a_latecomer_is_told_what_comes_next_and_keeps_one_guessing_score_all_night(own, api):
    party = await Party.of(api, 2)
    await party.start_night([CHEESE] * 2, members=[1, 2], break_seconds=3)
    await party.come_in("Late")
    assert "dealt in at the next round" in text_of(await page_of(party, 2), "#latecomer")
    await party.do(2, "stand")
    right = wrong = 0
    for number in (1, 2):
        await night_once(party, round=number)
        (table,) = await party.tables()
        for turn in (1, 2):
            await table.do(2, "guess", match=1, turn=turn, guess="cat")
            await table.play(lambda room: "stay", moves=2)
            if (room := await table.see(2))["result"]:
                break
        (reader,) = room["audience"]
        right, wrong = right + reader["right"], wrong + reader["wrong"]
        score = f"Your guesses tonight: {right} right, {wrong} wrong"
        assert text_of(await page_of(party, 2), "#night-score") == score
        await table.play()
        assert text_of(await page_of(party, 2), "#night-score") == score
        assert f"{reader['right']} right, {reader['wrong']} wrong" in text_of(await page_of(table, 2), "#own-score")
    assert found(await page_of(party, 2), "#podium")


async def test_someone_who_was_away_at_the_start_is_dealt_in_once_they_come(own, api):
    party = await Party.of(api, 3)
    await own.later(120)
    await party.see(1)
    await party.do(0, "start_night", rounds=[{"game": TIGER}] * 2, break_seconds=3)
    await end_round(party)
    await party.see(2)
    await night_once(party, round=2)
    assert sorted(member for table in (await party.see(0))["tables"] for member in table["members"]) == [1, 2, 3]


async def test_the_party_chat_is_written_and_read_at_every_table(web):
    party = await Party.of(web, 4)
    await party.start_night([TIGER])
    one, other = await party.tables()
    async with other.socket(1, f"/r/{other.code}/ws") as socket:
        await socket.recv()
        line = {"type": "chat", "text": "Tea is ready", "to_party": "1"}
        await web.post(f"/r/{one.code}/do", data=line, headers=with_cookie(party.cookies[0]))
        while 'id="party-line-' not in (frame := await socket.recv()):
            pass
    assert "Tea is ready" in frame
    await one.do(0, "chat", text="Only here")
    assert "Only here" not in (await page_of(other, 1)).text
    assert "Tea is ready" not in (await page_of(other, None)).text


async def start_as_the_page_has_it(party, *picked):
    page = await page_of(party, 0, "/plan")
    chosen = [*found(page, "#night-plan [type=hidden], [checked]"), *(found(page, one)[0] for one in picked)]
    fields = {one.attributes["name"]: one.attributes["value"] or "" for one in chosen}
    games = [one.attributes["value"] for one in chosen if one.attributes["name"] == "games"]
    fields["games"] = [game for game in games if game in (CHEESE, TIGER)]
    started = await post(party, 0, **fields)
    assert (started.status_code, started.headers["location"]) == (303, f"/r/{party.code}")
    return await party.see(0)


async def test_more_than_six_play_all_together_for_an_hour_at_a_relaxed_pace(web):
    party = await Party.of(web, 7)
    assert (await page_of(party, 1, "/plan")).status_code == 403
    hall = await start_as_the_page_has_it(party)
    ((table,), night) = hall["tables"], hall["night"]
    assert (table["game"], len(table["members"])) == (PARTY, 7)
    assert night["ends_at"] / 1000 == pytest.approx(time.time() + 3600, abs=20)
    assert (await party.at(table["code"]).see())["settings"]["turn_seconds"] == 270
    assert (await page_of(party, 0, "/plan")).status_code == 303


@pytest.mark.parametrize(
    ("people", "picked", "second"), [(6, (), TIGER), (7, (), CHEESE), (7, (f"#game-{TIGER}",), TIGER)]
)
async def test_a_tournament_of_more_than_six_leaves_the_game_for_two_out_unless_asked(web, people, picked, second):
    party = await Party.of(web, people)
    hall = await start_as_the_page_has_it(party, "#tournament", "#brisk", *picked)
    # The lobby has shown seven people another game.
    assert hall["night"]["round"] == (people < 7)
    for number, game in ((1, CHEESE), (2, second)):
        if (await party.see(0))["night"]["status"] == "break":
            assert bool(found(await page_of(party, 1), "#pictures")) == (number == 1 or game == TIGER)
            for who in range(people):
                await party.do(who, "ready")
        await night_once(party, round=number)
        for table in await party.tables():
            assert ((room := await table.see())["game"], room["settings"]["turn_seconds"]) == (game, 30)
            number == 2 or await table.play()


async def test_the_lobby_shows_a_new_game_in_pictures_and_the_host_sees_who_is_ready(web):
    party = await Party.of(web, 3)
    assert len(found(await page_of(party, 1), "#pictures li")) == 3
    assert text_of(await page_of(party, 0), "#still-learning").endswith("Ali and Maryam")
    await post(party, 1, type="ready", game=CHEESE)
    assert text_of(await page_of(party, 0), "#still-learning").endswith(": Maryam")
    await party.do(0, "start")
    await party.play()
    await party.do(0, "rematch", match=1)
    assert not found(await page_of(party, 2), "#pictures, #ready")


async def test_the_break_before_the_final_says_who_is_through_and_why_and_the_tv_cuts_no_tie(web):
    party = await Party.of(web, 12)
    await party.start_night([TIGER, TIGER], final=TIGER, break_seconds=3)
    assert text_of(await page_of(party, None, "/tv"), "#to-the-final") == "The best 2 go on to the final."
    await end_round(party)
    await night_once(party, round=2)
    tv = await page_of(party, None, "/tv")
    assert [one.text() for one in found(tv, "#so-far li")] == ["1Tied: 6 people100"]
    assert found(tv, "#time-left[data-deadline]")
    await party.do(0, "pause_night")
    await end_round(party)
    tv = await page_of(party, None, "/tv")
    assert len(found(tv, "#tally .through")) == 2
    assert "Tied on 200 points" in text_of(tv, "#interval .why")
    await party.do(0, "resume_night")
    await night_once(party, round=3)
    await end_round(party)
    first, second, third, *_ = found(await page_of(party, 0, "?sheet=standings"), "#all-standings li > b:not(.place)")
    assert (first.text(), second.text(), third.text()) == ("won the final", "place 2 in the final", "200")


async def test_the_tv_shows_the_break_before_the_first_round_and_the_next_day_the_champion(own, api):
    party = await Party.of(api, 2)
    await party.start_night([TIGER], introduce=True)
    assert text_of(await page_of(party, None, "/tv"), "#interval h2") == "Next: Round 1 of 1"
    await party.do(0, "end_night")
    assert found(await page_of(party, None, "/tv"), "#chairs")
    await party.start_night([TIGER])
    await end_round(party)
    await party.start_night([TIGER])
    assert text_of(await page_of(party, None, "/tv"), "#so-far h2") == "The encore"
    await end_round(party)
    await own.later(7 * 3600)
    await party.do(0, "describe", next_night=in_days(7))
    tv = await page_of(party, None, "/tv")
    assert text_of(tv, "#champion b") == "Sara"
    assert found(tv, "#next-night time")
    assert not found(tv, "#chairs")


async def test_nights_are_listed_a_page_at_a_time_and_a_merge_reaches_the_old_ones(own, api, monkeypatch):
    monkeypatch.setattr("app.web.routes.api.history.NIGHTS_AN_ANSWER", 3)
    party = await Party.of(api, 3, TIGER)
    for match in range(1, 6):
        await (party.do(0, "rematch", match=match - 1, start=True) if match > 1 else party.do(0, "start"))
        await lose(party, 1)
        assert len((await party.get("nights"))["nights"]) == min(3, match - 1)
        await own.later(7 * 3600)
    await party.do(0, "rematch", match=5)
    asked = await api.post(f"{party.path}/claims", json={"member": 3}, headers=with_cookie(party.cookies[1]))
    await party.do(2, "answer_claim", claim=asked.json()["claim"], approve=True)
    first = await party.get("nights")
    rest = await party.get("nights", after=first["next"])
    assert [(one["night"], one["champions"]) for one in first["nights"] + rest["nights"]] == [
        (number, [3]) for number in (5, 4, 3, 2, 1)
    ]
    assert rest["next"] is None
    assert refusal(await api.get(f"{party.path}/nights?after=x", headers=party.headers(0))) == (422, "invalid")
    assert (await page_of(party, 0, "/group/night?number=6")).status_code == 404


async def test_the_same_time_next_month_is_on_the_hosts_clock(web):
    party, berlin = await Party.of(web, 1), ZoneInfo("Europe/Berlin")
    march = int(datetime(2060, 3, 5, 20, tzinfo=berlin).timestamp() * 1000)
    await post(party, 0, type="describe", month_after=march, zone=berlin.key)
    room = await party.see(0)
    assert datetime.fromtimestamp(room["next_night"] / 1000, berlin) == datetime(2060, 4, 2, 20, tzinfo=berlin)
    assert (room["zone"], room["every_weeks"]) == (berlin.key, None)


async def test_people_say_if_they_come_and_a_later_night_asks_again(http):
    party = await Party.of(http, 3)
    assert refusal(await party.send(1, "rsvp", answer="yes")) == (422, "invalid")
    await party.do(0, "describe", next_night=(night := in_days(3)))
    for who, answer in ((1, "maybe"), (2, "no"), (1, "yes")):
        await party.do(who, "rsvp", answer=answer)
    assert refusal(await party.send(1, "rsvp", answer="perhaps")) == (422, "invalid")
    assert refusal(await party.send(None, "rsvp", answer="yes"))[0] in (401, 403)
    assert (await party.see(0))["rsvps"] == [{"member": 2, "answer": "yes"}, {"member": 3, "answer": "no"}]
    await party.do(2, "leave")
    await party.come_in("Coming")
    await party.do(0, "describe", next_night=night + HOUR)
    assert (await party.see(0))["rsvps"] == [{"member": 2, "answer": "yes"}, {"member": 4, "answer": "yes"}]
    await party.do(0, "describe", next_night=night + 7 * DAY)
    assert (await party.see(0))["rsvps"] == []


async def test_a_night_that_is_moved_stays_one_event_and_a_later_one_is_another(web):
    party, events, night = await Party.of(web, 1), [], in_days(3)
    for at in (night, night + HOUR, night + 28 * DAY):
        await party.do(0, "describe", next_night=at)
        (event,) = icalendar.Calendar.from_ical((await page_of(party, 0, "/next.ics")).text).events
        assert [(one["action"], one.TRIGGER) for one in event.subcomponents] == [("DISPLAY", timedelta(hours=-1))]
        events.append((str(event["uid"]), event.sequence))
    (first, began), (moved, raised), (later, _) = events
    assert (moved, raised > began, later != first) == (first, True, True)


async def test_the_past_is_refused_and_a_persian_page_has_a_jalali_calendar(web):
    party = await Party.of(web, 2)
    assert refusal(await party.send(0, "describe", next_night=in_days(-1))) == (422, "invalid")
    fields = {"type": "describe", "time": "20:00", "zone": "Asia/Tehran", "every_weeks": "2"}
    for day, status in (("2021-03-21", 422), ("", 422), ("2071-03-21", 303)):
        assert (await post(party, 0, day=day, **fields)).status_code == status
    assert [(await party.see())[name] for name in ("next_night", "every_weeks")] == [3_194_181_000_000, 2]
    page = await page_of(party, 0, "/date?lang=fa")
    assert (text_of(page, "#month"), text_of(page, "#days [checked] + span")) == ("فروردین ۱۴۵۰", "۱")
    assert (await page_of(party, 1, "/date")).status_code == 403
    assert "We have yet to hear from \u2068Ali" in text_of(await page_of(party, 0, "?lang=en"), "#reminder-text")
    await post(party, 0, type="describe", next_night="", every_weeks="")
    assert [(await party.see())[name] for name in ("next_night", "every_weeks")] == [None, None]


async def test_twenty_people_are_given_twenty_faces_and_none_that_suggests_a_sex(web):
    party = await Party.of(web, 20)
    faces = {one["face"] for one in (await party.see())["members"]}
    assert (len(faces), faces & {0, 1, 3, 4, 6, 7}) == (20, set())
    await party.do(0, "profile", face=FACES - 1)
    assert refusal(await party.send(0, "profile", face=FACES)) == (422, "invalid")


async def test_the_hall_shows_a_new_face_at_a_table_that_did_not_change(web):
    party = await Party.of(web, 4, TIGER)
    await party.split()
    for face in (0, 1):
        await party.do(3, "profile", face=face)
        in_hall = found(await page_of(party, 0, "?hall"), "#tables use")
        assert f"face-{face}" in [one.attributes["href"].partition("#")[2] for one in in_hall]


async def test_the_reminder_gives_the_hour_by_the_hosts_clock_and_by_tehrans(web):
    party, noon = await Party.of(web, 2), (in_days(7) // DAY) * DAY + 12 * HOUR
    await party.do(0, "describe", next_night=noon, zone="Asia/Tokyo")
    reminder = text_of(await page_of(party, 0), "#reminder-text")
    assert "21:00, Tokyo time" in reminder
    assert "15:30, Tehran time" in reminder
