"""Every screen of the site, set up through the API. Each is the table, who opens it, and its path."""

import time

from scripts.harness.api import CHEESE, TIGER
from scripts.harness.party import Party

LONG_NAMES = [f"{name} {'Mohammadzadeh' if name.isascii() else 'محمدزاده‌ی اصفهانی'}" for name in (
    "Sara", "علیرضا", "Maryam", "نیما", "Leila", "کیانوش", "Shirin", "بابک", "Roya", "دارا", "Mina",
    "پریسا", "Omid", "یلدا",
)]  # fmt: skip
TITLE = "پنجشنبه‌های خانه‌ی مادربزرگ"


async def every_screen(http, names=LONG_NAMES):
    """They must be opened in this order, since one party goes through several."""

    def room(party, rest=""):
        return f"/r/{party.code}{rest}"

    for name, path in (("home", "/"), ("with friends", "/new"), ("alone", "/alone")):
        yield name, None, None, path
    party = await Party.of(http, 1, names=names)
    yield "new lobby", party, 0, room(party)
    for name in names[1:6]:
        await party.come_in(name)
    yield "full lobby", party, 0, room(party)
    yield "guest's lobby", party, 1, room(party)
    for sheet in ("people", "me", "host", "invite", "rules"):
        yield f"{sheet} sheet", party, 0, room(party, f"?sheet={sheet}")
    next_night = int(time.time() + 3 * 86400) * 1000
    await party.do(0, "describe", title=TITLE, call="https://call.test/us", next_night=next_night)
    for who, answer in enumerate(("yes", "yes", "yes", "yes", "maybe")):
        await party.do(who, "rsvp", answer=answer)
    yield "invitation to a night", party, None, room(party)
    yield "before the night", party, 5, room(party)
    yield "before the night, for its host", party, 0, room(party)
    lone = await Party.of(http, 1, names=names)
    await lone.do(0, "describe", title=TITLE, call="https://call.test/us", next_night=next_night)
    yield "before the night, alone", lone, 0, room(lone)
    await party.do(0, "start")
    await party.play(lambda room: "stay" if "stay" in room["legal"] else room["legal"][0], moves=12)
    yield "table", party, 0, room(party)
    yield "table, for a stranger", party, None, room(party)
    await party.play()
    yield "result", party, 0, room(party)
    yield "group", party, 0, room(party, "/group")
    yield "standings", party, 0, room(party, "/group/standings")
    yield "home, coming back", party, 0, "/"

    party = await Party.of(http, 14, names=names)
    yield "invitation", party, None, room(party)
    yield "lobby of 14", party, 0, room(party)
    (first, *_) = await party.split()
    yield "side table", party, (await first.see())["seats"][1]["member"] - 1, room(first)
    await party.play_round()
    yield "hall", party, 0, room(party, "?hall")
    await party.do(0, "end_night")
    yield "podium", party, 1, room(party)

    party = await Party.of(http, 14, names=names)
    yield "plan", party, 0, room(party, "/plan")
    await party.start_night([CHEESE], final=CHEESE, break_seconds=600)
    await party.come_in("Latecomer")
    table = (await party.tables())[0]
    yield "table of a night", party, (await table.see())["seats"][1]["member"] - 1, room(table)
    yield "table, in the show", party, 14, room(party)
    await table.play()
    yield "result in a night", party, (await table.see())["seats"][1]["member"] - 1, room(table)
    for table in await party.tables():
        await table.play()
    yield "break", party, 0, room(party)
    yield "standings sheet", party, 0, room(party, "?sheet=standings")
    await party.do(0, "end_night")
    yield "podium of a night", party, 0, room(party)

    party = await Party.of(http, 2, TIGER, names=names)
    await party.do(0, "start")
    await party.play()
    yield "result of two", party, 1, room(party)


async def open_screen(page, http, party, who, path):
    await page.context.clear_cookies()
    if who is not None:
        await page.context.add_cookies([{"name": "dorehami", "value": party.cookies[who], "url": str(http.base_url)}])
    await page.goto(f"{http.base_url}{path}")
