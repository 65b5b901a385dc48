"""Adds a stored site of today's format to tests/compat: `python -m scripts.store_sample FORMAT`."""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from scripts.harness.api import CHEESE, PARTY, TIGER, Table, client, with_cookie
from scripts.harness.party import QUICK, Party
from scripts.harness.push import PushService
from scripts.harness.server import ROOT, Server, dorehami

PHONE, LAPTOP, INVITED, ALONE, ASKING = (letter * 43 for letter in "pliaq")


def first_move(room: dict[str, Any]) -> str:
    move: str = room["legal"][0]
    return move


async def an_evening(http: Any) -> Any:
    """A finished match of each game, and then a round of sealed choices, with the host's tools used on the way."""
    table = await Table.open(http, CHEESE, players=4, start=True, deck="single")
    await table.play()
    await table.do(0, "configure", game=TIGER, settings={"reveal": "after_row"})
    await table.do(0, "set_options", winner_stays=True)
    await table.do(0, "start")
    await table.play()
    await table.do(0, "configure", game=CHEESE, settings={"deck": "even"})
    for who in range(4):
        await table.do(who, "sit")
    await table.do(1, "chat", text="یه دست دیگه!")
    await table.do(2, "react", reaction="liar")
    await table.do(0, "mute", member=4, muted=True)
    await table.do(0, "make_host", member=2)
    await table.do(3, "profile", face=6)
    await table.do(1, "profile", name="علی‌رضا")
    await http.post(f"/r/{table.code}/join", data={"name": "Sara", "claim": 1}, headers=with_cookie("c" * 43))
    await table.do(0, "answer_claim", claim=(await table.see(0))["claims"][0]["claim"], approve=False)
    asked = await http.post(f"{table.path}/claims", json={"member": 3}, headers=with_cookie("m" * 43))
    await table.do(2, "answer_claim", claim=asked.json()["claim"], approve=True)
    added = await http.post(f"{table.path}/join", json={"name": "-"}, headers=with_cookie("m" * 43))
    table.tokens[2] = added.json()["token"]
    await table.do(1, "start")
    await table.play(first_move, moves=8)
    return table


async def a_timed_table(http: Any, server: Any) -> Any:
    table = await Table.open(http, TIGER, players=1, turn_seconds=3)
    await table.join("Gone", watch=True)
    await table.do(0, "kick", member=2)
    await table.do(0, "add_bot", level="normal")
    await table.do(0, "start")
    await table.until(lambda room: room["turn"] >= 3 and room["awaited"] == [0])
    before = await table.see()
    server.kill()
    await asyncio.sleep(2)
    server.start()
    await table.until(lambda room: room["version"] > before["version"])
    for command, fields in (("pause", {}), ("resume", {}), ("pause", {}), ("stand_in", {"seat": 0}), ("take_back", {})):
        await table.do(0, command, **fields)
    return table


async def a_skipped_match(http: Any) -> Any:
    table = await Table.open(http, CHEESE, players=1, informer="open", empty_paws="out", deck="even")
    await table.join("Watcher", watch=True)
    for _ in range(2):
        await table.do(0, "add_bot", level="normal")
    await table.do(0, "start")
    await table.do(1, "chat", text="kept from the players")
    while (room := await table.until(lambda room: room["awaited"] == [0], 0))["view"]["players"][0]["cheese"]:
        await table.move(0, "steal" if room["view"]["card"] == "cat" else "stay")
    await table.do(0, "pause")
    await table.move(0, "steal")
    await table.do(0, "skip_to_end", match=1)
    await table.until(lambda room: room["result"])
    await table.do(0, "rematch", match=1)
    return table


async def a_seat_given_up(http: Any) -> Any:
    table = await Table.open(http, CHEESE, players=3, start=True)
    await table.do(2, "leave")
    await table.do(0, "pause")
    return table


async def all_together(http: Any) -> Any:
    """A finished Cheese Party, and another that is paused in a last call."""
    table = await Table.open(http, PARTY, players=4, start=True, laps="one")
    await table.play()
    await table.do(0, "rematch", match=1, start=True)
    await table.play(moves=7)
    await table.do(0, "pause")
    return table


async def a_party(http: Any) -> list[Any]:
    """The hall comes first, since playing on at its table changes what it shows."""
    party = await Party.of(http, 7)
    await party.do(0, "describe", title="جمع پنجشنبه‌ها", call="https://call.test/1", next_night=1_900_000_000_000)
    await party.split()
    await party.play_round()
    await party.do(0, "end_night")
    table = await party.open_table([1, 2])
    await table.do(2, "sit")
    await party.do(0, "announce", text="Dinner!")
    await table.do(0, "start")
    for turn in (1, 2):
        await table.do(3, "guess", match=1, turn=turn, guess="cat")
        await table.do(4, "react", reaction="laugh")
        await table.play(lambda room: "stay", moves=3 if turn == 1 else 1)
    return [party, table]


