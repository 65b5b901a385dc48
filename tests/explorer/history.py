"""One history: a party, six pages, and what was found wrong with them."""

import asyncio
import logging
import random
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from playwright.async_api import Error as BrowserError

from app.domain.errors import Refusal
from app.service.people.callers import new_secret
from scripts.harness.browser import Browsers, forget_last_tap
from tests.explorer.party import Party
from tests.explorer.readers import Reader

ROLES = ("host", "player", "shared phone", "watcher", "stranger", "tv")
# What people type may well be refused, and nobody can know beforehand.
_OF_TYPED_TEXT = ("name_taken", "invalid")
_WAYS = {"tap": 2, "Enter": 2, "Space": 1}


def _kind_of(control, way):
    return re.sub(r"\d+", "", control["name"]), way


def _interest_in(control):
    if control["isAtTable"]:
        # What lies beside a move is what could make one by mistake.
        return 8 if control["isMove"] else 40
    if control["opensMenu"]:
        return 20
    return 4 if control["opensSheet"] else 0.5 if control["leavesTheGroup"] else 1.5


class Finding(NamedTuple):
    kind: str
    """reload, layout, control or log."""
    what: str
    where: str
    seed: int
    step: int

    @property
    def key(self):
        """The same fault at another seat, or in another room, is no new one."""
        return self.kind, re.sub(r"\d+", "", self.what.partition(" says ")[0])[:120]


class _Log(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(f"{record.getMessage()} {record.exc_info and record.exc_info[1]!r}")


class History:
    def __init__(self, site, seed, album):
        self.site, self.seed, self.album = site, seed, album
        self.rng, self.step_number, self.trace = random.Random(seed), 0, []
        self.party, self._log, self._tried = Party(site, self.rng), _Log(), Counter()

    async def run(self, browser, steps):
        """Returns how many steps it took. It ends early if the host deletes the group."""
        logging.getLogger().addHandler(self._log)
        try:
            async with Browsers(browser) as self.browsers:
                await self._open()
                for self.step_number in range(1, steps + 1):
                    await self._step()
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                raise
        finally:
            logging.getLogger().removeHandler(self._log)
            await self.site.services.owner.post_notice("", 0, "")
        return self.step_number

    async def _open(self):
        # Each refusal of a control is a finding of its own, and a failed request says no more.
        self.browsers.expects("status of 4")
        await self.party.found()
        cookies = [*(caller.cookie for caller in self.party.callers[:4]), self.party.callers[-1].cookie, new_secret()]
        self.readers = [
            await Reader.open(self.browsers, self.rng, role, self.site.url, cookie)
            for role, cookie in zip(ROLES, cookies, strict=True)
        ]
        for reader in self.readers:
            await self._go_to_the_link(reader)

    async def _go_to_the_link(self, reader):
        path = f"/r/{self.party.code}{'/tv' if reader.role == 'tv' else ''}"
        with suppress(BrowserError):
            await reader.page.goto(self.site.url + path, wait_until="domcontentloaded")

    async def _step(self):
        people = self.readers[:-1]
        are_asked = await asyncio.gather(*(one.probe("isAsked") for one in people))
        (reader,), chance = self.rng.choices(people, [1 + 2 * one for one in are_asked]), self.rng.random()
        if not await reader.page.locator("#stage:not(.replaying, .lesson)").count():
            self.trace.append(f"{reader} opens the link")
            await self._go_to_the_link(reader)
        elif chance < 0.45:
            await self._use_a_control(reader)
        else:
            self.trace.append(await self.party.step())
        await self.party.settle()
        await asyncio.gather(*map(self._judge, self.readers))
        for error in [*self._log.lines, *self.browsers.unexpected]:
            await self._found("log", error, reader)
        self._log.lines.clear()
        self.browsers.errors.clear()

    async def _judge(self, reader):
        if differences := await reader.lasting("differencesFromReload"):
            await self._found("reload", differences[0], reader)
            # Or every later step would wait for the same fault.
            with suppress(BrowserError):
                await reader.page.reload(wait_until="domcontentloaded")
        if faults := {
            one
            for one in await reader.layout(if_changed=True)
            if self.album.is_new(self._finding("layout", one, reader))
        }:
            # A sheet may have been sliding in.
            await asyncio.sleep(0.4)
            for fault in sorted(faults.intersection(await reader.layout())):
                await self._found("layout", fault, reader)
        await self.album.note_screen(reader)

    async def _use_a_control(self, reader):
        if not (controls := await reader.probe("listControls")):
            return
        options = [(index, one, way) for index, one in enumerate(controls) for way in _WAYS]
        kinds = Counter(_kind_of(one, way) for _, one, way in options)
        # What has seldom been tried comes first, and 26 faces are one kind of control.
        weights = [
            _interest_in(one) * _WAYS[way] / kinds[kind] / (1 + self._tried[kind])
            for _, one, way in options
            for kind in [_kind_of(one, way)]
        ]
        ((index, chosen, way),) = self.rng.choices(options, weights)
        self._tried[_kind_of(chosen, way)] += 1
        self.trace.append(f"{reader} uses {chosen['name']} by {way}")
        before, page = await self.party.moves_by_people(), reader.page
        try:
            control = await page.evaluate_handle(
                f"document.getElementById('notice')?.replaceChildren(), probes.control({index})"
            )
            await forget_last_tap(page)
            if chosen["isChoice"] and way != "tap":
                await control.press("Space", timeout=2000)
            if chosen["isField"]:
                await control.fill(self.rng.choice(["سلام", "OK باشه!", "Dara"]), timeout=2000)
            await (
                control.click(timeout=2000, force=chosen["isChoice"])
                if way == "tap" and not chosen["isField"]
                else control.press("Enter" if way == "tap" else way, timeout=2000)
            )
        except BrowserError:
            # A frame took it away, or the layout check has already said what covers it.
            return
        refusal = await reader.probe("refusal")
        if refusal and not (
            refusal["code"] in _OF_TYPED_TEXT
            and await page.locator("input[type=text]:visible, input:not([type]):visible").count()
        ):
            await self._found("control", f"{chosen['name']} is offered, and refused: {refusal['words']}", reader)
        if not chosen["isMove"] and await self.party.moves_by_people() - before:
            await self._found("control", f"{way} on {chosen['name']} makes a move", reader)

    def _finding(self, kind, what, reader):
        return Finding(kind, what, str(reader), self.seed, self.step_number)

    async def _found(self, kind, what, reader):
        await self.album.note_finding(self._finding(kind, what, reader), reader, self.trace[-4:])
