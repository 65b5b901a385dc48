"""Under "winner stays", those who lost give their seats to those who have waited longest."""

from dataclasses import replace

from app.domain.games.registry import GAMES
from app.domain.model.events import Event, LineupChanged, MemberLeft
from app.domain.model.group import Group, Member, Outcome
from app.domain.model.presence import Presence


def rotated(group: Group, outcome: Outcome, presence: Presence) -> Group:
    """Bots give way before people do, and leave. Whoever is skipped keeps their place in line."""
    ready = [member.id for member in filter(None, map(group.member, group.queue)) if _is_ready(member, presence)]
    if not ready:
        return group
    most = GAMES[group.game].max_seats
    # Of two who drew, the one who sat down later stays.
    stays = outcome.seats[outcome.result.winners[-1]].member
    lost = [sitter for sitter in outcome.seats if sitter.member in group.lineup and sitter.member != stays]
    leaving = sorted(lost, key=lambda sitter: not sitter.bot)[: max(0, len(group.lineup) + len(ready) - most)]
    staying = [member for member in group.lineup if all(member != sitter.member for sitter in leaving)]
    coming = ready[: most - len(staying)]
    queue = (*(member for member in group.queue if member not in coming), *(sitter.member for sitter in leaving))
    group = replace(group, lineup=(*staying, *coming), queue=queue)
    for sitter in leaving:
        group = group.without(sitter.member) if sitter.bot else group
    return group


def rotate_in_lobby(group: Group, presence: Presence) -> list[Event]:
    """For a host who turns the option on once the next lobby has opened, with the last match's players still seated."""
    last = group.previous
    if last is None or last.game != group.game or {sitter.member for sitter in last.seats} != set(group.lineup):
        return []
    after = rotated(group, last, presence)
    gone = [MemberLeft(member.id, removed=False) for member in group.members if not after.member(member.id)]
    return [] if after == group else [*gone, LineupChanged(after.lineup, after.queue)]


def _is_ready(member: Member, presence: Presence) -> bool:
    """A program may be silent for as long as it likes."""
    return not member.bot and not (member.came_by_browser and presence.is_long_gone(member))
