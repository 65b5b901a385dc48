"""What the past becomes when a member is erased, or turns out to be the same person as another."""

from collections import OrderedDict
from dataclasses import replace
from functools import partial

from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import Group
from app.domain.model.night import Night, Share
from app.domain.model.party import Party
from app.domain.model.programme import Programme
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
    now_is = partial(_now_is, group)
    erased = {one.id for one in group.former.values() if one.gone == "erased"}
    deals = (replace(one, tables=tuple(tuple(map(now_is, table)) for table in one.tables)) for one in group.deals)
    return party.with_group(
        rewrites=group.rewrites + 1,
        nights=tuple(rewritten_night(group, night) for night in group.nights),
        deals=tuple(deals),
        played={game: frozenset(map(now_is, members)) for game, members in group.played.items()},
        rsvps=OrderedDict((now_is(who), answer) for who, answer in group.rsvps.items() if who not in erased),
    )


def rewritten_night(group: Group, night: Night) -> Night:
    """Someone who stood on a final podium under two names keeps the better place, and nobody else moves."""
    now_is, moment = partial(_now_is, group), night.moment
    shares: dict[MemberId, Share] = {}
    for who, share in night.shares.items():
        shares[now_is(who)] = shares.get(now_is(who), Share()).plus(share)
    seats = (one if isinstance(one, Occupant) else now_is(one) for one in (moment.seats if moment else ()))
    return replace(
        night,
        programme=night.programme and _rewritten_programme(group, night.programme),
        shares=shares,
        moment=moment and replace(moment, seats=tuple(seats)),
        places={now_is(who): place for who, place in sorted(night.places.items(), key=lambda one: -one[1])},
        unranked=frozenset(map(now_is, night.unranked)),
        champions=tuple(dict.fromkeys(map(now_is, night.champions))),
        encore=night.encore and rewritten_night(group, night.encore),
    )


def _rewritten_programme(group: Group, programme: Programme) -> Programme:
    now_is = partial(_now_is, group)
    guesses: dict[MemberId, tuple[int, int]] = {}
    for who, (right, wrong) in programme.guesses.items():
        before = guesses.get(now_is(who), (0, 0))
        guesses[now_is(who)] = before[0] + right, before[1] + wrong
    scored = (replace(one, members=tuple(who and now_is(who) for who in one.members)) for one in programme.scored)
    return replace(
        programme,
        scored=tuple(scored),
        entrants=tuple(dict.fromkeys(map(now_is, programme.entrants))),
        guesses=guesses,
        out=frozenset(map(now_is, programme.out)),
    )


def _now_is(group: Group, member: MemberId) -> MemberId:
    former = group.former.get(member)
    return former.same_as if former and former.gone == "merged" and former.same_as else member


def _rewritten_table(group: Group, table: Table) -> Table:
    match = table.match and table.match._replace(players=rewritten_players(group, table.match.players))
    return table._replace(lobby=rewritten_lobby(group, table.lobby), match=match)


def _rewritten(group: Group, player: Occupant) -> Occupant:
    former = group.former.get(player.member)
    if former and former.gone == "merged" and former.same_as:
        return replace(player, member=former.same_as)
    return Occupant(player.member, "", 0, None) if former and former.gone == "erased" else player
