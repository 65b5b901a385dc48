"""Every page and command, in a group of 4 and in one of 60 with a long past: `make bench BENCH=groups`.

Both are made through the API, by splits into tables of two. Each match is resigned at once, so that its moves, which
grow in step with the matches, do not hide what grows faster. Each page is asked for once after the group has changed,
so nothing that was kept for it is still good. The host has the hall open throughout.
"""

import argparse
import asyncio
import importlib
import pkgutil
import secrets
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from typing import Any

from app.domain.decide import RULES
from app.web import routes
from scripts.harness.api import CHEESE, TIGER, client, with_cookie
from scripts.harness.party import QUICK, Party
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

# People, and their matches before the rounds, each of which adds about one for each person.
SIZES = ((4, 2), (60, 780))
ROUNDS = 7
ROWS = ("rooms", "groups", "members", "grants", "matches", "events")
PASSWORD = secrets.token_hex(16)
QUERIES = {"/r/{code}/group/standings": {"span": "all"}, "/api/rooms/{code}/daily": {"game": TIGER}}


def paths() -> Iterator[str]:
    for module in pkgutil.walk_packages(routes.__path__, f"{routes.__name__}."):
        if router := getattr(importlib.import_module(module.name), "router", None):
            yield from (route.path for route in router.routes if "GET" in route.methods)


