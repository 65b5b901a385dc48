"""One browser, by its cookie, on the API and the pages."""

import secrets

from scripts.harness.api import CHEESE, with_cookie


class Device:
    def __init__(self, http, cookie=None):
        self.http, self.cookie = http, cookie or secrets.token_urlsafe(32)

    async def request(self, method, path, **options):
        response = await self.http.request(method, path, headers=with_cookie(self.cookie), **options)
        self.http.cookies.clear()
        return response

    async def get(self, path, **query):
        return await self.request("GET", path, params=query or None)

    async def post(self, path, **body):
        return await self.request("POST", path, json=body)

    async def submit(self, path, **fields):
        return await self.request("POST", path, data=fields)

    async def me(self):
        return (await self.get("/api/me")).json()

    async def rooms(self):
        return {room["code"]: room["member"] for room in (await self.me())["rooms"]}

    async def see(self, table):
        return (await self.get(table.path)).json()

    async def create(self, name, game=CHEESE):
        return (await self.post("/api/rooms", game=game, name=name)).json()

    async def join(self, table, name, **fields):
        return await self.post(f"{table.path}/join", name=name, **fields)

    async def send(self, table, kind, **fields):
        return await self.post(f"{table.path}/commands", type=kind, **fields)

    async def claim(self, table, **whom):
        return await self.post(f"{table.path}/claims", **whom)

    async def link(self, **wish):
        return (await self.post("/api/me/links", **wish)).json()["url"]

    async def added(self):
        new = Device(self.http)
        assert (await new.submit(await self.link())).status_code == 303
        return new

    async def name(self):
        return next(one["device"] for one in (await self.me())["devices"] if one["current"])

    async def sign_out(self, name):
        return await self.request("DELETE", f"/api/me/devices/{name}")


class Browser(Device):
    """It also keeps the other cookies that it is given, and follows a form to its page."""

    def __init__(self, http, cookie=None):
        super().__init__(http, cookie)
        self.jar = {"dorehami": self.cookie}

    async def request(self, method, path, **options):
        sent = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        response = await self.http.request(method, path, headers={"Cookie": sent}, **options)
        self.http.cookies.clear()
        self.keep_cookies_of(response)
        return response

    def keep_cookies_of(self, response):
        for header in response.headers.get_list("set-cookie"):
            name, _, value = header.partition(";")[0].partition("=")
            self.jar[name] = value
            if "Max-Age=0" in header:
                del self.jar[name]

    async def follow(self, path, **fields):
        return await self.get((await self.submit(path, **fields)).headers["location"])
