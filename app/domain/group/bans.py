"""What a group holds against someone who is no member: a request that was refused, or a mute."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId
from app.domain.model.access import Ban, Credentials, Holder
from app.domain.model.group import Group

REFUSAL_LASTS_MS = 7 * 86_400_000
_REFUSALS_THAT_BAR_ALL = 3
_KEPT = 1000


def with_refusal(group: Group, holder: Holder, member: MemberId | None, now: int) -> Group:
    return _with(group.without_claims(holder), Ban(holder, "refused", now, member))


def was_just_refused(group: Group, holder: Holder | None, now: int) -> bool:
    return any(now - ban.at < REFUSAL_LASTS_MS for ban in _refusals_of(group, holder))


def require_may_ask(group: Group, holder: Holder, member: MemberId | None, now: int) -> None:
    """Someone who tapped the wrong face can still ask for their own."""
    refusals = _refusals_of(group, holder)
    standing = [ban for ban in refusals if now - ban.at < REFUSAL_LASTS_MS]
    if standing and len(refusals) >= _REFUSALS_THAT_BAR_ALL:
        raise Refusal(Code.NOT_SEATED, "claims")
    if any(ban.member == member for ban in standing):
        raise Refusal(Code.NOT_SEATED, "claim")


def with_mute_kept(group: Group, member: MemberId, now: int) -> Group:
    """For a muted member who is being erased, or that would be a way to speak again."""
    return _with(group, *(Ban(key, "muted", now, member) for key in group.keys_of(member)))


def mutes_of(group: Group, credentials: Credentials) -> set[int]:
    """With those of their other devices, which must not bring back a mute that the host has since ended."""
    keys = {credentials.holder, *credentials.devices, *credentials.tokens}
    mutes = {number: ban for number, ban in group.bans.items() if ban.kind == "muted"}
    were = {ban.member for ban in mutes.values() if ban.holder in keys}
    return {number for number, ban in mutes.items() if ban.member in were}


def without(group: Group, numbers: set[int]) -> Group:
    return replace(group, bans={number: ban for number, ban in group.bans.items() if number not in numbers})


def _refusals_of(group: Group, holder: Holder | None) -> list[Ban]:
    return [ban for ban in group.bans.values() if (ban.holder, ban.kind) == (holder, "refused")]


def _with(group: Group, *new: Ban) -> Group:
    bans = [*group.bans.items(), *enumerate(new, max(group.bans, default=0) + 1)]
    return replace(group, bans=dict(bans[-_KEPT:]))