class Group:
    def __init__(self, party: Any, owner: str) -> None:
        self.party, self._owner = party, owner
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self._everyone = list(range(1, len(party.tokens) + 1))

    @classmethod
    async def grown(cls, http: Any, people: int, matches: int) -> "Group":
        await http.get("/")
        owner = (await http.post("/admin", data={"password": PASSWORD})).cookies["dorehami_owner"]
        http.cookies.clear()
        group = cls(await Party.of(http, people), owner)
        await group.party.do(0, "configure", game=TIGER)
        for _ in range(matches // (people // 2)):
            await group.party.do(0, "split", members=group._everyone)
            await group.party.do(0, "start_tables")
            await group.resign_everywhere()
        group.times.clear()
        return group

    async def timed(self, name: str, request: Awaitable[Any]) -> Any:
        began = time.perf_counter()
        response = await request
        outcome = " (refused)" if response.is_error else " (redirects)" if response.is_redirect else ""
        self.times[name + outcome].append(1000 * (time.perf_counter() - began))
        self.party.http.cookies.clear()
        return response

    async def do(self, table: Any, who: int, kind: str, /, **fields: object) -> Any:
        response = await self.timed(f"`{kind}`", table.send(who, kind, **fields))
        assert response.status_code == 200, (kind, response.text)
        return response.json()

    async def resign_everywhere(self) -> None:
        for table in (await self.party.see(0))["tables"]:
            await self.do(self.party.at(table["code"]), table["members"][0] - 1, "resign", match=1)

    async def open_pages(self, finished: str) -> None:
        party = self.party
        for path in paths():
            code = finished if "{match}" in path else party.code
            address = path.format(code=code, match=1, game=TIGER, secret="unknown")
            cookie = with_cookie(f"{party.cookies[0]}; dorehami_owner={self._owner}")
            response = await self.timed(f"`{path}`", party.http.get(address, params=QUERIES.get(path), headers=cookie))
            assert response.status_code < 500, (path, response.text)

    async def talk_and_run(self, number: int) -> None:
        party, do = self.party, self.do
        await do(party, 0, "describe", title=f"Group {number}", next_night=int(1000 * time.time()) + 10**9)
        await do(party, 1, "rsvp", answer=("yes", "no")[number % 2])
        await do(party, 0, "announce", text=f"Round {number}")
        await do(party, 1, "profile", name=f"Name {number}")
        await do(party, 1, "react", reaction="tea")
        await do(party, 1, "chat", text="Hello")
        await do(party, 1, "delete_line", line=(await party.see(1))["chat"][-1]["id"])
        for is_on in (True, False):
            await do(party, 0, "mute", member=2, muted=is_on)
            await do(party, 0, "set_options", winner_stays=is_on)
        await do(party, 0, "make_host", member=2)
        await do(party, 1, "make_host", member=1)
        await do(party, 0, "new_invitation")

    async def come_and_go(self) -> None:
        party, do = self.party, self.do
        key, cookie = (await party.invite_spectator()).key, with_cookie(party.cookies[3])

        async def come_back() -> None:
            asked = {"name": "Back", "key": key, "watch": True}
            request = party.http.post(f"{party.path}/join", json=asked, headers=cookie)
            response = await self.timed("Joining", request)
            assert response.is_success, response.text
            party.tokens[3] = response.json()["token"]

        await do(party, 0, "kick", member=4)
        await do(party, 0, "readmit", member=4)
        await come_back()
        await do(party, 3, "leave")
        await come_back()
        stranger = with_cookie(secrets.token_urlsafe(32))
        request = party.http.post(f"{party.path}/claims", json={"name": "Back"}, headers=stranger)
        await do(party, 3, "answer_claim", claim=(await self.timed("Claiming", request)).json()["claim"], approve=False)

    async def play_at_one_table(self) -> None:
        party, do = self.party, self.do
        table = party.at((await do(party, 0, "open_table", game=CHEESE, members=[1, 2], settings=QUICK))["table"])
        await do(table, 1, "stand")
        await do(table, 1, "sit")
        await do(table, 0, "add_bot", level="easy")
        await table.do(0, "kick", seat=2)
        await do(table, 1, "bring_guest", name=secrets.token_hex(4))
        await party.do(0, "kick", member=(await table.see(0))["seats"][2]["member"])
        for is_seated in (False, True):
            await do(table, 0, "seat", member=2, seated=is_seated)
        await do(table, 0, "configure", settings={"turn_seconds": 600})
        await do(table, 0, "start")
        await do(table, 2, "guess", match=1, turn=1, guess="cat")
        await do(table, 0, "move", match=1, turn=1, move="stay")
        await do(table, 0, "pause")
        await do(table, 0, "resume")
        await do(table, 0, "stand_in", seat=0)
        await do(table, 0, "take_back")
        await do(table, 0, "resign", match=1)
        await do(table, 0, "skip_to_end", match=1)
        await do(table, 0, "rematch", match=1)
        await do(party, 0, "close_table", table=table.code)

    async def play_at_every_table(self) -> None:
        party, do = self.party, self.do
        await do(party, 0, "split", members=self._everyone)
        await do(party, 0, "start_tables")
        finished, *_ = await party.tables()
        await finished.do((await finished.see(0))["seats"][0]["member"] - 1, "resign", match=1)
        await self.open_pages(finished.code)
        for table in (await party.see(0))["tables"][1:]:
            await do(party.at(table["code"]), table["members"][0] - 1, "resign", match=1)
        await do(party, 0, "start_night", rounds=[{"game": TIGER}] * 2, members=self._everyone)
        await party.do(0, "start_tables")
        await self.resign_everywhere()
        await do(party, 1, "ready")
        await do(party, 0, "pause_night")
        await do(party, 0, "resume_night")
        await do(party, 0, "end_night")
        await do(party, 0, "open_doors")

    async def play_round(self, number: int) -> None:
        async with self.party.socket(0, f"/r/{self.party.code}/ws?hall", max_queue=None, max_size=None):
            await self.talk_and_run(number)
            await self.come_and_go()
            await self.play_at_one_table()
            await self.play_at_every_table()


async def compare(postgres: Any, servers: list[Any]) -> None:
    async with client(servers[0].url) as one, client(servers[1].url) as other:
        groups = [await Group.grown(http, *size) for http, size in zip((one, other), SIZES, strict=True)]
        for number in range(ROUNDS):
            for group in groups:
                await group.play_round(number)
        stored = " + ".join(f"(SELECT sum(pg_column_size(one.*)) FROM {table} one)" for table in ROWS)
        for (people, _), server, group in zip(SIZES, servers, groups, strict=True):
            matches = int(postgres.sql("SELECT count(finished_at) FROM matches", server.database_url))
            kilobytes = int(postgres.sql(f"SELECT {stored}", server.database_url)) / 1000
            print(f"The group of {people} ends with {matches:,} matches, in {kilobytes:,.0f} KB of rows.")
            await group.do(group.party, 0, "delete_room")
    names = {f"`{command.__dataclass_fields__['type'].default}`" for command in RULES}  # type: ignore[attr-defined]
    assert names <= groups[0].times.keys(), "a command is not timed"
    small, large = ({name: statistics.median(times) for name, times in group.times.items()} for group in groups)
    print(f"\n| Median ms | {SIZES[0][0]} people | {SIZES[1][0]} people | Ratio |\n|---|---|---|---|")
    for name in sorted(large, key=lambda name: small[name] - large[name]):
        print(f"| {name} | {small[name]:.1f} | {large[name]:.1f} | {large[name] / small[name]:.2f} |")


def main() -> None:
    options: dict[str, Any] = {"log_level": "warning", "quiet": True, "metrics": True, "admin_password": PASSWORD}
    with (
        Postgres() as postgres,
        Server(postgres.new_database(), **options) as one,
        Server(postgres.new_database(), **options) as other,
    ):
        asyncio.run(compare(postgres, [one, other]))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
