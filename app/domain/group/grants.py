"""Adding and ending grants, within their limits."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.model.access import Credentials, Grant, Holder
from app.domain.model.actor import farewell_of
from app.domain.model.group import Group
from app.domain.model.party import Party

_SPENT_KEPT = 1000


def with_credentials(group: Group, credentials: Credentials, grant: Grant) -> Group:
    """What opens nothing is kept only to say why, so the oldest of it gives way."""
    grants = {**group.grants, credentials.holder: grant}
    spent = (holder for holder, one in group.grants.items() if one.state == "ended" and holder not in group.claims)
    for holder in [holder for holder in spent if holder != credentials.holder][:-_SPENT_KEPT]:
        del grants[holder]
    known = {**group.devices, **dict.fromkeys(credentials.devices, credentials.holder)}
    devices = {key: person for key, person in known.items() if person in grants}
    tokens = {**group.tokens, **credentials.tokens}
    for token in [token for token, device in tokens.items() if device not in devices][:-_SPENT_KEPT]:
        del tokens[token]
    return replace(group, grants=grants, devices=devices, tokens=tokens)


def require_may_come_in(group: Group, holder: Holder) -> None:
    """A holder has one grant, so one who was replaced would lose their old name for good by taking another."""
    if (farewell := farewell_of(group, holder)) == "removed":
        raise Refusal(Code.REMOVED)
    if farewell == "replaced":
        raise Refusal(Code.STILL_HERE, "replaced", room=group.code)


def end_grant(party: Party, holder: Holder) -> Party:
    """They get back the name that they gave up for it. If nobody else holds the seat, those whom they replaced do."""
    group, grant = party.group.without_claims(holder), party.group.grants[holder]
    group = group.with_grants({holder: Grant(grant.was, "active") if grant.was else Grant(grant.member)})
    others = group.grants_of(grant.member)
    if all(one.state != "active" for one in others.values()):
        group = group.with_grants({who: replace(one, state="active") for who, one in others.items()})
    return party.with_group(group)
