"""A group's door. Its nine digits can be guessed or passed on, so the invitation carries a secret."""

import hmac

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.model.action import Action, Context
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.presence import Attendance
from app.domain.text import INVITATION_LETTERS

OPEN_AT_FIRST_MS = 86_400_000


def _is_open_to_code(group: Group, presence: Attendance, now: int) -> bool:
    """A group of an earlier release has no invitation until its host makes one."""
    return group.invitation is None or abs(now - group.created_at) < OPEN_AT_FIRST_MS or bool(presence.lately)


def is_invitation(group: Group, shown: str | None) -> bool:
    return bool(shown and group.invitation and hmac.compare_digest(shown.encode(), group.invitation.encode()))


def has_way_in(group: Group, shown: str | None, presence: Attendance, now: int) -> bool:
    return is_invitation(group, shown) or _is_open_to_code(group, presence, now)


def require_way_in(group: Group, shown: str | None, presence: Attendance, now: int) -> None:
    if not has_way_in(group, shown, presence, now):
        raise Refusal(Code.NO_INVITATION)


def new_secret(context: Context) -> str:
    return context.fresh_seed()[-INVITATION_LETTERS:]


def new_invitation(action: Action, _: commands.NewInvitation) -> Party:
    return action.party.with_group(invitation=new_secret(action.context))
