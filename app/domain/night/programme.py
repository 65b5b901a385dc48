"""What a host says about a night: its programme, a pause, and the end."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.match.pace import LIVE
from app.domain.model.action import Action
from app.domain.model.night import LONGEST_BREAK, MOST_ROUNDS, SHORTEST_BREAK, Night
from app.domain.model.party import Party
from app.domain.model.settings import Settings
from app.domain.night import rounds
from app.domain.table import side_tables
from app.domain.table.lobby import in_lobby

# Everyone has been waiting already.
_BREAK_AFTER_A_PAUSE_MS = 10_000


def start_night(action: Action, command: commands.StartNight) -> Party:
    party, context = action.party, action.context
    if party.group.running_night:
        raise Refusal(Code.ALREADY_STARTED, "night")
    if not 1 <= len(command.rounds) <= MOST_ROUNDS:
        raise Refusal(Code.INVALID, "rounds", most=MOST_ROUNDS)
    if not SHORTEST_BREAK <= command.break_seconds <= LONGEST_BREAK:
        raise Refusal(Code.INVALID, "break", least=SHORTEST_BREAK, most=LONGEST_BREAK)
    planned = tuple(_settings(party, one) for one in command.rounds)
    final = _settings(party, command.final) if command.final else None
    people = side_tables.people_to_deal(action, command.members, LIVE)
    others = frozenset(one.id for one in party.group.members.values() if not one.bot and one not in people)
    away = frozenset(one for one in others if not context.presence.is_here(party.group.members[one], LIVE))
    out, absent = (frozenset[int](), away) if command.members is None else (others, frozenset[int]())
    night = Night(context.now, planned, final, 1000 * command.break_seconds, context.now, out=out, absent=absent)
    return rounds.deal_round(party.with_group(deals=(), night_ended_at=None), night, people, context)


def pause_night(action: Action, _: commands.PauseNight) -> Party:
    return action.party.with_group(night=replace(_running(action), is_held=True, next_at=None))


def resume_night(action: Action, _: commands.ResumeNight) -> Party:
    night, now = _running(action), action.context.now
    if night.is_held and not night.running:
        night = replace(night, since=now, next_at=now + min(night.break_ms, _BREAK_AFTER_A_PAUSE_MS))
    return action.party.with_group(night=replace(night, is_held=False))


def end_night(action: Action, _: commands.EndNight) -> Party:
    """Brings everyone to the hall, where the podium stands. Slow side tables go on, and beside a programme all do."""
    party, context, night = action.party, action.context, action.group.running_night
    if night and not night.running:
        return rounds.clear_tables(rounds.finish(party, night, context.now), context.now)
    if not may_end(party):
        raise Refusal(Code.STILL_PLAYING, "table")
    if not context.places:
        raise Refusal(Code.NOT_FINISHED, "tonight")
    party = in_lobby(party, party.group.code, context)
    playing = {table.code for table in party.side_tables if table.running}
    for code in [code for code in party.group.lineups if code != party.group.code and code not in playing]:
        party = side_tables.closed(party, code, context.now)
    return party.with_group(night_ended_at=context.now)


def may_end(party: Party) -> bool:
    if (night := party.group.running_night) and not night.running:
        return True
    return not any(table.running and (table.is_main or not table.pace.is_slow) for table in party.open_tables)


def _running(action: Action) -> Night:
    if (night := action.group.running_night) is None:
        raise Refusal(Code.STALE, "no_programme")
    return night


def _settings(party: Party, asked: commands.Round) -> Settings:
    """House rules that it leaves out are the main table's."""
    clock = {"turn_seconds": game_named(asked.game).night_turn_seconds}
    chosen = party.main.lobby.settings.changed(asked.game, {**clock, **(asked.settings or {})})
    if not chosen.pace.turn_seconds or chosen.pace.is_slow:
        raise Refusal(Code.INVALID, "night_clock")
    return Settings(chosen.game, {chosen.game: chosen.rules}, chosen.pace)
