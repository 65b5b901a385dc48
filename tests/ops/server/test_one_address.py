"""A party of 60 on one Wi-Fi, with every limit on."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress

import httpx
import pytest

from app.domain.errors import Refusal
from app.service.limits import request_queue
from app.service.limits.rate_limits import RATES, Asker, RateLimits
from scripts.harness.api import CHEESE, TIGER, client, refusal, with_cookie
from scripts.harness.party import Party
from scripts.harness.server import Server
from tests.support.in_process import InProcess

PEOPLE = 60
CONNECTIONS_A_BROWSER = 6


async def test_static_files_wait_in_no_addresss_queue(tmp_path, monkeypatch):
    async with InProcess(f"sqlite:///{tmp_path}/site.db", rate_limits=True) as site, site.client() as http:
        monkeypatch.setattr(request_queue, "MAX_WAITING", 0)
        assert refusal(await http.get("/api/me")) == (429, "too_fast")
        assert (await http.get(f"/static/{site.app.state.site.assets.address('js/page.js')}")).status_code == 200


class Phone:
    def __init__(self, party, who):
        self.party, self.who, self.headers = party, who, with_cookie(party.cookies[who])

    async def get(self, path):
        return await self.party.http.get(path, headers=self.headers)

    async def post(self, path, **request):
        return await self.party.http.post(path, headers=self.headers, **request)

    async def pass_the_time(self):
        """What a guest may do before the first round."""
        await self.post("/api/me/links", json={"keep": True})
        await self.post("/api/me/links", json={})
        await self.post("/api/daily", json={"game": CHEESE, "name": "Me"})
        practice = await self.post("/alone", data={"game": CHEESE, "level": "easy", "bots": 1})
        await self.post(f"{practice.headers['location']}/hint")
        await self.party.do(self.who, "chat", text="Salam")

    async def look_back(self, table):
        for rest in ("/m/1", "/m/1/review"):
            await self.get(f"/r/{table}{rest}")


async def round_begun(party, number):
    return await party.until(
        lambda hall: (hall["night"]["round"], hall["night"]["status"]) == (number, "playing"), 0, 60
    )


@pytest.mark.slow
async def test_a_party_of_sixty_behind_one_address_meets_no_limit_in_a_whole_night(tmp_path):
    """Its twelve rounds take a minute or two, so each limit's window holds far more than it would on a real night."""
    statuses = Counter()

    async def note(answer):
        statuses[answer.status_code] += 1
        assert answer.status_code != 429, f"{answer.url.path}: {(await answer.aread())[-300:]}"

    many = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    with Server(f"sqlite:///{tmp_path}/site.db", rate_limits="on") as server:
        async with (
            client(server.url, timeout=120, limits=many, event_hooks={"response": [note]}) as http,
            AsyncExitStack() as held,
        ):
            for number in range(PEOPLE):
                assert (await http.get(f"/api/rooms/{100_000_000 + number}")).status_code == 404
            party = await Party.of(http, PEOPLE, TIGER)
            phones = [Phone(party, who) for who in range(PEOPLE)]
            await asyncio.gather(*(phone.pass_the_time() for phone in phones))
            # Each has a page, and one from before the Wi-Fi dropped that the server has not yet given up on.
            for phone in phones * 2:
                page = party.socket(path=f"/r/{party.code}/aside/ws", headers=phone.headers, max_queue=None)
                assert "too_fast" not in await (await held.enter_async_context(page)).recv()

            await party.start_night([TIGER] * 12, break_seconds=3)
            for number in range(1, 13):
                hall = await round_begun(party, number)
                seats = {one["code"]: [member - 1 for member in one["members"]] for one in hall["tables"]}
                await asyncio.gather(*(party.at(code).do(two[0], "resign", match=1) for code, two in seats.items()))
                await asyncio.gather(*(phones[who].look_back(code) for code, two in seats.items() for who in two))
                await asyncio.gather(*(party.do(who, "chat", text="Again!") for who in range(PEOPLE)))
            assert (await party.see(0))["night"]["status"] == "over"
            await asyncio.gather(*(phone.get("/manifest.webmanifest") for phone in phones * CONNECTIONS_A_BROWSER))
    assert statuses[200] > 12 * 3 * PEOPLE
    assert max(statuses) < 500


@pytest.mark.parametrize("share", ["hints", "reviews"])
def test_a_member_has_a_share_of_their_own_and_a_stranger_only_that_of_the_address(share):
    limits = RateLimits(enabled=True)

    def served(asker):
        count = 0
        with suppress(Refusal):
            while True:
                limits.require_share(share, asker)
                limits.charge_share(share, asker)
                count += 1
        return count

    own, of_address = RATES[share].amount, RATES[f"{share} of an address"].amount
    assert [served(Asker("home", "Sara")), served(Asker("home", "Ali")), served(Asker("work", "Sara"))] == [own, own, 0]
    assert [served(Asker("home")), served(Asker("home", "Nima"))] == [of_address - 2 * own, 0]
    assert served(Asker("work", "Nima")) == own
