"""Who is acting. This is the one place where a key becomes a member."""

from typing import Literal, NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.model.access import Grant, Holder
from app.domain.model.group import Group, Member

Farewell = Literal["left", "removed", "replaced", "moved", "refused"]


class Actor(NamedTuple):
    member: Member
    """Who acts."""
    phone: Member
    """Whose device they use: their own, or for a guest their bringer's."""
    holder: Holder
    grant: Grant

    @property
    def id(self) -> MemberId:
        return self.member.id


def holder_of(group: Group, key: str | None) -> Holder | None:
    if key is None or key in group.grants:
        return key
    return group.devices.get(group.tokens.get(key, key))


def actor_of(group: Group, key: str | None, acts_as: MemberId | None = None) -> Actor | None:
    """None is a stranger. So is a caller who asks to act as anyone but themselves or their own guest."""
    holder = holder_of(group, key) or ""
    grant = group.grants.get(holder)
    if grant is None or grant.state != "active" or (phone := group.members.get(grant.member or 0)) is None:
        return None
    member = phone if acts_as is None else group.members.get(acts_as)
    return Actor(member, phone, holder, grant) if member and member.phone == phone.id else None


def farewell_of(group: Group, key: str | None) -> Farewell | None:
    """Why a key that the group once knew is a stranger's now."""
    grant = group.grants.get(holder_of(group, key) or "")
    if grant is None or grant.member is None:
        return None
    if grant.state == "ended":
        return "moved"
    if former := group.former.get(grant.member):
        return "removed" if former.gone == "removed" else "left"
    return "replaced" if grant.state == "replaced" else None
