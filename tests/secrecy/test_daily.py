"""Nobody can learn the day's cards before playing them, except from someone who has."""

import json
from datetime import UTC, datetime, time, timedelta

from scripts.harness.api import CHEESE, refusal, with_cookie
from tests.support.in_process import with_movable_clock
from tests.web.api.test_daily import ALI, SARA, begin, finish

READS = ("", "/matches", "/matches/1", "/matches/1/review", "/standings", "/hint", f"/daily?game={CHEESE}")
PAGES = ("", "/live", "/tv", "/tv/live", "/m/1", "/m/1/deal", "/m/1/review", "/group", "/group/records", "/back")
PAGES += ("/m/1/chances",)


async def test_only_its_player_can_read_a_daily_match_until_the_day_is_over(tmp_path):
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db") as site, site.client() as api:
        table, own = await begin(api, SARA), await begin(api, ALI)
        key = {"key": (await table.see(0))["invitation"].partition("=")[2]}
        seed = (await finish(table))["fairness"]["seed"]
        for headers in ({}, with_cookie(ALI), own.headers(0)):
            for path in (*(table.path + rest for rest in READS), *(f"/r/{table.code}{rest}" for rest in PAGES)):
                answer = await api.get(path + ("&" if "?" in path else "?") + f"key={key['key']}", headers=headers)
                assert (answer.status_code, seed in answer.text) == (403, False), path
        assert refusal(await table.join("Ali", watch=True, **key)) == (403, "no_spectators")
        asked = await api.post(f"{table.path}/claims", json={"member": 1}, headers=with_cookie(ALI))
        assert refusal(asked) == (403, "no_spectators")
        async with table.socket() as socket:
            assert json.loads(await socket.recv())["error"]["code"] == "no_spectators"
        for path in (own.path, f"/r/{own.code}", "/alone", f"/daily/{CHEESE}"):
            assert seed not in (await api.get(path, headers=with_cookie(ALI))).text
        assert refusal(await api.get(f"{own.path}/matches/1", headers=own.headers(0))) == (409, "not_finished")
        ends_everywhere = datetime.combine(table.day + timedelta(1), time(12), UTC).timestamp()
        await site.later(int(ends_everywhere - datetime.now(UTC).timestamp()) - 60)
        assert refusal(await api.get(f"{table.path}/matches/1")) == (403, "no_spectators")
        await site.later(120)
        assert (await api.get(f"{table.path}/matches/1")).json()["fairness"]["seed"] == seed


async def test_two_sites_deal_different_cards_on_the_same_day(tmp_path):
    commitments = set()
    for name in "ab":
        async with with_movable_clock(f"sqlite:///{tmp_path}/{name}.db") as site, site.client() as api:
            commitments.add((await (await begin(api, SARA)).see(0))["commitment"])
    assert len(commitments) == 2
