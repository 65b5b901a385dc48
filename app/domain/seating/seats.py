"""Giving and taking seats. All that must hold of seats is checked in `reseat`, and nothing else changes a lineup."""

from collections.abc import Collection, Sequence

from app.domain.errors import Code, Refusal
from app.domain.match.events import SeatGivenUp
from app.domain.match.occupant import MemberId
from app.domain.model.party import Party


def reseat(party: Party, code: str, lineup: Sequence[MemberId], now: int) -> Party:
    """Those who come stand up wherever they sat. A person who loses a seat waits for another, and a bot leaves."""
    group, before = party.group, party.lineup(code)
    if tuple(lineup) == before:
        return party
    party.require_open(code)
    if coming := [member for member in lineup if member not in before]:
        table = party.tables[code]
        require_free_to_move(party, coming)
        table.require_between_matches()
        table.require_no_programme()
        if len(lineup) > table.game.max_seats:
            raise Refusal(Code.ROOM_FULL, "seats" if len(coming) > 1 else "", limit=table.game.max_seats)
    going = [member for member in before if member not in lineup]
    if code in party.tables and (match := party.tables[code].running):
        given_up = [seat for seat, player in enumerate(match.players) if player.member in going and not player.bot]
        party = party.with_table(party.tables[code].after(now, *map(SeatGivenUp, given_up)))
    bots = [member for member in going if group.members[member].bot]
    return party.with_group(
        lineups={**{other: without(theirs, coming) for other, theirs in group.lineups.items()}, code: tuple(lineup)},
        queue=without(group.queue, coming) + without(going, bots),
        members={id_: one for id_, one in group.members.items() if id_ not in bots} if bots else group.members,
    )


def seat(party: Party, code: str, member: MemberId, now: int) -> Party:
    lineup = party.lineup(code)
    return party if member in lineup else reseat(party, code, (*lineup, member), now)


def bench(party: Party, member: MemberId, now: int) -> Party:
    """From whichever table they sit at."""
    code = party.group.places.get(member)
    return reseat(party, code, without(party.lineup(code), [member]), now) if code else party


def stand_up(party: Party, member: MemberId, now: int) -> Party:
    """They neither sit nor wait."""
    party = bench(party, member, now)
    return party.with_group(queue=without(party.group.queue, [member])) if member in party.group.queue else party


def require_free_to_move(party: Party, members: Collection[MemberId]) -> None:
    if any((table := party.table_of(member)) and table.running for member in members):
        raise Refusal(Code.STILL_PLAYING)


def without(members: Sequence[MemberId], unwanted: Collection[MemberId]) -> tuple[MemberId, ...]:
    return tuple([member for member in members if member not in unwanted])
