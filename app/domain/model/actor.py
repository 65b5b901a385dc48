"""Who is acting. This is the one place where a key becomes a member."""

from typing import NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.model.group import Farewell, Group, Member


class Actor(NamedTuple):
    member: Member
    """Who acts."""
    phone: Member
    """Whose device they use: their own, or for a guest their bringer's."""

    @property
    def id(self) -> MemberId:
        return self.member.id


def actor_of(group: Group, key: str | None, acts_as: MemberId | None = None) -> Actor | None:
    """None is a stranger. So is a caller who asks to act as anyone but themselves or their own guest."""
    grant = group.keys.get(key or "")
    if grant is None or grant.is_revoked or (phone := group.members.get(grant.member)) is None:
        return None
    member = phone if acts_as is None else group.members.get(acts_as)
    return Actor(member, phone) if member and member.phone == phone.id else None


def farewell_of(group: Group, key: str | None) -> Farewell | None:
    """Why a key that the group once knew is a stranger's now."""
    if (grant := group.keys.get(key or "")) is None:
        return None
    return "moved" if grant.is_revoked else former.gone if (former := group.former.get(grant.member)) else None