async def a_night(http: Any) -> list[Any]:
    """In its second round, with one table finished, a guess, someone who has stepped out, and answers for next time."""
    party = await Party.of(http, 5)
    await party.do(0, "describe", next_night=1_900_000_000_000)
    for who, answer in enumerate(("yes", "maybe", "no")):
        await party.do(who, "rsvp", answer=answer)
    await party.start_night([CHEESE, TIGER], final=TIGER, members=[1, 2, 3, 4], break_seconds=3)
    (first,) = await party.tables()
    await first.do(4, "guess", match=1, turn=1, guess="cat")
    await first.play()
    await party.until(lambda room: room["night"]["round"] == 2)
    finished, running = await party.tables()
    await finished.play()
    await running.play(first_move, moves=2)
    await party.do(3, "stand")
    # A clock that ran would show another deadline each time that the sample is opened.
    await running.do(0, "pause")
    return [party, running]


async def a_slow_match(http: Any, server: Any, phone: Any) -> Any:
    """With a guest, a push that was sent, an outage and a resignation."""
    table = await Table.open(http, TIGER, players=2, turn_seconds=86400)
    await table.do(1, "bring_guest", name="مامان‌بزرگ")
    await phone.subscribe(table, 0, "fa")
    await table.do(0, "start")
    before = await table.see()
    server.kill()
    await asyncio.sleep(2)
    server.start()
    await table.until(lambda room: room["version"] > before["version"])
    await table.do(1, "resign", match=1)
    await phone.next()
    await table.do(0, "rematch", match=1)
    return table


async def private_link(http: Any, cookie: str, keep: bool = False) -> str:
    made = await http.post("/api/me/links", json={"keep": keep}, headers=with_cookie(cookie))
    return urlsplit(str(made.json()["url"])).path


async def people_who_came_and_went(http: Any) -> Any:
    """After one match: its host has two devices, one player is removed, one muted and erased, and one has left."""
    table = await Table.open(http, CHEESE, 5, True, ("Sara", "Nima", "Removed", "Erased", "Left"), PHONE, **QUICK)
    await table.play()
    for who in range(5):
        await table.do(who, "chat", text=f"Good game, says {who}")
    await table.do(0, "kick", member=3)
    await table.do(0, "mute", member=4, muted=True)
    await table.do(3, "leave", erase=True)
    await table.do(4, "leave")
    await table.do(0, "rematch", match=1)
    await table.do(0, "new_invitation")
    await http.post(await private_link(http, PHONE), headers=with_cookie(LAPTOP))
    await http.get((await table.see(0))["invitation"], headers=with_cookie(INVITED))
    await http.post(f"{table.path}/claims", json={"member": 1}, headers=with_cookie(ASKING))
    return table


async def a_daily_deal(http: Any) -> dict[str, object]:
    begun = (await http.post("/api/daily", json={"game": TIGER, "name": "Sara"}, headers=with_cookie(ALONE))).json()
    table = Table(http, begun["code"], [begun["token"]])
    while not (room := await table.until(lambda room: room["legal"] or room["result"], 0))["result"]:
        await table.move(0, first_move(room))
    path = f"/daily/{TIGER}?day={date.fromisoformat(begun['day']).toordinal()}"
    # A page's script is kept waiting until the score is there.
    page = await http.get(path, headers={**with_cookie(ALONE), "HX-Request": "true"})
    score = re.search(r'<b id="score">.*?</b>', page.text)
    assert score
    return {"device": ALONE, "path": path, "score": score[0]}


async def fill(server: Any, phone: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """What each room showed, and the ways into one of them."""
    async with client(server.url) as http:
        tables = [await a_slow_match(http, server, phone)]
        tables += [await an_evening(http), await a_timed_table(http, server), await Table.open(http, TIGER)]
        tables += [await a_skipped_match(http), await a_seat_given_up(http), *await a_party(http)]
        tables += [*await a_night(http), await all_together(http)]
        tables.append(group := await people_who_came_and_went(http))
        ways_in = {
            "room": group.code,
            "devices": [PHONE, LAPTOP],
            "invited": INVITED,
            "removed": group.cookies[2],
            "muted": group.cookies[3],
            "asking": ASKING,
            "left": group.cookies[4],
            "recovery": await private_link(http, PHONE, keep=True),
            "daily": await a_daily_deal(http),
        }
        dorehami("rooms", "--close", (await Table.open(http)).code, database_url=server.database_url)
        shown = {}
        for table in tables:
            matches = range(1, (await table.see())["match"])
            shown[table.code] = {
                "tokens": table.tokens,
                "snapshots": [await table.see(who) for who in range(len(table.tokens))],
                "records": [(await http.get(f"{table.path}/matches/{match}")).json() for match in matches],
            }
        return shown, ways_in


def main(name: str) -> None:
    target = ROOT / "tests" / "compat" / f"format-{name}"
    target.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "site.db")
        with PushService() as pushes, Server(f"sqlite:///{file}", quiet=True, push_origins=pushes.origin) as server:
            shown, ways_in = asyncio.run(fill(server, pushes.phone()))
        with closing(sqlite3.connect(file)) as database:
            (target / "site.sql").write_text("\n".join(database.iterdump()) + "\n")
        dorehami("backup", target / "backup.jsonl", database_url=f"sqlite:///{file}")
    (target / "shown.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n")
    (target / "ways_in.json").write_text(json.dumps(ways_in) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
