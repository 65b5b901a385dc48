"""The invitation's key reaches nobody who came by the code alone, by any route that can be read."""

import asyncio

import pytest
from fastapi.routing import iter_route_contexts

from app.web.render.screens.around import SHEETS
from app.web.render.templates import _qr_code
from scripts.harness.api import CHEESE, with_cookie
from scripts.harness.party import Party
from tests.support.devices import Device
from tests.support.in_process import InProcess


@pytest.fixture
async def own(tmp_path):
    async with InProcess(f"sqlite:///{tmp_path}/site.db") as site:
        yield site


async def everything_read(site, device, table):
    """By route, so that a new one is read without being listed here."""
    read = {}
    for route in iter_route_contexts(site.app.routes):
        path = route.path.format(code=table.code, match=1, game=CHEESE, secret="none", device="none")
        if path.endswith("/review"):
            # It is the coach's, made from a record alone, and takes seconds.
            continue
        if path.endswith("/ws"):
            async with table.socket(path=path, headers=with_cookie(device.cookie)) as socket, asyncio.timeout(20):
                read[route.path] = await socket.recv()
        elif "GET" in (route.methods or ()) and ("{code}" in route.path or path in ("/", "/r", "/me", "/api/me")):
            answer = await device.get(path, **({"code": table.code} if path == "/r" else {}))
            # A calendar file folds its long lines.
            read[route.path] = f"{answer.headers.raw} {answer.text}".replace("\r\n ", "")
    for query in (*(f"sheet={name}" for name in SHEETS), "look", "hall&follow=1"):
        read[query] = (await device.get(f"/r/{table.code}?{query}")).text
    read["manifest"] = (await device.get("/manifest.webmanifest", room=table.code)).text
    return read


async def routes_that_show(invitation, site, device, table):
    forms = (invitation.partition("?key=")[2], str(_qr_code(invitation)))
    read = await everything_read(site, device, table)
    return [{route for route, text in read.items() if form in text} for form in forms]


@pytest.mark.slow
async def test_only_members_and_the_invited_are_shown_the_key_or_its_qr_code(own):
    async with own.client() as http:
        party = await Party.of(http, 5)
        await party.do(0, "describe", title="Thursdays", next_night=2_000_000_000_000)
        typist, asker, guesser, once_invited = (Device(http) for _ in range(4))
        removed = Device(http, party.cookies[4])
        await party.do(0, "kick", member=5)
        await once_invited.get((await party.see(0))["invitation"])
        await party.do(0, "new_invitation")
        await asker.claim(party, member=2)
        await guesser.get(f"/r/{party.code}", key="0" * 32)
        invitation = (await party.see(0))["invitation"]

        async def check(table, *strangers):
            for stranger in strangers:
                assert (await stranger.get(f"/r/{table.code}")).status_code == 200
                assert await routes_that_show(invitation, own, stranger, table) == [set(), set()]

        # The check can see the key, wherever it is meant to be.
        as_text, as_picture = await routes_that_show(invitation, own, Device(http, party.cookies[0]), party)
        assert as_text >= {"sheet=invite", "/r/{code}/next.ics", "/api/rooms/{code}", "/api/rooms/{code}/ws"}
        assert "manifest" in as_text
        assert as_picture >= {"sheet=invite", "/r/{code}/tv", "/r/{code}/tv/ws", "/r/{code}/tv/live"}
        await check(party, typist, asker, guesser, once_invited, removed)

        # Strangers share their renders, so one who is invited reads first each time.
        await (invited := Device(http)).get(invitation)
        side = await party.open_table([1, 2])
        await side.do(0, "start")
        for _ in ("playing", "finished"):
            for table in (party, side):
                await everything_read(own, invited, table)
                await check(table, typist)
            await side.play()
        await party.start_night([CHEESE])
        for _ in ("the show", "the podium"):
            await everything_read(own, invited, party)
            await check(party, typist)
            await (await party.tables())[0].play()
