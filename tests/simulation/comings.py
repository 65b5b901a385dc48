"""The ways in and out of the group: joining, "That's me", devices, and erasure. They are steps of a `World`."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.model.actor import actor_of, farewell_of, holder_of
from app.service.people.callers import Caller, device_name, new_secret

_MOST_PEOPLE = 9


class ComingsAndGoings:
    def new_browser(self):
        self.callers.append(caller := Caller(cookie=new_secret()))
        return caller

    def _some_browser(self, wanted=lambda key: True):
        browsers = [one for one in self.callers if one.key in self.oracle.group.devices and wanted(one.key)]
        return self.rng.choice(browsers) if browsers else None

    def _invited(self, caller):
        """Now and then they have only the code."""
        return replace(caller, invitation=self.oracle.group.invitation if self.rng.random() < 0.9 else None)

    @contextmanager
    def _trying(self, name, *details):
        self.trace.append(f"  {name} {details}")
        try:
            yield
        except Refusal as refusal:
            self.trace.append(f"    {refusal.code} {refusal.cause}")
            self.counts["unavailable" if refusal.code is Code.UNAVAILABLE else "refused"] += 1
        else:
            self.counts[name] += 1

    async def join(self, process):
        group, rng = self.oracle.group, self.rng
        if sum(not member.bot for member in group.members.values()) >= _MOST_PEOPLE:
            return
        self.newcomers += 1
        code, name, token = self._some_room().code, f"Guest {self.newcomers}", None
        wish = rng.choice(["seat_or_watch", "seat_or_watch", "seat", "watch"])
        if (gone := [one for one in self.callers if farewell_of(group, one.key)]) and rng.random() < 0.4:
            caller = rng.choice(gone)
        elif rng.random() < 0.7:
            caller = self.new_browser()
        else:
            caller, token = Caller(), f"{rng.getrandbits(128):032x}"
        if caller.token and farewell_of(group, caller.key) not in ("left", "removed"):
            # It would be given a new token, which a lost answer would leave with nobody.
            return
        self.trace.append(f"  {name} by {(caller.key or token)[:6]}")
        # Whoever gets no answer asks again, perhaps of the other process.
        for asked in (process, *self.processes):
            try:
                joined = await asked.rooms.join(code, self._invited(caller), name, wish, token)
            except Refusal as refusal:
                if refusal.code is not Code.UNAVAILABLE:
                    break
            else:
                self.callers.append(Caller(token=joined.token))
                self.checks.append(partial(self._check_joined, name, joined, group, caller, self.has_raced))
                return
        # An answer may have been lost before they were refused, as when the door was shut meanwhile.
        if token:
            self.checks.append(partial(self._keep_if_known, Caller(token=token)))

    def _keep_if_known(self, caller):
        if caller.key in self.oracle.group.grants:
            self.callers.append(caller)

    def _check_joined(self, name, joined, before, caller, has_raced):
        group, farewell = self.oracle.group, farewell_of(before, caller.key)
        assert joined.member in {**group.members, **group.former}, "no join is lost"
        assert [one.name for one in group.members.values()].count(name) <= 1, "no join is doubled"
        if not has_raced:
            assert actor_of(group, Caller(token=joined.token).key).id == joined.member, "no join is lost"
            assert farewell != "removed", "a removal holds"
            earlier = before.grants.get(holder_of(before, caller.key))
            if farewell == "left" and earlier.state == "active":
                assert joined.member == earlier.member, "someone who left comes back as themselves"

    async def claim(self, process):
        """Mostly from a new browser, which may well be a rival's."""
        group, rng = self.oracle.group, self.rng
        people = [one for one in group.members.values() if not one.bot]
        playing = [one for one in people if self.oracle.party.is_playing(one.id)]
        if not people:
            return
        owner = rng.choice(playing if playing and rng.random() < 0.6 else people)
        caller = (rng.random() < 0.4 and self._some_browser()) or self.new_browser()
        with self._trying("claim", caller.key[:6], owner.id):
            entrance = (await process.rooms.open(group.code, self._invited(caller))).entrance
            await (
                entrance.withdraw_claim() if rng.random() < 0.1 else entrance.claim(rng.choice([owner.id, owner.name]))
            )

    async def wait_and_answer(self, process):
        """Nobody can answer for someone who was there a moment ago."""
        if self.oracle.group.open_claims:
            await self.let_seconds_pass(process, 4)
        await self.answer(process)

    async def answer(self, process):
        party, rng = self.oracle.party, self.rng
        if not (claims := list(party.group.open_claims.values())):
            return
        claim = rng.choice(claims[-3:])
        at_its_table = party.lineup(table.code) if (table := party.table_of(claim.member)) else ()
        own = party.group.members[claim.member].phone
        caller = self._caller_of(rng.choice([own, party.group.host, party.group.host, *at_its_table]))
        command = commands.AnswerClaim(claim=claim.number, approve=rng.random() < 0.9)
        await self.send(process, party.group.code, caller, command)

    async def come_back(self, process):
        """An old device is asked: "Was that you?"."""
        group = self.oracle.group
        if replaced := [one for one in self.callers if farewell_of(group, one.key) == "replaced"]:
            caller, was_me = self.rng.choice(replaced), self.rng.random() < 0.5
            with self._trying("was_that_you", caller.key[:6], was_me):
                await (await process.rooms.open(group.code, caller)).entrance.answer_return(was_me)
                self._unless_raced(lambda: self._check_is_member(caller))

    async def add_device(self, process):
        if (maker := self._some_browser()) is None:
            return
        user = (self.rng.random() < 0.3 and self._some_browser()) or self.new_browser()
        with self._trying("device_link", maker.key[:6], user.key[:6]):
            link = await self.rng.choice(self.processes).links.make(maker, keep=self.rng.random() < 0.3)
            self.seat_watch.note_link(maker.key, user.key)
            await process.links.use(link.secret, user, merge=True)
            self._unless_raced(lambda: self._check_one_person(maker, user))

    async def sign_out(self, process):
        """Never the device that asks, since a match cannot be played out by someone who has none."""
        group = self.oracle.group
        if (caller := self._some_browser()) is None:
            return
        with suppress(Refusal):
            others = sorted(one.device for one in await process.devices.listed(caller) if not one.current)
            if others:
                with self._trying("sign_out", caller.key[:6], name := self.rng.choice(others)):
                    await process.devices.sign_out(caller, name)
                    keys = [key for key in group.devices if device_name(key) == name]
                    keys += [token for token, device in group.tokens.items() if device in keys]
                    was = actor_of(group, caller.key)
                    self._unless_raced(lambda: self._check_shut_out(keys, was and was.id))

    async def erase_person(self, process):
        group = self.oracle.group
        if caller := self._some_browser():
            actor = actor_of(group, caller.key)
            with self._trying("erase_me", caller.key[:6]):
                await process.erasing.erase(caller)
                self._unless_raced(lambda: self._check_forgotten(caller, actor))

    async def try_to_delete(self, process):
        process.before_next_write = None
        group, caller = self.oracle.group, self._anyone()
        if not self._may_delete(actor_of(group, caller.key, caller.acts_as)):
            await self.send(process, group.code, caller, commands.DeleteRoom())

    async def delete_group(self):
        """The end of a history."""
        group = self.oracle.group
        for caller in (one for one in self.callers if self._may_delete(actor_of(group, one.key))):
            await (await self.processes[0].rooms.open(group.code, caller)).submit(commands.DeleteRoom())
            self.counts["delete_room"] += 1
            await self.oracle.check_nothing_is_left()
            for process in self.processes:
                for code in self.oracle.rooms:
                    with suppress(Refusal):
                        await process.rooms.open(code, caller)
                        raise AssertionError("a deleted group opens in no process")
            return

    def _may_delete(self, actor):
        return actor and actor.id == self.oracle.group.host and not actor.grant.is_provisional(self.clock.now)

    def _unless_raced(self, check):
        self.checks.append(lambda: self.has_raced or check())

    def _check_is_member(self, caller):
        assert actor_of(self.oracle.group, caller.key), "an old device has its seat back at once"

    def _check_one_person(self, maker, user):
        group = self.oracle.group
        assert holder_of(group, maker.key) == holder_of(group, user.key), "a link makes two devices one person's"

    def _check_shut_out(self, keys, member):
        actors = [actor_of(self.oracle.group, key) for key in keys]
        assert not [one for one in actors if one and one.id == member], "a device that was signed out is a stranger"

    def _check_forgotten(self, caller, actor):
        group = self.oracle.group
        is_kept = actor and actor.grant.is_provisional(self.clock.now)
        assert is_kept or not actor_of(group, caller.key), "an erased person is forgotten"
        if actor:
            is_erased = actor.id in group.former and group.former[actor.id].gone == "erased"
            assert is_erased != is_kept, "only a member's own word erases them"
