"""Playing the pure games and rooms, with no server."""

import itertools
import random
from importlib import import_module

from app.domain import commands
from app.domain.decide import create_room, decide
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from app.domain.model.action import Moment
from app.domain.model.presence import Presence
from app.domain.model.table import fold
from app.domain.seating.seats import join
from app.domain.table.automatic_moves import bot_move, bot_turns
from app.domain.views.activity import Activity
from app.domain.views.builder import ViewBuilder
from app.service.rooms.write_path import numbered
from tests.support.api import NAMES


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


class PureRoom:
    """A room and its log. `who` is the order of joining, and None is a stranger."""

    def __init__(self, game="cheese-thief", players=2, number=1, start=False, names=NAMES, **settings):
        self.now = 1_000_000
        self.rng = random.Random(number)
        self.room = None
        self.presence = Presence()
        self.log = []
        self.joined = 1
        self.apply(create_room("123456789", game, settings, commands.Join(names[0], (key(0),), "seat"), seed(number)))
        for name in names[1:players]:
            self.join(name)
        if start:
            self.do(0, commands.Start())

    @property
    def game(self):
        return GAMES[self.room.group.game]

    @property
    def moment(self):
        return Moment(self.now, lambda: seed(self.rng.getrandbits(256)), self.presence.within(self.room))

    def apply(self, events):
        entries = numbered(events, len(self.log), self.now)
        self.room = fold("123456789", self.room, entries)
        self.log += entries
        return events

    def join(self, name, wish="seat", by_browser=False):
        keys = (key(self.joined), *[f"token-{self.joined}"] * by_browser)
        self.apply(join(self.room, commands.Join(name, keys, wish)))
        self.joined += 1
        return self.joined - 1

    def do(self, who, command):
        return self.apply(decide(self.room, key(who), command, self.moment))

    def view(self, who=None):
        return ViewBuilder(self.room, Activity(presence=self.presence)).view_for(key(who))

    def seat_view(self, seat):
        return self.game.view(self.room.match.state, seat)

    def move(self, who, move):
        view = self.view(who)
        return self.do(who, commands.MakeMove(match=view.room.match, turn=view.turn, move=move))

    def step(self):
        for turn in bot_turns(self.room)[:1]:
            self.apply(bot_move(self.room, turn, self.game.timeout_move(self.seat_view(turn.seat), self.rng)))
            return
        who = self.rng.choice([who for who in range(self.joined) if getattr(self.view(who), "legal", ())])
        self.move(who, patient_choice(self.rng, self.view(who).legal))

    def finish(self):
        while self.room.status == "playing":
            self.step()
        return self
