"""How a programme runs itself. Each step is part of the change that calls for it, so none is taken twice or missed."""

from collections.abc import Sequence
from dataclasses import replace

from app.domain.match.clock import CLOCKS_AGREE_WITHIN_MS, Outage
from app.domain.match.events import BotsHurried, ClockRestarted, Event, RoundOfNight, StandInChanged
from app.domain.match.occupant import MemberId
from app.domain.match.pace import LIVE
from app.domain.match.placing import idle_seats, places_of, points_of
from app.domain.match.play import Match
from app.domain.model.action import Context
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.programme import NIGHT_ENDS_AFTER_MS, Programme, Scored
from app.domain.night import ranking, taking_part, timekeeping, tonight
from app.domain.table import side_tables
from app.domain.table.automatic_moves import NOTICED_WITHIN_MS
from app.domain.table.lobby import start_match
from app.domain.talk.audience import Votes, added_up, readers_of

# Long enough for every page to play the last ending out.
_TABLES_STAY_MS = 30_000
_ONCE_ALL_ARE_READY_MS = 2000


def places_tonight(group: Group) -> dict[MemberId, int]:
    standings = ranking.standings_of(group, group.tonight) if group.tonight else ()
    return {one.person.member: one.place for one in standings}


def deal_round(party: Party, programme: Programme, people: Sequence[Member], context: Context) -> Party:
    number, now = programme.round + 1, context.now
    entrants = tuple(dict.fromkeys((*programme.entrants, *(one.id for one in people))))
    party = party.with_programme(programme := replace(programme, entrants=entrants)).with_group(ready={})
    settings, places = programme.settings_of(number), places_tonight(party.group)
    party, codes = side_tables.deal_tables(party, people, settings, places, context)
    programme = replace(programme, round=number, running=tuple(codes), since=now, next_at=None)
    for code in codes:
        party = start_match(party, code, now, RoundOfNight(programme.began_at, number, programme.is_at_final))
        seated = enumerate(map(party.group.members.__getitem__, party.lineup(code)))
        away = [StandInChanged(seat, True) for seat, one in seated if not context.presence.is_here(one, LIVE)]
        party = party.with_table(party.tables[code].after(now, *away))
    return party.with_programme(programme)


def follow(party: Party, code: str, context: Context, votes: Votes) -> Party:
    """After any change at this table, whose votes those are."""
    if (programme := party.group.running_programme) is None:
        return party
    if code not in programme.running or (match := (table := party.tables[code]).match) is None:
        return party
    if not match.result:
        return party.with_table(table.after(context.now, *_keeping_it_going(party, match, context)))
    party, programme = _counted(party, programme, code, match, context, votes)
    if not programme.running:
        took = max(0, context.now - match.setup.started_at)
        programme = timed(party, replace(programme, rounds_took=(*programme.rounds_took, took)), context.now)
    return party.with_programme(programme)


def timed(party: Party, programme: Programme, now: int) -> Programme:
    people, finalists = len(taking_part.players(party, programme)), taking_part.final_seats(party, programme)
    return replace(programme, last_round=timekeeping.last_round(programme, people, finalists, now))


def go_on(party: Party, context: Context) -> Party:
    """Once a round has no match left, a break begins or the night ends. A break ends early once all are ready."""
    if (programme := party.group.running_programme) is None:
        return party
    # A table that is damaged must not hold the rest up.
    if any(one not in party.tables for one in programme.running):
        programme = replace(programme, running=tuple(one for one in programme.running if one in party.tables))
    if not programme.running:
        now = context.now
        if programme.round >= programme.last_round + bool(taking_part.final_seats(party, programme)):
            return finish(party, programme, now)
        people = taking_part.dealt_next(party, programme)
        if people and not (programme.next_at or programme.is_held):
            programme = replace(programme, since=now, next_at=now + programme.break_ms)
        here = [one.id for one in people if context.presence.is_here(one, LIVE)]
        if programme.next_at and here and all(one in party.group.ready for one in here):
            programme = replace(programme, next_at=min(programme.next_at, now + _ONCE_ALL_ARE_READY_MS))
    return party if programme is party.group.programme else party.with_programme(programme)


