"""Years of nights through the API. Every figure is compared with a count made from the matches' records alone."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import CHEESE
from scripts.harness.party import Party

HOUR = 3600


class Tally:
    """It knows Cheese Thief's records, and nothing of the app."""

    def __init__(self):
        self.counts, self.points, self.wins, self.played = defaultdict(Counter), Counter(), Counter(), Counter()

    def add(self, record, history, points):
        members = [seat["member"] for seat in record["seats"]]
        for past in history:
            informer, lied = past["informer"], past["tip"] != past["card"]
            self.counts["tips"][members[informer]] += 1
            self.counts["lies"][members[informer]] += lied
            for seat in past["asked"]:
                followed = (seat in past["thieves"]) == (past["tip"] == "cheese")
                self.counts["unlucky"][members[seat]] += past["card"] == "cat" and seat in past["thieves"]
                if seat != informer:
                    self.counts["trusting"][members[seat]] += followed
                    self.counts["liar"][members[informer]] += lied and followed
                    self.counts["detective"][members[seat]] += lied and not followed
        self.points.update({member: own - 50 for member, own in zip(members, points, strict=True)})
        self.wins.update(members[seat] for seat in record["result"]["winners"])
        self.played.update(members)

    @property
    def champions(self):
        return sorted(member for member in self.played if self.points[member] == max(self.points.values()))

    @property
    def honours(self):
        honest = Counter({who: tips for who, tips in self.counts["tips"].items() if not self.counts["lies"][who]})
        kinds = {kind: +self.counts[kind] for kind in ("detective", "liar", "trusting", "unlucky")} | {"honest": honest}
        best = {kind: max(own.values()) for kind, own in kinds.items() if own}
        return {kind: (sorted(who for who, n in kinds[kind].items() if n == most), most) for kind, most in best.items()}


def rounds_in(record, cards):
    """Each tip with the choices that follow it. `cards` are what the table showed."""
    rounds = []
    for made in record["moves"]:
        if made["move"].startswith("tip"):
            rounds.append({"informer": made["seat"], "tip": made["move"][4:], "asked": [], "thieves": []})
        else:
            rounds[-1]["asked"].append(made["seat"])
            rounds[-1]["thieves"] += [made["seat"]] * (made["move"] == "steal")
    return [{**past, "card": card} for past, card in zip(rounds, cards, strict=True)]


async def duel(party, rng, members):
    """Returns what `Tally.add` takes."""
    table = await party.open_table(members, CHEESE, informer="peek", deck="scaled")
    await table.do(0, "start")
    while (room := await table.see())["status"] == "playing":
        who = room["seats"][room["awaited"][0]]["member"] - 1
        await table.move(who, rng.choice((await table.see(who))["legal"]))
    record = (await party.http.get(f"{table.path}/matches/1", headers=party.headers(0))).json()
    await party.do(0, "close_table", table=table.code)
    cards = [past["card"] for past in room["view"]["history"]]
    return record, rounds_in(record, cards), [100 * (seat in room["result"]["winners"]) for seat in (0, 1)]


async def page_of(party, rest):
    return LexborHTMLParser((await party.http.get(f"/r/{party.code}{rest}", headers=party.headers(0))).text)


def figures_in(nodes):
    return [int(found[0].replace("−", "-")) if (found := re.search(r"[−-]?\d+", one.text())) else 1 for one in nodes]


@pytest.mark.parametrize("nights", [3, pytest.param(40, marks=pytest.mark.slow)])
async def test_every_figure_equals_a_count_from_the_records(own, api, nights):
    party, rng, ever, tallies = await Party.of(api, 4), Random(nights), Tally(), []
    for _ in range(nights):
        tallies.append(night := Tally())
        for _ in range(rng.randint(1, 3)):
            match = await duel(party, rng, rng.sample(range(1, 5), 2))
            night.add(*match)
            ever.add(*match)
        if rng.random() < 0.6:
            await party.do(0, "end_night")
            steps = (await page_of(party, "")).css("#podium li small")
            assert figures_in(steps) == sorted(night.points.values(), reverse=True)[: len(steps)]
            if rng.random() < 0.5:
                ever.add(*await duel(party, rng, rng.sample(range(1, 5), 2)))
        await own.later(rng.choice([7, 24 * 7, 24 * 60]) * HOUR)

    listed = (await party.get("nights"))["nights"][::-1]
    assert [(one["night"], one["matches"], one["champions"]) for one in listed] == [
        (number, sum(night.played.values()) // 2, night.champions) for number, night in enumerate(tallies, 1)
    ]
    names = {one["name"]: one["member"] for one in (await party.see(0))["members"]}
    for one, night in zip(listed, tallies, strict=True):
        assert {own["kind"]: (own["members"], own["count"]) for own in one["honours"]} == night.honours
        for line in (await page_of(party, f"/group/night?number={one['night']}")).css("#everyone li"):
            member, counts = names[line.css_first("bdi").text()], figures_in(line.css("p"))
            assert sorted(counts[:-1]) == sorted(most for who, most in night.honours.values() if member in who)
            assert counts[-1] == (night.wins[member] or night.played[member])
    fame = (await page_of(party, "/group/records")).css("#awards li")
    shown = [(sorted(names[name.text()] for name in one.css("bdi")), *figures_in(one.css("p"))) for one in fame]
    assert shown == [ever.honours[kind] for kind in sorted(ever.honours)]
    won = Counter(member for night in tallies for member in night.champions)
    rows = (await page_of(party, "/group/standings?span=all")).css("#standings tbody tr")
    ranked = [(names[row.css_first("bdi").text()], *figures_in(row.css("td"))) for row in rows]
    assert sorted(ranked) == sorted((who, won[who], ever.points[who], ever.wins[who]) for who in ever.played)
    assert [row[1:3] for row in ranked] == sorted((row[1:3] for row in ranked), reverse=True)
