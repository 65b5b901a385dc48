"""What the past becomes when a member is erased, or turns out to be the same person as another."""

from dataclasses import replace

from app.domain.match.occupant import Occupant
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
    return party.with_group(rewrites=party.group.rewrites + 1, night=_rewritten_night(party.group))


def _rewritten_night(group: Group) -> Night | None:
    if (night := group.night) is None:
        return None
    now_is = {one.id: one.same_as for one in group.former.values() if one.gone == "merged" and one.same_as}
    scored = (replace(one, members=tuple(who and now_is.get(who, who) for who in one.members)) for one in night.scored)
    entrants = dict.fromkeys(now_is.get(who, who) for who in night.entrants)
    return replace(night, scored=tuple(scored), entrants=tuple(entrants))


def _rewritten_table(group: Group, table: Table) -> Table:
    match = table.match and table.match._replace(players=rewritten_players(group, table.match.players))
    return table._replace(lobby=rewritten_lobby(group, table.lobby), match=match)


def _rewritten(group: Group, player: Occupant) -> Occupant:
    former = group.former.get(player.member)
    if former and former.gone == "merged" and former.same_as:
        return replace(player, member=former.same_as)
    return Occupant(player.member, "", 0, None) if former and former.gone == "erased" else player
