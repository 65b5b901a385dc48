"""Who may hold a seat in a running match, worked out from what people did and not from the rules that grant it."""

from collections import defaultdict
from typing import NamedTuple

from app.domain.model.access import Grant
from app.domain.model.actor import actor_of, holder_of


class Word(NamedTuple):
    """Someone said yes to a request for this member's place."""

    claim: int
    member: int
    by: int
    is_own: bool
    is_independent: bool


class SeatWatch:
    def __init__(self):
        self._entitled, self._words, self._kin, self._before = {}, defaultdict(set), {}, None

    def note_link(self, maker, user):
        kin = self._kin.get(maker, {maker}) | self._kin.get(user, {user})
        self._kin.update(dict.fromkeys(kin, kin))

    def note_word(self, group, number, caller, keys):
        actor = actor_of(group, caller.key, caller.acts_as)
        for holder, claim in group.open_claims.items():
            if actor and claim.number == number:
                is_own = actor.id == group.members[claim.member].phone
                is_independent = not actor.member.brought_by and actor.holder != holder
                for key in (key for key in keys if holder_of(group, key) == holder):
                    self._words[key].add(Word(number, claim.member, actor.id, is_own, is_independent))

    def check(self, party, keys, now):
        group = party.group
        for key, person in group.devices.items():
            siblings = {other for other, one in group.devices.items() if one == person}
            assert siblings <= self._kin.get(key, {key}), "only a person's own link adds a device to them"
        for table in party.tables.values():
            for member in party.lineup(table.code) if table.running else ():
                phone = group.members[member].phone
                holding = {key for key in keys if _grant(group, key).member == phone}
                entitled = self._entitled.setdefault((table.code, table.lobby.match, member), holding)
                players = {one.member for one in table.match.players} - {member, phone}
                for key in sorted(holding - entitled):
                    same = [other for other in keys if holder_of(group, other) == holder_of(group, key)]
                    assert (
                        entitled.intersection(same)
                        or any(self._was_let_in(other, {member, phone}, players) for other in same)
                        or any(self._was_merged(group, other, phone, now) for other in same)
                    ), "no rival sees the secrets of a match that the member began"
                entitled |= holding
        self._before = group

    def _was_let_in(self, key, members, players):
        words = [word for word in self._words[key] if word.member in members]
        agreed = defaultdict(set)
        for word in words:
            agreed[word.claim] |= {word.by} & players if word.is_independent else set()
        return any(word.is_own for word in words) or any(len(by) > 1 for by in agreed.values())

    def _was_merged(self, group, key, phone, now):
        """They were trusted with a second name, which the member has since said is their own."""
        grant = _grant(self._before, key)
        former = group.former.get(grant.member)
        return former and (former.gone, former.same_as) == ("merged", phone) and not grant.is_provisional(now)


def _grant(group, key):
    """One that was replaced counts, since it can take the seat back at any time."""
    grant = group.grants.get(holder_of(group, key), Grant())
    return Grant() if grant.state == "ended" else grant
