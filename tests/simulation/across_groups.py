"""A history of people in several groups, who join, link, sign out and erase themselves at the same moment.

The second of two deeds happens between any two of the first one's uses of the database. What must hold is worked out
from what people were answered, and from the stored rows.
"""

import random
from collections import Counter
from functools import partial

from sqlalchemy import select

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.service.people.callers import Caller, device_name, new_secret
from app.store.database import schema
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from scripts.harness.api import CHEESE
from tests.simulation.machines import Clock, Process, from_seed

_TABLES = ("groups", "members", "grants", "claims", "bans", "devices", "links")
_BROWSERS, _GROUPS = 5, 3


class People:
    def __init__(self, url, seed, database):
        self.rng, self.url, self.database, self.counts, self.trace = random.Random(seed), url, database, Counter(), []
        self.processes = [Process(url), Process(url)]
        self.browsers = [Caller(cookie=new_secret()) for _ in range(_BROWSERS)]
        self.hosts, self.links = {}, []

    async def open(self):
        for _ in range(_GROUPS):
            host = await self.processes[0].rooms.create(Caller(), CHEESE, "Host", {}, "")
            self.hosts[host.code] = Caller(token=host.token)
        self.stored = await self._read()

    async def _read(self):
        async with self.database.reading() as connection:
            tables = map(schema.metadata.tables.get, _TABLES)
            return {
                one.name: (await connection.execute(select(one).order_by(*one.primary_key))).all() for one in tables
            }

    async def step(self):
        rng, before = self.rng, self.stored
        first, second = rng.sample(self.processes, 2)
        self.done, self.is_faulty, browser = [], rng.random() < 0.15, rng.choice(self.browsers)
        if self.is_faulty:
            first.database.fault = (rng.randrange(12), rng.choice(["before", "after"]), False)
        if rng.random() < 0.7:
            other = browser if rng.random() < 0.5 else rng.choice(self.browsers)
            first.database.race = rng.randrange(9), partial(self._some_deed, second, other)
        await self._some_deed(first, browser)
        first.database.race = first.database.fault = None
        self.counts["races"] += len(self.done) > 1
        self.stored = await self._read()
        self._check(before, self.stored)

    async def _some_deed(self, process, browser):
        weights = {self.join: 8, self.make_link: 4, self.use_link: 5, self.erase: 3, self.sign_out: 1, self.play: 2}
        (deed,) = self.rng.choices(list(weights), list(weights.values()))
        self.trace.append(f"{deed.__name__} by {self.browsers.index(browser)}")
        try:
            outcome = await deed(process, browser)
        except Refusal as refusal:
            outcome = refusal
        assert self.is_faulty or not _is_unanswered(outcome), "nothing is unavailable for no reason"
        self.trace.append(f"  {deed.__name__}: {outcome!r}")
        self.counts["refused" if isinstance(outcome, Refusal) else deed.__name__] += 1
        self.done.append((deed.__name__, browser, outcome))

    async def join(self, process, browser):
        return await process.rooms.join(
            self.rng.choice(sorted(self.hosts)), browser, f"Name {len(self.trace)}", "seat_or_watch"
        )

    async def make_link(self, process, browser):
        self.links.append(await process.links.make(browser, keep=self.rng.random() < 0.3))

    async def use_link(self, process, browser):
        if self.links:
            await process.links.use(self.rng.choice(self.links[-3:]).secret, browser, merge=True)

    async def erase(self, process, browser):
        return await process.erasing.erase(browser)

    async def sign_out(self, process, browser):
        await process.devices.sign_out(
            browser, device_name(self.rng.choice([one for one in self.browsers if one != browser]).key)
        )

    async def play(self, process, _):
        """Two names that are both in a running match cannot become one."""
        code = self.rng.choice(sorted(self.hosts))
        room = await process.rooms.open(code, self.hosts[code])
        table = room.view().table
        await room.submit(commands.Start() if table.status == "lobby" else commands.Rematch(match=table.match))

    def _check(self, before, after):
        named, earlier = _names_by_holder(after), _names_by_holder(before)
        present = {(row.room, row.member) for row in after["members"] if not row.gone and '"bot":null' in row.data}
        assert present <= set().union(*named.values()), "somebody holds each member"
        people = {row.person for row in after["devices"]}
        owner, was = ({row.hash: row.person for row in rows["devices"]} for rows in (after, before))
        erased = {(row.room, row.member) for row in after["members"] if row.gone == "erased"}
        maybe = [one for one in self.done if not isinstance(one[2], Refusal) or _is_unanswered(one[2])]
        deeds = {name for name, _, _ in maybe}
        assert named.keys() <= people | {host.key for host in self.hosts.values()}, "and has a device to do it with"
        if not maybe:
            assert _without_empty_people(after) == _without_empty_people(before), "a refusal changes nothing"
        for name, browser, outcome in maybe:
            theirs = earlier.get(was.get(browser.key), set())
            if name == "erase" and not deeds & {"sign_out", "use_link"}:
                is_done = not isinstance(outcome, Refusal)
                assert theirs <= erased or not (is_done or theirs & erased), "an erasure is whole"
            if name == "join" and not isinstance(outcome, Refusal) and "sign_out" not in deeds:
                place = outcome.code, outcome.member
                is_merged = any((row.room, row.member, row.gone) == (*place, "merged") for row in after["members"])
                is_theirs = place in named.get(owner.get(browser.key), ())
                assert place in erased or is_theirs or is_merged, "what was gained meanwhile is erased, or still theirs"
        lost = {person for person, own in earlier.items() if own & erased}
        erasers = {was.get(browser.key) for name, browser, _ in maybe if name == "erase"}
        assert lost <= erasers or "use_link" in deeds, "nobody is erased on another's word"

    async def close(self):
        for process in self.processes:
            await process.end()


def _is_unanswered(outcome):
    return isinstance(outcome, Refusal) and outcome.code is Code.UNAVAILABLE


def _names_by_holder(rows):
    held = {}
    for row in rows["grants"]:
        if row.state != "ended":
            held.setdefault(row.holder, set()).add((row.room, row.member))
    return held


def _without_empty_people(rows):
    """A browser that is refused at a door has become a person, with nothing."""
    holders = {row.holder for row in rows["grants"]} | {row.person for row in rows["links"]}
    return {**rows, "devices": [row[:2] for row in rows["devices"] if row.person in holders]}


async def simulate_people(url, seed, steps):
    """On an empty database. Returns counts of what happened."""
    with from_seed(seed, Clock()):
        async with Database(url, patient=True) as database:
            await migrate(database)
            people = People(url, seed, database)
            try:
                await people.open()
                for _ in range(steps):
                    await people.step()
            except Exception as failure:
                failure.add_note("\n".join(["The last steps:", *people.trace[-8:]]))
                failure.add_note(f"To replay it: make simulate SEED={seed} STEPS={steps} ARGS=--people")
                raise
            finally:
                await people.close()
    return people.counts
