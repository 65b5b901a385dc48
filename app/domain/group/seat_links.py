"""Moving a seat to another browser, with a link that works once."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.group.membership import grants, remove
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action, Context
from app.domain.model.actor import actor_of
from app.domain.model.group import Group, Member, SeatLink
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.table import News

LINK_MINUTES = 10


def issue_link(action: Action, member_id: MemberId, link_key: str) -> Party:
    """For one's own seat or a guest's, or from the host for someone who has lost their browser."""
    member = action.group.person(member_id)
    if from_host := member.phone != action.actor.id:
        action.require_host()
        _require_missed(member, action.context.presence)
    link = SeatLink(link_key, action.context.now + LINK_MINUTES * 60_000, from_host)
    return action.party.with_group(action.group.with_members(replace(member, link=link)))


def link_holder(group: Group, link_key: str, now: int) -> Member:
    for member in group.members.values():
        if member.link and member.link.key == link_key and now < member.link.expires_at:
            return member
    raise Refusal(Code.NOT_FOUND, "pass", minutes=LINK_MINUTES)


def use_link(party: Party, link_key: str, keys: tuple[str, ...], context: Context) -> Party:
    member = link_holder(party.group, link_key, context.now)
    if member.link and member.link.from_host:
        _require_missed(member, context.presence)
    return moved(party, member, keys, context.now)


def _require_missed(member: Member, presence: Presence) -> None:
    if not presence.is_missed(member):
        raise Refusal(Code.STILL_HERE, "" if presence.is_online(member) else "slow_pass")


def moved(party: Party, member: Member, keys: tuple[str, ...], now: int, approver: Member | None = None) -> Party:
    # A browser is one member. One that came in as a spectator while it was lost gives that name up.
    if (present := actor_of(party.group, keys[0])) and present.id != member.id:
        if present.id in party.group.places or party.group.on_phone_of(present.id)[1:]:
            raise Refusal(Code.STILL_HERE, "two_seats")
        party = remove(party, present.id, "left", now)
    group, news = party.group, News("moved", member.occupant, approver.occupant if approver else None)
    revoked = {key: replace(grant, is_revoked=True) for key, grant in group.keys.items() if grant.member == member.id}
    return party.with_table((party.table_of(member.id) or party.main).told(news)).with_group(
        group.with_members(replace(member, link=None, brought_by=None)),
        keys={**group.keys, **revoked, **grants(keys, member.id)},
        claims=tuple(claim for claim in group.claims if claim.member != member.id),
    )
