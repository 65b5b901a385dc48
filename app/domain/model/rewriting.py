"""What the past becomes when a member is erased, or turns out to be the same person as another."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace

from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import Group
from app.domain.model.night import Night
from app.domain.model.party import Party
from app.domain.model.table import Lobby, Table


def rewritten_players(group: Group, players: tuple[Occupant, ...]) -> tuple[Occupant, ...]:
    return tuple([_rewritten(group, player) for player in players])


def rewritten_lobby(group: Group, lobby: Lobby) -> Lobby:
    last, news = lobby.previous, lobby.news
    is_stale = news and any(one and _rewritten(group, one) != one for one in (news.person, news.other))
    previous = last and replace(last, seats=rewritten_players(group, last.seats))
    return replace(lobby, previous=previous, news=None if is_stale else news)


def rewritten(party: Party) -> Party:
    """The tables at hand. The store does the same to the rest, in the same transaction."""
    for table in party.tables.values():
        if (changed := _rewritten_table(party.group, table)) != table:
            party = party.with_table(changed)
    group = party.group
    merged = {one.id: one.same_as for one in group.former.values() if one.gone == "merged" and one.same_as}

    def now_is(member: MemberId) -> MemberId:
        return merged.get(member, member)

    erased = {one.id for one in group.former.values() if one.gone == "erased"}
    deals = (replace(one, tables=tuple(tuple(map(now_is, table)) for table in one.tables)) for one in group.deals)
    return party.with_group(
        rewrites=group.rewrites + 1,
        night=group.night and _rewritten_night(group.night, now_is),
        deals=tuple(deals),
        rsvps=OrderedDict((now_is(who), answer) for who, answer in group.rsvps.items() if who not in erased),
    )


def _rewritten_night(night: Night, now_is: Callable[[MemberId], MemberId]) -> Night:
    guesses: dict[MemberId, tuple[int, int]] = {}
    for who, (right, wrong) in night.guesses.items():
        before = guesses.get(now_is(who), (0, 0))
        guesses[now_is(who)] = before[0] + right, before[1] + wrong
    return replace(
        night,
        scored=tuple(replace(one, members=tuple(who and now_is(who) for who in one.members)) for one in night.scored),
        entrants=tuple(dict.fromkeys(map(now_is, night.entrants))),
        guesses=guesses,
        out=frozenset(map(now_is, night.out)),
    )


def _rewritten_table(group: Group, table: Table) -> Table:
    match = table.match and table.match._replace(players=rewritten_players(group, table.match.players))
    return table._replace(lobby=rewritten_lobby(group, table.lobby), match=match)


def _rewritten(group: Group, player: Occupant) -> Occupant:
    former = group.former.get(player.member)
    if former and former.gone == "merged" and former.same_as:
        return replace(player, member=former.same_as)
    return Occupant(player.member, "", 0, None) if former and former.gone == "erased" else player
