"""Moving a guest to a phone of their own, with a link from their bringer that works once."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.group import handover
from app.domain.group.grants import require_may_come_in, with_credentials
from app.domain.match.occupant import MemberId
from app.domain.model.access import Credentials, Grant
from app.domain.model.action import Action
from app.domain.model.group import Group, GuestLink, Member
from app.domain.model.party import Party
from app.domain.model.table import News

LINK_MINUTES = 10


def issue_link(action: Action, member_id: MemberId, link_key: str) -> Party:
    guest = action.group.person(member_id)
    action.require_trusted()
    if guest.brought_by != action.actor.id:
        raise Refusal(Code.INVALID, "not_your_guest")
    link = GuestLink(link_key, action.context.now + LINK_MINUTES * 60_000)
    return action.party.with_group(action.group.with_members(replace(guest, link=link)))


def link_holder(group: Group, link_key: str, now: int) -> Member:
    for guest in group.guests:
        if guest.link and guest.link.key == link_key and now < guest.link.expires_at:
            return guest
    raise Refusal(Code.NOT_FOUND, "link", minutes=LINK_MINUTES)


def use_link(party: Party, link_key: str, credentials: Credentials, now: int) -> Party:
    group, holder = party.group, credentials.holder
    guest, grant = link_holder(group, link_key, now), group.grants.get(holder, Grant())
    require_may_come_in(group, holder)
    other = handover.second_name(group, holder, guest.id)
    if other and (other == guest.brought_by or party.is_playing(other) or grant.is_provisional(now)):
        raise Refusal(Code.STILL_HERE, "two_seats")
    party = party.with_table((party.table_of(guest.id) or party.main).told(News("moved", guest.occupant)))
    return handover.add_holder(party.with_group(with_credentials(group, credentials, grant)), holder, guest.id, now)
