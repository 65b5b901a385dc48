"""How a night runs itself. Each step is part of the change that calls for it, so none is taken twice or missed."""

from collections.abc import Sequence
from dataclasses import replace

from app.domain.match.clock import CLOCKS_AGREE_WITHIN_MS, Outage
from app.domain.match.events import BotsHurried, ClockRestarted, Event, RoundOfNight, StandInChanged
from app.domain.match.pace import LIVE
from app.domain.match.placing import idle_seats, places_of, points_of
from app.domain.match.play import Match
from app.domain.model.action import Context
from app.domain.model.group import Member
from app.domain.model.night import Night, Scored
from app.domain.model.party import Party
from app.domain.night import ranking, taking_part
from app.domain.table import side_tables
from app.domain.table.automatic_moves import NOTICED_WITHIN_MS
from app.domain.table.lobby import start_match
from app.domain.talk.audience import Votes, added_up, readers_of

# Long enough for every page to play the last ending out.
_TABLES_STAY_MS = 30_000


def deal_round(party: Party, night: Night, people: Sequence[Member], context: Context) -> Party:
    night = replace(night, entrants=tuple(dict.fromkeys((*night.entrants, *(one.id for one in people)))))
    places = {one.person.member: one.place for one in ranking.standings_of(party.group, night)}
    party, codes = side_tables.deal_tables(party, people, night.programme[night.round], places, context)
    night = replace(night, round=night.round + 1, running=tuple(codes), since=context.now, next_at=None)
    for code in codes:
        party = start_match(party, code, context.now, RoundOfNight(night.began_at, night.round, night.is_at_final))
        seated = enumerate(map(party.group.members.__getitem__, party.lineup(code)))
        away = [StandInChanged(seat, True) for seat, one in seated if not context.presence.is_here(one, LIVE)]
        party = party.with_table(party.tables[code].after(context.now, *away))
    return party.with_group(night=night)


def follow(party: Party, code: str, context: Context, votes: Votes) -> Party:
    """After any change at this table, whose votes those are."""
    if (night := party.group.running_night) is None:
        return party
    if code not in night.running or (match := (table := party.tables[code]).match) is None:
        return party
    if not match.result:
        return party.with_table(table.after(context.now, *_keeping_it_going(party, match, context)))
    party, night = _counted(party, night, code, match, context, votes)
    return party.with_group(night=night)


def go_on(party: Party, now: int) -> Party:
    """Once a round has no match left, a break begins or the night ends."""
    if (night := party.group.running_night) is None:
        return party
    # A table that is damaged must not hold the rest up.
    if any(one not in party.tables for one in night.running):
        night = replace(night, running=tuple(one for one in night.running if one in party.tables))
    if not night.running and night.round >= len(night.programme):
        return finish(party, night, now)
    if not (night.running or night.next_at or night.is_held) and taking_part.players(party, night):
        night = replace(night, since=now, next_at=now + night.break_ms)
    return party if night is party.group.night else party.with_group(night=night)


def serve(party: Party, now: int, outages: Sequence[Outage], context: Context) -> Party:
    """For the alarm of a break. After an outage the break begins again, so that everyone can reconnect."""
    night = party.group.night
    if night is None or (due := night.wakes_at) is None:
        return party
    is_set_back = night.since > now + CLOCKS_AGREE_WITHIN_MS
    was_cut = any(night.since < outage.ended_at - NOTICED_WITHIN_MS for outage in outages)
    if night.status == "break" and (is_set_back or was_cut):
        return party.with_group(night=replace(night, since=context.now, next_at=context.now + night.break_ms))
    if now < due and not (is_set_back and night.is_over):
        return party
    if night.status != "break":
        return clear_tables(party if night.is_over else finish(party, night, night.since), context.now)
    people = taking_part.players(party, night)
    if night.round >= len(night.rounds) and not (people := taking_part.finalists(party, night)):
        return finish(party, night, context.now)
    return deal_round(party, night, people, context) if people else party.with_group(night=replace(night, next_at=None))


def finish(party: Party, night: Night, now: int) -> Party:
    ended = replace(night, is_over=True, since=now, next_at=now + _TABLES_STAY_MS)
    return party.with_group(night=ended, night_ended_at=now)


def clear_tables(party: Party, now: int) -> Party:
    for table in party.side_tables:
        party = side_tables.closed(party, table.code, now) if table.round else party
    return party.with_group(night=party.group.night and replace(party.group.night, next_at=None))


def _keeping_it_going(party: Party, match: Match, context: Context) -> list[Event]:
    """A bot stands in after two timeouts, or one if its player is away. Bots that are left alone hurry."""
    events: list[Event] = []
    if match.auto_moves.timeouts:
        missed = {match.turn - 1} - match.called_turns
        late = {seat for turn, seat in match.auto_moves.timeouts if turn in missed} - match.stand_ins
        members = {seat: party.group.members.get(match.players[seat].member) for seat in late}
        away = {seat for seat, member in members.items() if member and not context.presence.is_here(member, LIVE)}
        events += [StandInChanged(seat, True) for seat in sorted({*away, *match.overdue})]
    if not match.hurried and any(one.bot for one in match.players) and match.only_bots_are_left(match.public):
        events.append(BotsHurried())
    return events


def _counted(
    party: Party, night: Night, code: str, match: Match, context: Context, votes: Votes
) -> tuple[Party, Night]:
    assert match.setup.round
    group, people = party.group, tuple(None if one.bot else one.member for one in match.players)
    idle = [member for seat in idle_seats(match) if (member := group.members.get(match.players[seat].member))]
    # A phone that is still online has been lying there unwatched, so only a tap shows that its owner is back.
    still_online = {member.id for member in idle if context.presence.is_online(member)}
    readers = readers_of(party.tables[code].lobby.match, match.game.answers(match.public), votes)
    guesses = added_up(
        [*((who, *own) for who, own in night.guesses.items()), *((r.member, r.right, r.wrong) for r in readers)]
    )
    night = replace(
        night,
        since=context.now,
        running=tuple(other for other in night.running if other != code),
        scored=(*night.scored, Scored(match.setup.round, people, places_of(match), points_of(match))),
        guesses={reader.member: (reader.right, reader.wrong) for reader in guesses},
        out=night.out | still_online,
        absent=night.absent | ({member.id for member in idle} - still_online),
    )
    phones = party.phones_at(code)
    for other in (party.tables[one] for one in night.running if one in party.tables and phones & party.phones_at(one)):
        party = party.with_table(other.after(context.now, ClockRestarted()))
    return party, night
