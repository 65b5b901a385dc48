"""The line of those who wait for a seat."""

from app.domain.match.occupant import MemberId
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.model.table import Outcome
from app.domain.seating import seats


def wait(party: Party, member: MemberId, now: int) -> Party:
    party = seats.bench(party, member, now)
    return party if member in party.group.queue else party.with_group(queue=(*party.group.queue, member))


def fit_to_game(party: Party, code: str, has_grown: bool, now: int) -> Party:
    """Bots give way first. People who must stand go to the head of the line, and so sit again at a larger game."""
    group, lineup, most = party.group, party.lineup(code), party.tables[code].game.max_seats
    if has_grown:
        # Where the winner stays, the line is the main table's own.
        waiting = () if group.options.winner_stays and code != group.code else group.queue
        return seats.reseat(party, code, (*lineup, *waiting)[:most], now)
    kept = sorted(lineup, key=lambda member: bool(group.members[member].bot))[:most]
    party = seats.reseat(party, code, [member for member in lineup if member in kept], now)
    return party.with_group(queue=party.group.queue[len(group.queue) :] + group.queue)


def gather(party: Party, context: Context) -> Party:
    """Seats everyone who waits and is here at the main table, as far as there is room. Bots give way to them."""
    code, most = party.group.code, party.main.game.max_seats
    everyone = (*party.lineup(code), *_ready(party, context))
    kept = sorted(everyone, key=lambda member: bool(party.group.members[member].bot))[:most]
    return seats.reseat(party, code, [member for member in everyone if member in kept], context.now)


def rotate(party: Party, outcome: Outcome, context: Context) -> Party:
    """The winner stays: those who lost give their seats to those who have waited longest, bots first."""
    code, ready = party.group.code, _ready(party, context)
    lineup, most = party.lineup(code), party.main.game.max_seats
    stays = outcome.seats[outcome.result.keeps_seat].member
    lost = sorted(
        (one for one in outcome.seats if one.member in lineup and one.member != stays), key=lambda one: not one.bot
    )
    staying = seats.without(lineup, [one.member for one in lost[: max(0, len(lineup) + len(ready) - most)]])
    return seats.reseat(party, code, (*staying, *ready)[:most], context.now)


def _ready(party: Party, context: Context) -> list[MemberId]:
    """A program may be silent for as long as it likes. Whoever is skipped keeps their place."""
    waiting = (party.group.members[member] for member in party.group.queue)
    return [one.id for one in waiting if not party.group.uses_a_browser(one.phone) or context.presence.is_here(one)]
