"""A table of players on the public API."""

import asyncio
import json
import random
import secrets
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl

import httpx
import websockets

from app.domain.games.registry import GAMES, PACKAGES

SHIPPED_GAMES = [game for game in GAMES if PACKAGES[game].startswith("app.")]
"""Those that a server has. In the tests' own process, `GAMES` also has the example game."""
CHEESE = "cheese-thief"
TIGER = "lady-and-tiger"
PARTY = "cheese-party"
SHEET_GAMES = [CHEESE, TIGER]
"""Those that follow a rule sheet. They have a coach, a Lively preset and room for two."""
NAMES = ("Sara", "علی", "Maryam", "نیما", "Kian", "Leila")
FAMILY = (
    *NAMES,
    *("مامان‌بزرگ", "Reza", "خاله شیرین", "Dara", "عمو بهرام", "Mina", "آقاجون", "Omid", "پریسا", "Roya", "سهراب"),
    *("Tara", "فرهاد", "Yas", "گلنار", "Babak", "هستی", "Cyrus"),
)


class PageSocket(websockets.ClientConnection):
    _answer = None

    async def recv(self, decode=None):
        """A frame's HTML, or any other message as it came. An answer that holds a frame comes after that frame."""
        if text := self._answer:
            self._answer = None
            return text
        message = json.loads(text := await super().recv(decode))
        if message.get("parts"):
            self._answer = text
            return message["parts"]
        return message["html"] if message.get("type") == "parts" else text

    async def tell(self, kind, **fields):
        await self.send(json.dumps({"type": kind, **fields}))

    async def move(self, code, form, number=1):
        await self.tell("move", id=number, code=code, fields=dict(parse_qsl(form)))

    async def frames_until(self, kind):
        """The HTML that came before the next message of this kind, and that message."""
        html = ""
        while not (text := await self.recv()).startswith(f'{{"type":"{kind}"'):
            html += text
        return html, json.loads(text)

    async def beat(self, hidden=False):
        """Gives the HTML that came before its answer."""
        await self.tell("beat", hidden=hidden)
        return (await self.frames_until("time"))[0]


def client(url, **options):
    # Loading the system's certificates would cost more than most tests, and loopback has no use for them.
    return httpx.AsyncClient(**{"base_url": url, "trust_env": False, "timeout": 20, "verify": False, **options})


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def with_cookie(cookie):
    return {"Cookie": f"dorehami={cookie}"}


async def post_form(http, path, **request):
    """As a browser does, which has been given its cookie by the page that the form is on."""
    if not {"dorehami", "dorehami_new"} & set(http.cookies):
        await http.get("/")
    return await http.post(path, **request)


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def served_from(site, snapshot):
    """The same room at another address, which only its invitation shows."""
    link = snapshot.get("invitation")
    return {**snapshot, "invitation": site + link[link.index("/r/") :]} if link else snapshot


async def eventually(check, seconds=20):
    """Waits for an async check to give something true, and returns that."""
    async with asyncio.timeout(seconds):
        while not (found := await check()):
            await asyncio.sleep(0.03)
    return found


async def next_json(socket, wanted=lambda frame: True):
    async with asyncio.timeout(20):
        while not wanted(frame := json.loads(await socket.recv())):
            pass
    return frame


class Table:
    """Methods take a seat as `who`: the index of a token. None is a spectator."""

    def __init__(self, http, code, tokens=(), cookies=()):
        self.http = http
        self.code = code
        self.tokens = list(tokens)
        # Each player also has a cookie, so that a browser can open the same seat.
        self.cookies = list(cookies)
        self.seats = {}
        self.key = None
        self.path = f"/api/rooms/{code}"

    @classmethod
    async def open(cls, http, game=CHEESE, players=None, start=False, names=NAMES, cookie=None, **settings):
        cookie = cookie or secrets.token_urlsafe(32)
        body = {"game": game, "name": names[0], "settings": settings}
        created = await http.post("/api/rooms", json=body, headers=with_cookie(cookie))
        assert created.status_code == 201, created.text
        table = cls(http, created.json()["code"], [created.json()["token"]], [cookie])
        for name in names[1 : players or GAMES[game].min_seats]:
            joined = await table.join(name)
            assert joined.status_code == 201, joined.text
        if start:
            await table.do(0, "start")
        return table

    def through(self, http):
        return Table(http, self.code, self.tokens, self.cookies)

    def headers(self, who):
        return bearer(None if who is None else self.tokens[who])

    async def join(self, name, **fields):
        cookie = secrets.token_urlsafe(32)
        response = await self.http.post(f"{self.path}/join", json={"name": name, **fields}, headers=with_cookie(cookie))
        if response.status_code == 201:
            self.cookies.append(cookie)
            self.tokens.append(response.json()["token"])
        return response

    async def invite_spectator(self):
        """So that None can watch once the code alone is not enough."""
        self.key = (await self.see(0))["invitation"].partition("?key=")[2]
        return self

    async def see(self, who=None):
        query = {"key": self.key} if self.key and who is None else None
        response = await self.http.get(self.path, params=query, headers=self.headers(who))
        assert response.status_code == 200, response.text
        return response.json()

    async def until(self, wanted, who=None, seconds=20):
        async def check():
            snapshot = await self.see(who)
            return snapshot if wanted(snapshot) else None

        return await eventually(check, seconds)

    async def send(self, who, kind, **fields):
        return await self.http.post(f"{self.path}/commands", json={"type": kind, **fields}, headers=self.headers(who))

    async def do(self, who, kind, **fields):
        response = await self.send(who, kind, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    async def move(self, who, move):
        snapshot = await self.see(who)
        return await self.do(who, "move", match=snapshot["match"], turn=snapshot["turn"], move=move)

    async def tip(self, card="cheese"):
        """Has the informer give a tip, and returns the snapshot in which everyone chooses."""
        await self.move((await self.see())["view"]["informer"], f"tip {card}")
        return await self.see()

    async def play(self, choose=None, moves=10_000):
        """Plays for every token, to the end or for so many moves."""
        choose = choose or (lambda snapshot, rng=random.Random(1): rng.choice(snapshot["legal"]))  # noqa: B008
        async with asyncio.timeout(90):
            while (snapshot := await self.see())["status"] == "playing" and moves:
                for who in range(len(self.tokens)):
                    if self.seats.get((snapshot["match"], who), "unknown") not in ("unknown", *snapshot["awaited"]):
                        continue
                    own = await self.see(who)
                    self.seats[snapshot["match"], who] = own["you"]
                    if own["legal"] and moves:
                        await self.do(who, "move", match=own["match"], turn=own["turn"], move=choose(own))
                        moves -= 1
        return snapshot

    @asynccontextmanager
    async def socket(self, who=None, path=None, headers=None, **options):
        url = str(self.http.base_url.copy_with(scheme="ws")).rstrip("/") + (path or f"{self.path}/ws")
        headers = {**self.headers(who), **(headers or {})}
        if path and path.startswith("/r/"):
            options["create_connection"] = PageSocket
        async with websockets.connect(url, additional_headers=headers, proxy=None, **options) as socket:
            yield socket
