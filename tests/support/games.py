"""Playing the pure games and rooms, with no server."""

import itertools
import random
from importlib import import_module

from app.domain import commands
from app.domain.consequences import with_consequences
from app.domain.decide import decide, found
from app.domain.games.registry import GAMES
from app.domain.group import claims, membership
from app.domain.match.chance import SeededChance
from app.domain.model.access import Credentials
from app.domain.model.action import Action, Context
from app.domain.model.actor import actor_of
from app.domain.model.change import change_between
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.presence import LastVisit, presence_in
from app.domain.night.tonight import as_of
from app.domain.table.automatic_moves import bot_move, bot_turns
from app.domain.views.activity import Activity
from app.domain.views.builder import ViewBuilder
from app.domain.views.record import record_of
from app.web.schemas.answers import MatchRecord
from scripts.harness.api import NAMES


def kit(game):
    """`tests/domain/games/<id>/kit.py`. docs/adding-a-game.md says what it holds."""
    return import_module(f"tests.domain.games.{game.replace('-', '_')}.kit")


def shuffled(rng, items):
    return rng.sample(list(items), len(items))


def seed(number):
    return f"{number:064x}"


def every_house_rule(game):
    return [
        dict(zip(game.house_rules, values, strict=True)) for values in itertools.product(*game.house_rules.values())
    ]


def every_table(game):
    return [(seats, rules) for seats in range(game.min_seats, game.max_seats + 1) for rules in every_house_rule(game)]


def patient_choice(rng, legal):
    """A random move that seldom reveals a goal, so that matches reach their later stages."""
    return rng.choices(legal, [0.15 if move == "reveal" else 1 for move in legal])[0]


def random_match(game, seats, rules, number):
    """Every state of a seeded random match, and the chance that it drew on."""
    rng, chance = random.Random(number), SeededChance(seed(number))
    states = [game.start(seats, rules, chance)]
    while not (state := states[-1]).result:
        assert len(states) < 2000, "the match does not end"
        seat = rng.choice(state.awaited)
        states.append(game.apply(state, seat, patient_choice(rng, game.legal(game.view(state, seat))), chance))
    return states, chance


def key(who):
    return None if who is None else f"key-{who}"


def credentials(who, by_browser=False):
    if not by_browser:
        return Credentials(key(who))
    return Credentials(f"person-{who}", [key(who)], {f"token-{who}": key(who)})


CODE = "123456789"


class PureRoom:
    """A party, seen from its main table. `who` is the order of joining, and None is a stranger."""

    def __init__(self, game="cheese-thief", players=None, number=1, start=False, names=NAMES, **settings):
        self.now, self.rng, self.joined = 1_000_000, random.Random(number), 1
        self.online, self.lately, self.visits = (), (), {}
        founder = membership.Newcomer(names[0], "seat", credentials(0))
        self.party = Party(Group(CODE), {})
        self.apply(found(CODE, game, settings, founder, Context(self.now, lambda: seed(number))))
        for name in names[1 : players or GAMES[game].min_seats]:
            self.join(name)
        if start:
            self.do(0, commands.Start())

    @property
    def room(self):
        return self.party.main

    @property
    def group(self):
        return self.party.group

    @property
    def game(self):
        return self.room.game

    @property
    def presence(self):
        return presence_in(self.party, [*map(key, self.online)], [*map(key, (*self.online, *self.lately))])

    @property
    def context(self):
        return Context(self.now, lambda: seed(self.rng.getrandbits(256)), self.presence, self.visits)

    def action(self, who):
        return Action(self.party, CODE, actor_of(self.group, key(who)), self.context)

    def apply(self, party, code=CODE):
        """Returns whether anything changed."""
        return self._commit(lambda *_: party, code)

    def _commit(self, rule, code):
        change = change_between(self.party, with_consequences(self.party, code, rule, self.context), code, self.now)
        self.party = change.after if change else self.party
        return change is not None

    def log(self, events):
        self.apply(self.party.with_table(self.room.after(self.now, *events)))
        return events

    def join(self, name, joins_to="seat", by_browser=False):
        newcomer = membership.Newcomer(name, joins_to, credentials(self.joined, by_browser), self.group.invitation)
        self.apply(membership.join(self.party, CODE, newcomer, self.context))
        self.joined += 1
        return self.joined - 1

    def claim(self, who, whom):
        """Everyone counts as having come just now, unless `visits` says otherwise. Returns the request's number."""
        visits = {**dict.fromkeys(self.group.members, LastVisit(self.now, self.group.next_member)), **self.visits}
        asking = claims.Asking(credentials(who), whom, self.group.invitation)
        self.apply(claims.ask(self.party, asking, self.context._replace(visits=visits)))
        return self.group.claims[key(who)].number

    def do(self, who, command, acts_as=None, code=CODE):
        actor = actor_of(self.group, key(who), acts_as)
        return self._commit(lambda party, context: decide(party, code, actor, command, context), code)

    def views(self, **activity):
        party = self.party._replace(group=as_of(self.group, self.now))
        return ViewBuilder(party, CODE, Activity(presence=self.presence, as_of=self.now, **activity))

    def view(self, who=None):
        return self.views().view_for(key(who), now=self.now)

    def record(self):
        return record_of(self.room.lobby.match, self.room.match)

    def seat_view(self, seat):
        return self.game.view(self.room.match.state, seat)

    def move(self, who, move):
        view = self.view(who)
        return self.do(who, commands.MakeMove(match=view.table.match, turn=view.turn, move=move))

    def step(self):
        for turn in bot_turns(self.room)[:1]:
            self.log(bot_move(self.room, turn, self.game.timeout_move(self.seat_view(turn.seat), self.rng)))
            return
        views = self.views()
        who = self.rng.choice([who for who in range(self.joined) if getattr(views.view_for(key(who)), "legal", ())])
        self.move(who, patient_choice(self.rng, views.view_for(key(who)).legal))

    def finish(self):
        while self.room.status == "playing":
            self.step()
        return self


def record_json(table):
    return MatchRecord.of(table.record()).model_dump(mode="json")


def view_of(party, who, **options):
    return ViewBuilder(party, CODE).view_for(key(who), **options)
