"""Filling tables of more than two."""

from collections.abc import Collection, Sequence
from itertools import count, product
from math import ceil

from app.domain.games.contract import swapped
from app.domain.match.occupant import MemberId
from app.domain.model.group import Member

Block = tuple[MemberId, ...]
"""People of one phone who sit together."""

_STEPS = 3000


def fill_tables(ranked: Sequence[Member], most: int, before: Collection[Sequence[MemberId]]) -> list[list[MemberId]]:
    number = ceil(len(ranked) / most)
    sizes = tuple(len(ranked) // number + (table < len(ranked) % number) for table in range(number))
    by_rank = [table for table, size in enumerate(sizes) for _ in range(size)]
    own_table = {member.id: table for member, table in zip(ranked, by_rank, strict=True)}
    phones = [tuple(one.id for one in ranked if one.phone == phone) for phone in dict.fromkeys(m.phone for m in ranked)]
    shared = sorted((block for block in phones if len(block) > 1), key=len, reverse=True)
    packings = (_packed(tuple(shared), sizes, splits, own_table, set()) for splits in count())
    placed = next(packing for packing in packings if packing is not None)
    tables = [[block for at, block in placed if at == table] for table in range(number)]
    singles = iter(block for block in phones if len(block) == 1)
    for table, size in zip(tables, sizes, strict=True):
        table += [next(singles) for _ in range(size - sum(map(len, table)))]
    _change_repeats(tables, {frozenset(table) for table in before})
    return [[member for block in table for member in block] for table in tables]


def _packed(
    blocks: tuple[Block, ...], room: tuple[int, ...], splits: int, own_table: dict[MemberId, int], failed: set[object]
) -> list[tuple[int, Block]] | None:
    """Each near its best player's table, with at most so many cut in two. One is cut only if it fits nowhere."""
    if not blocks:
        return []
    if (state := (tuple(map(len, blocks)), tuple(sorted(room)), splits)) in failed or len(failed) > _STEPS:
        return None
    block, is_cut = blocks[0], len(blocks[0]) > max(room)
    part, later = block[: max(room)], (*blocks[1:], block[max(room) :]) if is_cut else blocks[1:]
    for table in sorted(range(len(room)), key=lambda table: abs(table - own_table[block[0]])):
        if room[table] >= len(part) and splits >= is_cut:
            rest = _packed(later, swapped(room, table, room[table] - len(part)), splits - is_cut, own_table, failed)
            if rest is not None:
                return [(table, part), *rest]
    failed.add(state)
    return None


def _change_repeats(tables: list[list[Block]], before: Collection[frozenset[MemberId]]) -> None:
    """A table that is as it was trades its lowest with the highest of the next, or failing that, others."""

    def people(blocks: Sequence[Block]) -> frozenset[MemberId]:
        return frozenset(member for block in blocks for member in block)

    def bundles(blocks: Sequence[Block]) -> list[list[Block]]:
        return [list(blocks[at : at + size]) for size in range(1, len(blocks)) for at in range(len(blocks) - size + 1)]

    for at in (at for at in range(len(tables)) if people(tables[at]) in before):
        for other in sorted(set(range(len(tables))) - {at}, key=lambda other: (abs(other - at), -other)):
            upper, lower = tables[min(at, other)], tables[max(at, other)]
            trades = (
                ([one for one in upper if one not in down] + up, down + [one for one in lower if one not in up])
                for down, up in product(bundles(upper[::-1]), bundles(lower))
                if len(people(down)) == len(people(up))
            )
            if trade := next((both for both in trades if all(people(one) not in before for one in both)), None):
                upper[:], lower[:] = trade
                break