def serve(party: Party, now: int, outages: Sequence[Outage], context: Context) -> Party:
    """For the alarm of a break. After an outage the break begins again, so that everyone can reconnect."""
    programme = party.group.programme
    if programme is None or (due := programme.wakes_at) is None:
        return party
    is_set_back = programme.since > now + CLOCKS_AGREE_WITHIN_MS
    was_cut = any(programme.since < outage.ended_at - NOTICED_WITHIN_MS for outage in outages)
    is_break = programme.status == "break" and now < programme.since + NIGHT_ENDS_AFTER_MS
    if is_break and (is_set_back or was_cut):
        again = replace(programme, since=context.now, next_at=context.now + programme.break_ms)
        return party.with_programme(timed(party, again, context.now)).with_group(ready={})
    if now < due and not (is_set_back and programme.is_over):
        return party
    if not is_break:
        ended = party if programme.is_over else finish(party, programme, context.now, programme.since)
        return clear_tables(ended, context.now)
    if not (people := taking_part.dealt_next(party, programme)):
        return party.with_programme(replace(programme, next_at=None))
    took = min(context.now - programme.since, programme.break_ms)
    return deal_round(party, replace(programme, breaks_took=(*programme.breaks_took, took)), people, context)


def finish(party: Party, programme: Programme, now: int, last_played: int | None = None) -> Party:
    """One that has dealt no round is only called off, and the evening goes on as it was."""
    if not programme.round and (night := party.group.tonight):
        return party.with_group(tonight.with_tonight(party.group, replace(night, programme=None)), ready={})
    last_round = min(programme.last_round, programme.round) if programme.ends_at else programme.last_round
    ended = replace(programme, is_over=True, last_round=last_round, since=now, next_at=now + _TABLES_STAY_MS)
    return to_the_podium(party.with_programme(ended), now, last_played)


def to_the_podium(party: Party, now: int, last_played: int | None = None) -> Party:
    """What was said during the night is stale above its podium."""
    if party.main.lobby.news and not party.main.running:
        party = party.with_table(party.main.with_lobby(news=None))
    return party.with_group(tonight.ended_on_podium(party.group, now, last_played), announcement=None, ready={})


def clear_tables(party: Party, now: int) -> Party:
    for table in party.side_tables:
        party = side_tables.closed(party, table.code, now) if table.round else party
    programme = party.group.programme
    return party.with_programme(replace(programme, next_at=None)) if programme and programme.next_at else party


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
    party: Party, programme: Programme, code: str, match: Match, context: Context, votes: Votes
) -> tuple[Party, Programme]:
    assert match.setup.round
    group, people = party.group, tuple(None if one.bot else one.member for one in match.players)
    dozed = (match.players[seat].member for seat in idle_seats(match) | match.stand_ins)
    idle = [group.members[member] for member in dozed if member in group.members]
    # A phone that is still online has been lying there unwatched, so only a tap shows that its owner is back.
    still_online = {member.id for member in idle if context.presence.is_online(member)}
    readers = readers_of(party.tables[code].lobby.match, match.game.answers(match.public), votes)
    guesses = added_up(
        [*((who, *own) for who, own in programme.guesses.items()), *((r.member, r.right, r.wrong) for r in readers)]
    )
    programme = replace(
        programme,
        since=context.now,
        running=tuple(other for other in programme.running if other != code),
        scored=(*programme.scored, Scored(match.setup.round, people, places_of(match), points_of(match))),
        guesses={reader.member: (reader.right, reader.wrong) for reader in guesses},
        out=programme.out | still_online,
        absent=programme.absent | ({member.id for member in idle} - still_online),
    )
    phones = party.phones_at(code)
    for other in (one for one in programme.running if one in party.tables and phones & party.phones_at(one)):
        party = party.with_table(party.tables[other].after(context.now, ClockRestarted()))
    return party, programme
