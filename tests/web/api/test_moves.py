import asyncio
import hashlib
import hmac

import pytest

from scripts.harness.api import SHIPPED_GAMES, Table, refusal


async def test_simultaneous_moves_all_count(http):
    table = await Table.open(http, players=6, start=True)
    before = await table.tip()
    answers = await asyncio.gather(*(table.do(who, "move", match=1, turn=2, move="steal") for who in range(6)))
    assert sorted(answer["version"] - before["version"] for answer in answers) == [1, 2, 3, 4, 5, 6]
    assert (await table.see())["view"]["last"]["thieves"] == [0, 1, 2, 3, 4, 5]


async def test_a_repeated_move_counts_once_even_after_its_turn_and_its_match_are_over(http):
    table = await Table.open(http, start=True)
    before = await table.tip()
    answers = await asyncio.gather(*(table.do(0, "move", match=1, turn=2, move="steal") for _ in range(5)))
    assert answers == [{"version": before["version"] + 1}] * 5
    finished = await table.play()
    assert await table.do(0, "move", match=1, turn=2, move="steal") == {"version": finished["version"]}
    await table.do(0, "rematch", match=1)
    assert refusal(await table.send(0, "move", match=1, turn=2, move="steal")) == (409, "stale")


async def test_refused_moves_say_why_and_change_nothing(http):
    table = await Table.open(http, players=3, start=True)
    informer = (await table.see())["view"]["informer"]
    other = (informer + 1) % 3
    assert refusal(await table.send(other, "move", match=1, turn=1, move="tip cat")) == (409, "not_your_turn")
    await table.tip()
    await table.move(informer, "stay")
    before = await table.see(informer)
    for who, match, turn, move, expected in [
        (None, 1, 2, "stay", (403, "not_seated")),
        (informer, 1, 2, "steal", (409, "already_answered")),
        (informer, 1, 1, "tip cat", (409, "already_answered")),
        (other, 1, 1, "stay", (409, "stale")),
        (other, 1, 3, "stay", (409, "stale")),
        (other, 2, 2, "stay", (409, "stale")),
        (other, 1, 2, "tip cat", (409, "illegal_move")),
        (other, 1, 2, "", (409, "illegal_move")),
    ]:
        assert refusal(await table.send(who, "move", match=match, turn=turn, move=move)) == expected
    assert await table.see(informer) == before


def shuffle(seed, label, items):
    """The published recipe, written out again so as not to share code with the server."""
    order = sorted(range(len(items)), key=lambda at: hmac.digest(seed, f"{label}:{at}".encode(), "sha256"))
    return [sorted(items)[at] for at in order]


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_the_record_of_a_match_opens_at_its_end_and_can_be_checked(http, game):
    table = await Table.open(http, game)
    promised = (await table.see())["commitment"]
    assert refusal(await http.get(f"{table.path}/matches/1")) == (409, "not_finished")
    await table.do(0, "start")
    assert refusal(await http.get(f"{table.path}/matches/1")) == (409, "not_finished")
    finished = await table.play()
    record = (await http.get(f"{table.path}/matches/1")).json()
    assert all(record[field] == finished[field] for field in ("game", "settings", "seats", "result"))
    assert (record["rules_version"], record["moves"][0]["turn"], record["moves"][0]["by"]) == (1, 1, "player")
    fairness = record["fairness"]
    seed = bytes.fromhex(fairness["seed"])
    assert hashlib.sha256(seed).hexdigest() == fairness["commitment"] == promised
    assert len(fairness["draws"]) >= 3
    assert all(shuffle(seed, draw["label"], draw["items"]) == draw["items"] for draw in fairness["draws"])

    await table.do(0, "rematch", match=1)
    await table.do(0, "start")
    assert (await http.get(f"{table.path}/matches/1")).json() == record
    assert refusal(await http.get(f"{table.path}/matches/2")) == (409, "not_finished")
    for match in ("0", "3", "-1", "x", "9" * 30):
        assert refusal(await http.get(f"{table.path}/matches/{match}")) == (404, "no_such_match")
