"""What a host says about a night: that it is time, its programme, a pause, and the end."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.match.pace import LIVE
from app.domain.model import programme as limits
from app.domain.model.action import Action, Context
from app.domain.model.party import Party
from app.domain.model.programme import Programme
from app.domain.model.settings import Settings
from app.domain.night import matches, rounds, taking_part, tonight
from app.domain.seating import line
from app.domain.table import side_tables
from app.domain.table.lobby import in_lobby

# Everyone has been waiting already.
_BREAK_AFTER_A_PAUSE_MS = 10_000


def open_doors(action: Action, _: commands.OpenDoors) -> Party:
    """Clears what is left of the last night away, and seats those who are here and wait."""
    party, context = action.party, action.context
    if party.group.running_programme:
        raise Refusal(Code.ALREADY_STARTED, "night")
    return line.gather(_cleared(party, context), context).with_group(doors_opened_at=context.now)


def split(action: Action, command: commands.Split) -> Party:
    places = rounds.places_tonight(action.group) if command.by == "standing" else {}
    return side_tables.split(action, command.members, places)


def start_night(action: Action, command: commands.StartNight) -> Party:
    party, context, now = action.party, action.context, action.context.now
    if party.group.running_programme:
        raise Refusal(Code.ALREADY_STARTED, "night")
    _require_within_limits(command)
    planned = tuple(_settings(party, one) for one in command.rounds)
    final = _settings(party, command.final) if command.final else None
    people = side_tables.people_to_deal(action, command.members, LIVE)
    others = frozenset(one.id for one in party.group.members.values() if not one.bot and one not in people)
    away = frozenset(one for one in others if not context.presence.is_here(party.group.members[one], LIVE))
    out, absent = (frozenset[int](), away) if command.members is None else (others, frozenset[int]())
    ends_at = command.minutes and now + 60_000 * command.minutes
    timing = (1000 * command.break_seconds, now, len(planned), ends_at)
    programme = rounds.timed(party, Programme(now, planned, final, *timing, out=out, absent=absent), now)
    group = (party := matches.begun(party, now)).group
    assert group.tonight
    party = party.with_group(tonight.with_tonight(group, replace(group.tonight, programme=programme)), deals=())
    knowing = {one.id: planned[0].game for one in people if taking_part.knows(group, one.id, planned[0].game)}
    if command.introduce and len(knowing) < len(people):
        return party.with_group(ready=knowing)
    return rounds.deal_round(party, programme, people, context)


def pause_night(action: Action, _: commands.PauseNight) -> Party:
    return action.party.with_programme(replace(_running(action), is_held=True, next_at=None))


def resume_night(action: Action, _: commands.ResumeNight) -> Party:
    programme, now = _running(action), action.context.now
    if programme.is_held and not programme.running:
        programme = replace(programme, since=now, next_at=now + min(programme.break_ms, _BREAK_AFTER_A_PAUSE_MS))
        programme = rounds.timed(action.party, programme, now)
    return action.party.with_programme(replace(programme, is_held=False))


def end_night(action: Action, command: commands.EndNight) -> Party:
    """Brings everyone to the hall, where the podium stands. Slow side tables go on, and beside a programme all do."""
    party, group, now = action.party, action.group, action.context.now
    if (programme := group.running_programme) and not programme.running:
        return rounds.clear_tables(rounds.finish(party, programme, now), now)
    if programme and command.after_round:
        last_round = min(programme.last_round, programme.round)
        return party.with_programme(replace(programme, is_cut_short=True, last_round=last_round))
    if is_playing(party):
        raise Refusal(Code.STILL_PLAYING, "table")
    if group.tonight and group.tonight.matches:
        return rounds.to_the_podium(_cleared(party, action.context), now)
    if not tonight.is_encore_time(group, now):
        raise Refusal(Code.NOT_FINISHED, "tonight")
    return rounds.clear_tables(_cleared(party, action.context), now)


def is_playing(party: Party) -> bool:
    """Whether a match is running that the night's end would have to wait for."""
    return any(table.running and (table.is_main or not table.pace.is_slow) for table in party.open_tables)


def _cleared(party: Party, context: Context) -> Party:
    party = in_lobby(party, party.group.code, context)
    playing = {table.code for table in party.side_tables if table.running}
    for code in [code for code in party.group.lineups if code != party.group.code and code not in playing]:
        party = side_tables.closed(party, code, context.now)
    return party


def _require_within_limits(command: commands.StartNight) -> None:
    if not 1 <= len(command.rounds) <= limits.MOST_ROUNDS:
        raise Refusal(Code.INVALID, "rounds", most=limits.MOST_ROUNDS)
    if not limits.SHORTEST_BREAK <= command.break_seconds <= limits.LONGEST_BREAK:
        raise Refusal(Code.INVALID, "break", least=limits.SHORTEST_BREAK, most=limits.LONGEST_BREAK)
    if command.minutes is not None and not limits.FEWEST_MINUTES <= command.minutes <= limits.MOST_MINUTES:
        raise Refusal(Code.INVALID, "minutes", least=limits.FEWEST_MINUTES, most=limits.MOST_MINUTES)


def _running(action: Action) -> Programme:
    if (programme := action.group.running_programme) is None:
        raise Refusal(Code.STALE, "no_programme")
    return programme


def _settings(party: Party, asked: commands.Round) -> Settings:
    """House rules that it leaves out are the main table's."""
    clock = {"turn_seconds": game_named(asked.game).night_turn_seconds}
    chosen = party.main.lobby.settings.changed(asked.game, {**clock, **(asked.settings or {})})
    if not chosen.pace.turn_seconds or chosen.pace.is_slow:
        raise Refusal(Code.INVALID, "night_clock")
    return Settings(chosen.game, {chosen.game: chosen.rules}, chosen.pace)
