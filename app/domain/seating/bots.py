"""Seating bots."""

from itertools import count
from typing import get_args

from app.domain.games.contract import Level
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.seating import seats

# Each has the face of the same number.
BOT_NAMES = ("Moosh", "Fandogh", "Pesteh", "Nabat", "Keshmesh", "Zereshk", "Golpar", "Baghlava")


def add_bot(party: Party, code: str, level: Level, now: int) -> Party:
    group = party.group
    names = ((face, f"{name} {lap}" if lap > 1 else name) for lap in count(1) for face, name in enumerate(BOT_NAMES))
    face, name = next((face, name) for face, name in names if not group.members_named(name))
    return _seated(party, code, Member(group.next_member, name, face, level), now)


def raise_bots(party: Party, code: str, level: Level, now: int) -> Party:
    """Each weaker one keeps its name and its face."""
    weaker = get_args(Level)[: get_args(Level).index(level)]
    for bot in [one for one in party.occupants(code) if one.bot in weaker]:
        party = seats.bench(party, bot.member, now)
        party = _seated(party, code, Member(party.group.next_member, bot.name, bot.face, level), now)
    return party


def _seated(party: Party, code: str, bot: Member, now: int) -> Party:
    return seats.seat(party.with_group(party.group.with_newcomer(bot)), code, bot.id, now)
