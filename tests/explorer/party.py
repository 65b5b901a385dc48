"""The party that the pages watch. It takes the simulation's commands, and lingers where there is most to see."""

from contextlib import suppress
from dataclasses import replace

from app.domain import commands
from app.domain.decide import RULES, Who
from app.domain.errors import Refusal
from app.domain.model.actor import actor_of
from app.domain.table.automatic_moves import bot_turns
from app.service import wall_clock
from app.service.people.callers import Caller, new_secret
from scripts.harness.api import eventually
from tests.simulation import people

NAMES = [
    "محمدحسین شریعتمداری‌نژاد",
    "Alexandria Montgomery-Smith",
    "مامان‌بزرگ",
    "Sara",
    "خانواده‌ی دکتر احمدی 👩‍👩‍👧",
    "Kian 9",
    "نیما",
    "Uncle Bahram from Toronto",
    "Roya",
]
_LINES = ["سلام!", "Google Meet بیا!", "Who has the cheese? " * 6, "😂"]
_NOTICE = "The site restarts at ten tonight, for about a minute. سایت امشب ساعت ده یک دقیقه قطع می‌شود."
# No clock runs out while the pages are being judged.
_TURN_SECONDS = [0, 0, 900, 900, 86400]


class Party:
    def __init__(self, site, rng):
        self._site, self._services, self._rng = site, site.services, rng
        self.callers = [Caller(cookie=new_secret()) for _ in NAMES]

    async def found(self):
        """The first is the host, the third shares their phone, and the fourth only watches."""
        game = self._rng.choice(list(people.SETTINGS))
        self.code = (await self._services.rooms.create(self.callers[0], game, NAMES[0], self._settings(game), "")).code
        for who in range(1, self._rng.choice([4, 5, 6, 9])):
            await self.join(who)
        await self._send(self.code, self.callers[2], commands.BringGuest(name="نوه‌ی کوچولو"))

    async def state(self):
        return (await self._services._cache.current(self.code)).party

    async def settle(self):
        """Until the bots have moved."""

        async def is_quiet():
            return not any(map(bot_turns, (await self.state()).open_tables))

        await eventually(is_quiet, 120)

    async def moves_by_people(self):
        tables = (await self.state()).tables.values()
        return {(one.code, one.lobby.match, *move) for one in tables if one.match for move in _moves_in(one.match)}

    async def step(self):
        """Returns what was done."""
        weights = {self._play: 10, self._move_on: 6, self._meddle: 6, self._join: 2, self._notice: 1.5}
        weights |= {
            self._ask_for_a_seat: 0.7,
            self._add_a_device: 0.4,
            self._chat: 1,
            self._hurry: 1.5,
            self._wait: 0.5,
            self._set_a_date: 0.5,
            self._go_to_bed: 0.6,
        }
        (deed,) = self._rng.choices(list(weights), list(weights.values()))
        try:
            return f"{deed.__name__[1:]}: {await deed(await self.state())}"
        except Refusal as refusal:
            return f"{deed.__name__[1:]}: {refusal.code}"

    async def join(self, who):
        caller = replace(self.callers[who], invitation=(await self.state()).group.invitation)
        await self._services.rooms.join(self.code, caller, NAMES[who], "watch" if who == 3 else "seat_or_watch")

    async def _join(self, party):
        absent = [who for who, caller in enumerate(self.callers) if not actor_of(party.group, caller.key)]
        return absent and await self.join(self._rng.choice(absent[:3]))

    async def _play(self, party, choose=None):
        if not (running := [table for table in party.open_tables if table.running]):
            return await self._move_on(party)
        table = self._rng.choice(running)
        match, seat = table.match, self._rng.choice(table.match.awaited)
        move = self._rng.choice(match.game.legal(match.game.view(match.state, seat)))
        command = (
            choose(self._rng, table, seat)
            if choose
            else commands.MakeMove(match=table.lobby.match, turn=match.turn, move=move)
        )
        return await self._send(table.code, self._caller_of(party, match.players[seat].member), command)

    async def _hurry(self, party):
        for _ in range(40):
            if any(table.running for table in party.open_tables):
                await self._play(party, people.hasty_move)
                await self.settle()
                party = await self.state()

    async def _move_on(self, party):
        if (night := party.group.running_programme) and night.next_at:
            # A break that is held and let go has ten seconds left.
            for command in (commands.PauseNight(), commands.ResumeNight()):
                await self._send(self.code, self._caller_of(party, party.group.host), command)
            return await self._until_dealt(night.round)
        table = self._rng.choice([table for table in party.open_tables if not table.running] or party.open_tables)
        return await self._send(
            table.code, self._caller_of(party, party.group.host), people.next_step(self._rng, table)
        )

    async def _until_dealt(self, after):
        async def is_dealt():
            # In small steps, since a leap of the clock is an outage, after which a break begins again.
            await self._site.later(1)
            await self._services._sweeper.beat()
            night = (await self.state()).group.running_programme
            return not night or night.round > after or not night.next_at

        return await eventually(is_dealt, 60)

    async def _meddle(self, party):
        table = self._rng.choice(party.open_tables)
        command = self._unhurried(people.any_command(self._rng, table, party, []))
        by_host = RULES[type(command)].who is not Who.MEMBER
        member = party.group.host if by_host else self._rng.choice([0, *party.group.members])
        code = self.code if isinstance(command, commands.Split | commands.OpenTable) else table.code
        return await self._send(code, self._caller_of(party, member), command)

    async def _chat(self, party):
        caller = self._caller_of(party, self._rng.choice([0, *party.group.members]))
        return await self._send(self.code, caller, commands.Chat(text=self._rng.choice(_LINES)))

    async def _notice(self, party):
        host = self._caller_of(party, party.group.host)
        await self._services.owner.post_notice(self._rng.choice([_NOTICE, ""]), 60, "")
        with suppress(Refusal):
            await self._send(self.code, host, commands.Announce(text=self._rng.choice(_LINES)))
        return await self._send(
            self._rng.choice(party.open_tables).code, host, commands.StandIn(seat=self._rng.randrange(4))
        )

    async def _ask_for_a_seat(self, party):
        room = await self._services.rooms.open(self.code, replace(self.callers[-1], invitation=party.group.invitation))
        return await room.entrance.claim(self._rng.choice(NAMES[:5]))

    async def _add_a_device(self, _):
        link = await self._services.device_links.make(self._rng.choice(self.callers[:4]), keep=False)
        return await self._services.device_links.use(link.secret, Caller(cookie=new_secret()), merge=False)

    async def _wait(self, _):
        """Whoever has no page open is offline then, and after a minute away."""
        await self._site.later(self._rng.choice([8, 61]))

    async def _set_a_date(self, party):
        at = wall_clock.now_ms() + 60_000 * self._rng.choice([30, 3 * 24 * 60])
        date = commands.Describe(next_night=at, zone="America/Toronto", every_weeks=self._rng.choice([None, 2]))
        return await self._send(self.code, self._caller_of(party, party.group.host), date)

    async def _go_to_bed(self, party):
        """The next morning, the link opens on the group's home."""
        for _ in range(3):
            await self._hurry(await self.state())
        await self._send(self.code, self._caller_of(party, party.group.host), commands.EndNight())
        await self._site.later(7 * 3600)

    def _settings(self, game):
        return {**self._rng.choice(people.SETTINGS[game]), "turn_seconds": self._rng.choice(_TURN_SECONDS)}

    def _unhurried(self, command):
        if isinstance(command, commands.Configure | commands.OpenTable):
            return replace(command, settings=self._settings(command.game))
        if isinstance(command, commands.StartNight):
            final, *rounds = (
                one and replace(one, settings={**one.settings, "turn_seconds": 900})
                for one in (command.final, *command.rounds)
            )
            return replace(command, rounds=rounds, final=final, break_seconds=600)
        return command

    def _caller_of(self, party, member):
        phone = (known := party.group.members.get(member)) and known.phone
        own = (one for one in self.callers if (actor := actor_of(party.group, one.key)) and actor.id == phone)
        return replace(next(own, self.callers[0]), acts_as=member if phone and member != phone else None)

    async def _send(self, code, caller, command):
        await (await self._services.rooms.open(code, caller, for_command=True)).submit(command)
        return command


def _moves_in(match):
    return [(move.turn, move.seat) for move in match.moves if move.by == "player" and move.move != "resign"]
