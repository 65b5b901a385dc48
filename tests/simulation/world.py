"""One history: a party, two processes, and all that goes wrong. After each step the oracle checks it."""

import asyncio
import random
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import replace

from app.domain import commands
from app.domain.decide import RULES, Who
from app.domain.errors import Code, Refusal
from app.domain.model.actor import actor_of
from app.domain.night.taking_part import is_missed
from app.service.people.callers import Caller
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.simulation import people
from tests.simulation.comings import ComingsAndGoings
from tests.simulation.machines import Clock, Process, from_seed
from tests.simulation.oracle import SHUT, Oracle, shown_in
from tests.simulation.seat_watch import SeatWatch

_DAY_MS = 86_400_000


class Socket:
    """Looks again only when it is told of a change, as a real one does."""

    def __init__(self, process, room, caller):
        self.process, self.room, self.key = process, room, caller.key
        self.open, self.is_told, self.shown = ExitStack(), True, None
        self.open.enter_context(room.watching(lambda: setattr(self, "is_told", True)))

    def frame(self):
        if self.is_told:
            self.is_told, self.shown = False, shown_in(self.room)
        return self.shown


class World(ComingsAndGoings):
    share_of_faults = 0.12

    def __init__(self, url, seed):
        self.url, self.rng, self.clock = url, random.Random(seed), Clock()
        self.callers, self.sockets, self.unanswered, self.trace = [], [], [], []
        self.counts, self.seat_watch, self.newcomers = Counter(), SeatWatch(), 0

    @property
    def keys(self):
        return [caller.key for caller in self.callers]

    async def open(self, database):
        self.processes = [Process(self.url), Process(self.url)]
        game = self.rng.choice(list(people.SETTINGS))
        settings = people.settings_for(self.rng, game)
        host = await self.processes[0].rooms.create(self.new_browser(), game, "Host", settings, "")
        self.callers.append(Caller(token=host.token))
        self.oracle = Oracle(database, host.code)
        await self.oracle.read()

    async def close(self):
        for socket in self.sockets:
            socket.open.close()
        for process in self.processes:
            await process.end()

    async def step(self):
        rng = self.rng
        process, other = rng.sample(self.processes, 2)
        weights = {self.play: 34, self.move_on: 12, self.meddle: 12, self.guess: 7, self.join: 6, self.retry: 4}
        weights |= {self.bot: 10, self.pass_time: 6, self.step_clock: 1, self.watch: 3, self.poll: 4, self.restart: 1}
        weights |= {self.claim: 5, self.wait_and_answer: 8, self.come_back: 1.5, self.add_device: 2, self.sign_out: 1.5}
        weights |= {self.erase_person: 0.5, self.try_to_delete: 0.5, self.run_night: 16}
        (act,) = rng.choices(list(weights), list(weights.values()))
        self.trace.append(f"{act.__name__} on process {self.processes.index(process)}")
        if rng.random() < self.share_of_faults:
            process.database.fault = (rng.randrange(5), rng.choice(["before", "after"]), rng.random() < 0.3)
            self.trace.append(f"  with the fault {process.database.fault}")
        if rng.random() < 0.15:
            process.before_next_write = lambda: self._race(other)
        self.checks, self.has_raced = [], False
        await act(process)
        await self.settle()

    async def _race(self, other):
        self.counts["races"] += 1
        self.has_raced = True
        acts = [self.play, self.play, self.move_on, self.meddle, self.guess, self.bot, self.run_night]
        await self.rng.choice(
            [*acts * 2, self.answer, self.come_back, self.sign_out, self.erase_person, self.add_device]
        )(other)

    async def settle(self):
        for process in self.processes:
            process.database.fault = process.before_next_write = None
        for process in list(self.processes):
            if process.database.is_dead:
                await self.restart(process)
        for process, other in (self.processes, self.processes[::-1]):
            published, process.published[:] = list(process.published), []
            if self.rng.random() < 0.7:
                await other.hear(published)
        code, caller = self.rng.choice(sorted(self.oracle.rooms)), self.rng.choice([*self.callers, Caller()])
        self.looker = caller
        room = await self.rng.choice(self.processes).rooms.open(code, caller)
        await self.oracle.read()
        for check in self.checks:
            check()
        self.check_shown(code, caller.key, shown_in(room))
        self.oracle.check_seats()
        self.seat_watch.check(self.oracle.party, self.keys, self.clock.now)
        self.oracle.check_nights()
        self.oracle.check_matches_can_end()
        for socket in self.sockets:
            socket.frame()

    def check_shown(self, code, key, shown):
        if shown is SHUT:
            group = self.oracle.group
            assert not actor_of(group, key), "only a stranger finds the door shut"
            assert self.clock.now - group.created_at >= _DAY_MS, "and never on the first day"
            return
        self.oracle.check_secrets(code, key, shown)
        fresh = self.oracle.view(code, key)
        differing = (
            fresh and shown and {name: (shown[name], fresh[name]) for name in fresh if shown[name] != fresh[name]}
        )
        assert shown == fresh, f"every view equals a fresh fold of the log, but in {code}: {differing}"

    # What people do

    def _some_room(self, wanted=lambda room: True):
        rooms = [room for _, room in sorted(self.oracle.rooms.items()) if room.code in self.oracle.group.lineups]
        return self.rng.choice([room for room in rooms if wanted(room)] or rooms)

    def _caller_of(self, member):
        group = self.oracle.group
        phone = (known := group.members.get(member)) and known.phone
        own = [caller for caller in self.callers if (holder := actor_of(group, caller.key)) and holder.id == phone]
        return replace(self.rng.choice(own or self.callers), acts_as=member if own and member != phone else None)

    def _anyone(self):
        """Now and then, someone who has left."""
        return self._caller_of(self.rng.choice([None, *self.oracle.group.members]))

    async def play(self, process):
        room = self._some_room(lambda room: room.status == "playing")
        if room.status != "playing":
            await self.move_on(process)
            return
        seat = self.rng.choice(room.match.awaited)
        if room.match.players[seat].bot:
            await self.bot(process)
            return
        move = self.rng.choice(room.match.game.legal(room.match.game.view(room.match.state, seat)))
        command = commands.MakeMove(match=room.lobby.match, turn=room.match.turn, move=move)
        await self.send(process, room.code, self._caller_of(room.match.players[seat].member), command)

    async def move_on(self, process):
        room = self._some_room(lambda room: room.status != "playing" or room.match.clock.paused)
        if room.status == "playing" and not room.match.clock.paused:
            await self.meddle(process)
            return
        await self.send(process, room.code, self._caller_of(self.oracle.group.host), people.next_step(self.rng, room))

    async def meddle(self, process):
        room, party = self._some_room(), self.oracle.party
        command = people.any_command(
            self.rng, room, party, [row.number for row in self.oracle.chat if row.room == room.code]
        )
        by_host = RULES[type(command)].who is not Who.MEMBER and self.rng.random() < 0.9
        caller = self._caller_of(party.group.host) if by_host else self._anyone()
        at_main = isinstance(command, commands.Split | commands.OpenTable)
        await self.send(process, party.group.code if at_main else room.code, caller, command)

    async def run_night(self, process):
        """Takes a programme one step on, in a hurry, so that a history holds several rounds."""
        party, rng = self.oracle.party, self.rng
        night, host = party.group.running_programme, self._caller_of(party.group.runner)
        if night is None:
            free = [one.id for one in party.group.members.values() if not (one.bot or party.is_playing(one.id))]
            await self.send(process, party.group.code, host, people.a_night(rng, free))
        elif night.running:
            room = party.tables[rng.choice(night.running)]
            seat = rng.choice(room.match.awaited)
            if room.match.bot_in(seat):
                await (self.bot if process.thinking_bots else self.pass_time)(process)
            else:
                caller = self._caller_of(room.match.players[seat].member)
                await self.send(process, room.code, caller, people.hasty_move(rng, room, seat))
        elif night.next_at:
            # Rounds here take moments, and a night that keeps its time would deal sixty.
            self.clock.now = max(self.clock.now, night.ends_at or 0) if night.round > 2 else self.clock.now
            await self.pass_time(process)
        elif night.is_held:
            await self.send(process, party.group.code, host, commands.ResumeNight())
        else:
            await self.send(process, party.group.code, self._anyone(), commands.Sit())

    async def guess(self, process):
        room, caller = self._some_room(lambda room: room.status == "playing"), self._anyone()
        if (view := self.oracle.view(room.code, caller.key, caller.acts_as)) and view["guessable"]:
            command = commands.MakeGuess(
                match=view["match"], turn=view["turn"], guess=self.rng.choice(view["guessable"])
            )
            await self.send(process, room.code, caller, command)

    async def retry(self, process):
        if self.unanswered:
            await self.send(process, *self.unanswered.pop())

    async def send(self, process, code, caller, command):
        self.trace.append(f"  {command} to {code} by {caller.key[:6]} as {caller.acts_as}")
        before = self.oracle.party
        # A night is known by when it began, and this clock may stand still from one to the next.
        self.clock.now += isinstance(command, commands.StartNight)
        try:
            answer = await (await process.rooms.open(code, caller, for_command=True)).submit(command)
        except Refusal as refusal:
            self.trace.append(f"    {refusal.code}")
            self.counts["unavailable" if refusal.code is Code.UNAVAILABLE else "refused"] += 1
            answer = None if refusal.code is Code.UNAVAILABLE else refusal
        if isinstance(command, commands.AnswerClaim) and command.approve and not isinstance(answer, Refusal):
            self.seat_watch.note_word(before.group, command.claim, caller, self.keys)
        if isinstance(command, commands.MakeMove | commands.MakeGuess) and (answer is None or self.rng.random() < 0.1):
            self.unanswered.append((code, caller, command))
        if answer and not isinstance(answer, Refusal):
            self.counts[command.type] += 1
            member = actor_of(self.oracle.group, caller.key, caller.acts_as)
            self.checks.append(lambda: self._check_stored(code, member, command, answer))
        if not self.has_raced:
            self.checks.append(lambda: self._check_effect(before, caller, command, answer))

    def _check_stored(self, code, member, command, answer):
        assert answer.version <= self.oracle.rooms[code].version, "none is lost"
        if isinstance(command, commands.MakeMove):
            self.oracle.check_move(code, command)
        elif isinstance(command, commands.MakeGuess):
            stored = self.oracle.guess_of(code, command.match, command.turn, member.id)
            assert stored == command.guess, "no acknowledged guess is lost"
        elif isinstance(command, commands.OpenTable):
            assert answer.table in self.oracle.rooms, "no acknowledged table is lost"

    def _check_effect(self, before, sender, command, answer):
        # The return of a host, or of someone whom a night has missed, is stored as soon as they send or look.
        came = filter(None, (actor_of(before.group, one.key) for one in (sender, self.looker)))
        if before.group.acting_host or any(is_missed(before.group, one.id) for one in came):
            return
        if isinstance(answer, Refusal):
            assert self.oracle.party == before, "a refusal changes nothing"
        elif isinstance(command, commands.AddBot):
            added = self.oracle.group.next_member - before.group.next_member
            assert added in ((0, 1) if answer is None else (1,)), "a command is neither lost nor doubled"

    async def watch(self, process):
        if len(self.sockets) > 5:
            self.sockets.pop(0).open.close()
        caller = self.rng.choice([*self.callers, Caller()])
        with suppress(Refusal):
            self.sockets.append(Socket(process, await process.rooms.open(self._some_room().code, caller), caller))

    # What machines do

    async def bot(self, process):
        await process.let_a_bot_move(self.rng)

    async def pass_time(self, process):
        await self.let_seconds_pass(process, self.rng.randint(1, 4))
        await process.sweep()

    async def let_seconds_pass(self, process, beats):
        """With the pulse going, as it does while any process is up."""
        for _ in range(beats):
            self.clock.now += 1800
            with suppress(Refusal):
                await process.sweeper.beat()

    async def step_clock(self, process):
        """Forward, it is also what an outage looks like."""
        process.database.fault = process.before_next_write = None
        deadlines = {code: head.deadline for code, head in self.oracle.heads.items() if head.deadline}
        late = {code for code, deadline in deadlines.items() if deadline <= self.clock.now}
        known = {key: len(match.moves) for key, match in self.oracle.matches.items() if key[0] not in late}
        await process.sweeper.beat()
        self.clock.now += self.rng.choice([-3_600_000, -60_000, 30_000, 3_600_000, 2 * _DAY_MS, 15 * _DAY_MS])
        await process.sweeper.beat()
        await process.sweep()
        self.checks.append(lambda: self._check_nobody_timed_out(known))

    def _check_nobody_timed_out(self, known):
        made = [move for key, count in known.items() for move in self.oracle.matches[key].moves[count:]]
        assert not [move for move in made if move.by == "timeout"], "a step of the clock times nobody out"

    async def poll(self, process):
        """Whichever messages were lost, a round of polls brings every socket up to date."""
        await process.poll()
        if not process.database.is_dead:
            process.database.fault = process.before_next_write = None
            for _ in range(2):
                await process.poll()
            for _ in range(5):
                await asyncio.sleep(0)
            await self.oracle.read()
            for socket in self.sockets:
                if socket.process is process:
                    self.check_shown(socket.room.code, socket.key, socket.frame())

    async def restart(self, process):
        self.counts["crashes"] += 1
        self.sockets, lost = [one for one in self.sockets if one.process is not process], self.sockets
        for socket in set(lost) - set(self.sockets):
            socket.open.close()
        await process.end()
        self.processes[self.processes.index(process)] = Process(self.url)

    async def finish_every_match(self):
        """With no more faults, and no help but from those who are still there."""
        for _ in range(3000):
            room = self._some_room(lambda room: room.status == "playing")
            night = self.oracle.group.running_programme
            if room.status != "playing" and not (night and night.next_at):
                assert all(one.status != "playing" for one in self.oracle.rooms.values()), "a closed table is at rest"
                return
            process, self.checks = self.rng.choice(self.processes), []
            if room.status != "playing" or (room.round and not room.match.clock.paused):
                await self.run_night(process)
            elif room.match.clock.paused and not self.oracle.group.host:
                await self.join(process)
                if not self.checks and not self.oracle.group.options.spectators:
                    # Its host paused it, shut the door, and left with everyone else.
                    return
            elif room.match.clock.paused:
                await self.send(process, room.code, self._caller_of(self.oracle.group.host), commands.Resume())
            elif not all(map(room.match.bot_in, room.match.awaited)):
                await self.play(process)
            elif process.thinking_bots:
                await self.bot(process)
            else:
                await self.pass_time(process)
            await self.settle()
        raise AssertionError("every match can still end")


async def simulate(url, seed, steps):
    """On an empty database. Returns counts of what happened."""
    world = World(url, seed)
    with from_seed(seed, world.clock):
        async with Database(url, patient=True) as database:
            await migrate(database)
            await world.open(database)
            try:
                for _ in range(steps):
                    await world.step()
                await world.finish_every_match()
                await world.delete_group()
            except Exception as failure:
                failure.add_note("\n".join(["The last steps:", *world.trace[-14:]]))
                failure.add_note(f"To replay it: make simulate SEED={seed} STEPS={steps}")
                raise
            finally:
                await world.close()
    oracle = world.oracle
    later_rounds, events = sum(number > 1 for _, number in oracle.rounds), sum(map(len, oracle.logs.values()))
    finals = sum(bool(match.setup.round and match.setup.round.is_final) for match in oracle.matches.values())
    return world.counts + Counter(matches=len(oracle.finished), events=events, later_rounds=later_rounds, finals=finals)
