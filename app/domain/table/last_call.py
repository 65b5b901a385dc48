"""The last call, which keeps one slow player from holding a large table up."""

from collections import Counter

from app.domain.match.events import LastCalled
from app.domain.model.party import Party


def call_if_due(party: Party, code: str, now: int) -> Party:
    """Once two thirds of the people who are asked have answered. Those who share a phone each need their time."""
    if (table := party.tables.get(code)) is None or (match := table.running) is None or match.clock.is_last_call:
        return party
    if table.pace.is_slow or not (seconds := match.game.last_call_seconds(match.setup.house_rules)):
        return party
    this_turn = (made for made in match.moves[-len(match.players) :] if made.turn == match.turn)
    answered = sum(made.by == "player" and not match.bot_in(made.seat) for made in this_turn)
    awaited = [match.players[seat] for seat in match.awaited if not match.bot_in(seat)]
    if not awaited or answered < 2 * len(awaited):
        return party
    on_one_phone = max(Counter(one.brought_by or one.member for one in awaited).values())
    return party.with_table(table.after(now, LastCalled(1000 * seconds * on_one_phone)))
