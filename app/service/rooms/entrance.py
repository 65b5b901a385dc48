"""The ways into a group: joining, "That's me", taking a seat back, and a guest's link."""

from dataclasses import dataclass, field

from app.domain.consequences import Rule
from app.domain.errors import Code, Refusal
from app.domain.group import bans, claims, guest_links, handover, membership
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.access import Credentials
from app.domain.model.action import Action, Context
from app.domain.model.actor import actor_of, farewell_of, holder_of
from app.domain.model.party import Party
from app.domain.views.doorstep import Doorstep, doorstep_of
from app.service.people.callers import link_key, new_secret, token_key
from app.service.people.directory import with_present_devices
from app.service.rooms.visit import Visit
from app.service.wall_clock import now_ms


@dataclass(frozen=True, slots=True)
class Joined:
    code: str
    token: str = field(repr=False)
    member: int
    seat: int | None


class Entrance(Visit):
    @property
    def doorstep(self) -> Doorstep:
        return doorstep_of(self._group, self.caller.key, now_ms())

    async def join(self, name: str, joins_to: membership.JoinsTo, own_token: str | None = None) -> Joined:
        if actor_of(self._group, token_key(own_token) if own_token else self.caller.key) is None:
            self._limits.spend("joins", self.caller.address)

        async def attempt() -> Joined:
            token, credentials = await self._credentials(own_token)
            face = await self._directory.usual_face(self.caller)
            newcomer = membership.Newcomer(name, joins_to, credentials, self.caller.invitation, face)
            party = await self._commit(lambda party, context: membership.join(party, self.code, newcomer, context))
            return self.joined(party, token)

        return await with_present_devices(attempt)

    def joined(self, party: Party, token: str) -> Joined:
        """`party` is as their own change left it. They may have been erased or removed since."""
        key = token_key(token)
        if (actor := actor_of(party.group, key)) is None:
            raise Refusal(Code.NOT_SEATED)
        self._cache.presence.note_request(party.group, key, actor.id)
        lineup = party.lineup(self.code)
        return Joined(self.code, token, actor.id, lineup.index(actor.id) if actor.id in lineup else None)

    async def claim(self, whom: MemberId | str) -> int:
        """Returns the request's number."""
        self._limits.spend("joins", self.caller.address)

        async def attempt() -> int:
            _, credentials = await self._directory.credentials(self.caller, self.group_code)
            asking, visits = claims.Asking(credentials, whom, self.caller.invitation), await self._last_visits()
            party = await self._commit(lambda party, at: claims.ask(party, asking, at._replace(visits=visits)))
            if (claim := party.group.claims.get(credentials.holder)) is None:
                raise Refusal(Code.STALE, "claim")
            return claim.number

        return await with_present_devices(attempt)

    async def withdraw_claim(self) -> None:
        await self._commit(lambda party, _: claims.withdraw(party, holder_of(party.group, self.caller.key)))

    async def answer_return(self, was_me: bool) -> None:
        """Its owner must be able to take a seat back whatever their network has stored today, so nobody pays."""

        def rule(party: Party, context: Context) -> Party:
            return handover.answer_return(party, holder_of(party.group, self.caller.key), was_me, context.now)

        await self._writes.commit(self._cached, self.code, rule)

    async def issue_guest_link(self, guest: MemberId) -> str:
        """A secret that moves this guest to whichever browser uses it, once."""
        self.spend("commands")
        secret = new_secret()

        def rule(party: Party, context: Context) -> Party:
            if (actor := self._acting_in(party)) is None:
                raise Refusal(Code.NOT_SEATED)
            return guest_links.issue_link(Action(party, self.code, actor, context), guest, link_key(secret))

        await self._commit(rule)
        return secret

    def guest_of_link(self, secret: str) -> Occupant:
        return guest_links.link_holder(self._group, link_key(secret), now_ms()).occupant

    async def use_guest_link(self, secret: str) -> None:
        self.guest_of_link(secret)

        async def attempt() -> None:
            _, credentials = await self._directory.credentials(self.caller, self.group_code)
            await self._commit(lambda party, at: guest_links.use_link(party, link_key(secret), credentials, at.now))

        await with_present_devices(attempt)

    async def _credentials(self, own_token: str | None) -> tuple[str, Credentials]:
        """A token goes on naming its member after they leave, so that they come back as themselves."""
        if token := own_token or self.caller.token:
            key = token_key(token)
            if actor_of(self._group, key) or farewell_of(self._group, key) in ("left", "removed", "replaced"):
                return token, Credentials(holder_of(self._group, key) or key)
            if own_token or bans.mutes_of(self._group, Credentials(key)):
                return token, Credentials(key)
        return await self._directory.credentials(self.caller, self.group_code)

    async def _commit(self, rule: Rule) -> Party:
        with self._counting_wrong_codes():
            return await self._writes.commit(self._cached, self.code, rule, payer=self.caller.address)
