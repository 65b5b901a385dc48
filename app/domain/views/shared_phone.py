"""A phone that several players share. Its page faces one of them while they decide, and otherwise faces nobody."""

from typing import NamedTuple

from app.domain.games.contract import Progress, Seat
from app.domain.match.occupant import MemberId
from app.domain.match.play import Match
from app.domain.model.party import Party
from app.domain.model.table import Table


class Facing(NamedTuple):
    """Who pressed, and when. It lapses with that decision, so no address or open socket can show their side again."""

    member: MemberId
    match: int
    turn: int


def seats_on_phone(party: Party, table: Table, holder: MemberId) -> tuple[Seat, ...]:
    """Empty unless the running match began with a guest of theirs, who may be holding it even after they have left."""
    is_shared = table.running and any(player.brought_by == holder for player in table.running.players)
    return party.seats_on_phone_of(table, holder) if is_shared else ()


def faced_seat(table: Table, on_phone: tuple[Seat, ...], facing: Facing | None) -> Seat | None:
    if facing is None or (match := table.match) is None or facing.match != table.lobby.match:
        return None
    if (seat := match.seat_of(facing.member)) is None or seat not in on_phone:
        return None
    has_just_moved = facing.turn == match.turn - 1 and not match.auto_moves.of(facing.turn, seat)
    is_kept = (has_just_moved or facing.turn == match.turn) and match.game.keeps_side(match.public, seat)
    return seat if is_kept or (facing.turn == match.turn and seat in match.awaited) else None


def next_holder(match: Match, public: Progress, on_phone: tuple[Seat, ...]) -> tuple[Seat | None, bool]:
    """Who should take the phone, and whether they have it already."""
    due = [seat for seat in match.game.passing_order(public) if seat in on_phone and not match.bot_in(seat)]
    holder = next((made.seat for made in reversed(match.moves) if made.seat in on_phone and made.by == "player"), None)
    return (holder, True) if holder in due else (next(iter(due), None), False)
