"""Fourteen people's whole night, which runs by itself once it is started."""

import asyncio
import random

import httpx
from playwright.async_api import expect

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER, client, eventually, with_cookie
from scripts.harness.browser import click_move, join, open_as, tap, until_live
from scripts.harness.party import Party
from scripts.harness.server import Server

HOST, FRIEND, DROPOUT, LATECOMER = 0, 1, 2, 14


class TriesAgain(httpx.AsyncHTTPTransport):
    """On a busy machine, a server that has just started can answer 503 while every page comes back at once."""

    async def handle_async_request(self, request):
        for _ in range(3):
            if (response := await super().handle_async_request(request)).status_code != 503:
                return response
            await response.aclose()
        return await super().handle_async_request(request)


class Night:
    """Whoever has a page in `pages` is taken from table to table by it alone. The host also moves there."""

    def __init__(self, party, pages):
        self.party, self.pages = party, pages
        self.whos = {who + 1: who for who in range(len(party.tokens))}

    async def round(self, number):
        """Waits until it has begun and each page is where it belongs. Gives each table with who sits there."""
        room = await self.party.until(lambda room: room["night"] and room["night"]["round"] == number, HOST, 30)
        tables = {
            table["code"]: [self.whos[member] for member in table["members"] if member in self.whos]
            for table in room["tables"]
        }
        for who, page in self.pages.items():
            code = next((code for code, seated in tables.items() if who in seated), self.party.code)
            # A new seat may overtake the load of the hall, which `wait_for_url` would take for a failure.
            await expect(page).to_have_url(f"{self.party.http.base_url}/r/{code}")
            await expect(page.locator("#play")).to_be_visible()
        return tables

    async def play(self, code, turns=10_000, absent=()):
        table, rng = self.party.at(code), random.Random(1)
        while turns and (room := await table.see())["status"] == "playing":
            turns -= 1
            for seat in room["awaited"]:
                who = self.whos.get(room["seats"][seat]["member"])
                if who is None or who in absent or not (own := await table.see(who))["legal"]:
                    continue
                # Bold thieves make a short match.
                move = "steal" if "steal" in own["legal"] and rng.random() < 0.7 else rng.choice(own["legal"])
                if who == HOST:
                    await self._tap_out(table, own, move)
                else:
                    await table.do(who, "move", match=own["match"], turn=own["turn"], move=move)
            await asyncio.sleep(0.01)

    async def _tap_out(self, table, own, move):
        page = self.pages[HOST]
        await until_live(page)
        await expect(page.locator("#heading")).to_have_attribute("data-your-turn", str(own["turn"]))
        await click_move(page, move)
        await table.until(lambda room: room["turn"] != own["turn"] or not room["legal"], HOST)


async def test_a_night_with_a_latecomer_a_dropout_and_a_restart_runs_by_itself(browsers, tmp_path):
    browsers.expects("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_EMPTY_RESPONSE", "503")
    host, friend, dropout, latecomer, watcher = [await browsers.page(one) for one in ("en", "fa", "en", "en", "en")]
    tv = await browsers.page(size=(1280, 720))
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        async with client(server.url, transport=TriesAgain(verify=False)) as http, asyncio.timeout(400):
            party = await Party.of(http, 14)
            link, night = f"{server.url}/r/{party.code}", Night(party, {HOST: host, FRIEND: friend, DROPOUT: dropout})
            await asyncio.gather(*(open_as(page, party, who) for who, page in night.pages.items()))
            await open_as(tv, party, None, "/tv")
            await watcher.goto(link)
            await watcher.fill("#name", "Nana")
            await tap(watcher, "#just-watch")
            await expect(watcher.locator("#join")).to_be_hidden()
            rounds = [{"game": game, "settings": GAMES[game].lively} for game in (CHEESE, TIGER, CHEESE)]
            await party.do(HOST, "start_night", rounds=rounds, final=rounds[0], break_seconds=3)

            tables = await night.round(1)
            assert sorted(who for seated in tables.values() for who in seated) == list(range(14))
            await expect(host.locator("#night-line")).to_contain_text("Round 1 of 4")
            await expect(friend.locator("#night-line")).to_contain_text("مرحله‌ی ۱ از ۴")
            await expect(tv.locator(".glance > span")).to_have_count(14)
            await night.pages.pop(DROPOUT).context.close()
            await join(latecomer, link, "Late")
            await expect(latecomer.locator("#latecomer")).to_contain_text("dealt in at the next round")
            await take_part(night, latecomer)

            deserted = next(code for code, seated in tables.items() if DROPOUT in seated)
            await asyncio.gather(*(night.play(code) for code in tables if code != deserted))
            await let_a_bot_stand_in(party.at(deserted), tables[deserted])
            await night.play(deserted, absent=[DROPOUT])
            await expect(tv.locator("#interval")).to_contain_text("Next: Round 2 of 4")
            await expect(tv.locator("#tally li")).to_have_count(14)

            tables = await night.round(2)
            assert {who for seated in tables.values() for who in seated} == set(range(15)) - {DROPOUT}
            await expect(host.locator("#night-line")).to_contain_text("You: place")
            await asyncio.gather(*(night.play(code, turns=2) for code in tables))
            await asyncio.to_thread(server.restart)
            await asyncio.gather(*map(night.play, tables))

            await asyncio.gather(*map(night.play, await night.round(3)))
            best = (await party.see(HOST))["night"]["standings"]

            ((final, finalists),) = (await night.round(4)).items()
            points = {night.whos[one["member"]]: one["points"] for one in best}
            assert sorted((points[who] for who in finalists), reverse=True) == [one["points"] for one in best[:4]]
            for page in (tv, watcher):
                await expect(page.locator("#stakes")).to_contain_text("The final")
            await night.play(final, turns=1)
            await tap(watcher, "#guess-cat")
            await expect(watcher.locator("#own-guess")).to_be_visible()
            await night.play(final)

            room = await party.at(final).see()
            champion = room["seats"][room["result"]["winners"][0]]["name"]
            for page in (tv, watcher, *night.pages.values()):
                await expect(page.locator("#podium .place-1").filter(has_text=champion)).to_be_visible()
            await expect(watcher.locator("#night-score")).to_be_visible()
            await expect(tv.locator("#next-time")).to_contain_text("Same time next month?")
            await expect(host.locator("#next-month")).to_contain_text("Same time next month?")
            await tap(host, "#next-month")
            for page in (tv, latecomer):
                await expect(page.locator("#next-time")).to_contain_text("Next night:")


async def take_part(night, page):
    """Gives the test a token for someone who came in by their page."""
    party, (cookie,) = night.party, [one["value"] for one in await page.context.cookies() if one["name"] == "dorehami"]
    joined = await party.http.post(f"{party.path}/join", json={"name": "Late"}, headers=with_cookie(cookie))
    party.tokens.append(joined.json()["token"])
    member = int(await page.locator("#party").get_attribute("data-member"))
    night.whos[member], night.pages[LATECOMER] = LATECOMER, page


async def let_a_bot_stand_in(table, seated):
    """A neighbour may, as soon as the phone counts as offline. Else the table would wait out one clock."""
    neighbour = next(who for who in seated if who not in (HOST, DROPOUT))
    seat = [one["member"] for one in (await table.see())["seats"]].index(DROPOUT + 1)

    async def is_allowed():
        return (await table.send(neighbour, "stand_in", seat=seat)).is_success

    await eventually(is_allowed)
