"""A party on the public API. `who` is the order of joining, so a member's id is `who + 1` until a bot is added."""

from scripts.harness.api import CHEESE, Table, with_cookie

GUESTS = ["Sara", "Ali", "Maryam", "Nima", "Leila", "Kian", "Shirin", "Babak", "Roya", "Dara", "Mina"]
QUICK = {"deck": "single", "informer": "blind", "lost_cheese": "aside"}


class Party(Table):
    @classmethod
    async def of(cls, http, people, game=CHEESE, names=GUESTS, **settings):
        """Everyone after the host comes in through the page's form, as guests do."""
        party = await cls.open(http, game, 1, names=names, **{**(QUICK if game == CHEESE else {}), **settings})
        for number in range(1, people):
            await party.come_in(names[number] if number < len(names) else f"Guest {number}")
        return party

    async def come_in(self, name):
        cookie = f"{self.code}{len(self.cookies):034}"
        await self.http.post(f"/r/{self.code}/join", data={"name": name}, headers=with_cookie(cookie))
        joined = await self.http.post(f"{self.path}/join", json={"name": name}, headers=with_cookie(cookie))
        self.cookies.append(cookie)
        self.tokens.append(joined.json()["token"])
        # The page set a cookie, which a client would send again as the next guest's.
        self.http.cookies.clear()

    def at(self, code):
        return Table(self.http, code, self.tokens, self.cookies)

    async def tables(self):
        return [self.at(table["code"]) for table in (await self.see(0))["tables"]]

    async def split(self, **fields):
        for who in range(len(self.tokens)):
            await self.see(who)
        await self.do(0, "split", **fields)
        return await self.tables()

    async def open_table(self, members, game=CHEESE, by=0, **settings):
        return self.at((await self.do(by, "open_table", game=game, members=members, settings=settings))["table"])

    async def start_night(self, games, final=None, turn_seconds=600, **fields):
        def quick(game):
            return {"game": game, "settings": {**(QUICK if game == CHEESE else {}), "turn_seconds": turn_seconds}}

        for who in range(len(self.tokens)):
            await self.see(who)
        await self.do(0, "start_night", rounds=list(map(quick, games)), final=final and quick(final), **fields)

    async def play_round(self):
        await self.do(0, "start_tables")
        for table in await self.tables():
            await table.play()

    async def get(self, what, who=0, **query):
        response = await self.http.get(f"{self.path}/{what}", params=query, headers=self.headers(who))
        assert response.status_code == 200, response.text
        return response.json()
