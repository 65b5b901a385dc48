"""Between matches: the settings, the start, and the way from a finished match to the next lobby."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.match.events import RoundOfNight
from app.domain.match.play import deal
from app.domain.model.action import Action, Context
from app.domain.model.party import Party
from app.domain.model.table import Lobby, News, Outcome, Table
from app.domain.seating import bots, line


def in_lobby(party: Party, code: str, context: Context) -> Party:
    """Opens the next lobby, if a match has just ended."""
    table = party.tables[code]
    table.require_between_matches()
    table.require_no_programme()
    if (match := table.match) is None or match.result is None:
        return party
    slow_until = match.moved_at if table.pace.is_slow else None
    ending = (match.result, slow_until, wins_against_bots(table), match.game.places(match.public))
    outcome = Outcome(table.lobby.match, match.game.id, match.players, *ending)
    lobby = Lobby(table.lobby.settings, context.fresh_seed(), outcome.match + 1, outcome)
    party = party.with_table(table._replace(lobby=lobby, match=None))
    if not table.is_main:
        return party
    party = party.with_group(announcement=None)
    if party.group.options.winner_stays:
        return line.rotate(party, outcome, context)
    return line.gather(party, context) if match.game.is_all_together and len(party.group.lineups) == 1 else party


def wins_against_bots(table: Table) -> int:
    """Those of a lone person, over the matches that these same seats have played in a row."""
    match, last = table.match, table.lobby.previous
    if match is None or match.result is None or sum(not player.bot for player in match.players) != 1:
        return 0
    before = last.wins_against_bots if last and (last.game, last.seats) == (match.game.id, match.players) else 0
    return before + (len(match.result.winners) == 1 and not match.players[match.result.winners[0]].bot)


def start_match(party: Party, code: str, now: int, round_: RoundOfNight | None = None) -> Party:
    table, players = party.tables[code], party.occupants(code)
    if table.match:
        raise Refusal(Code.ALREADY_STARTED, table.status)
    if len(players) < table.game.min_seats:
        raise Refusal(Code.TOO_FEW_PLAYERS, least=table.game.min_seats)
    match = deal(table.game, table.lobby.settings.rules, table.pace, players, table.lobby.seed, now)
    match = match._replace(setup=replace(match.setup, round=round_))
    return party.with_table(table.with_lobby(news=None)._replace(match=match))


def start(action: Action, _: commands.Start) -> Party:
    return start_match(action.party, action.code, action.context.now)


def configure(action: Action, command: commands.Configure) -> Party:
    party = in_lobby(action.party, action.code, action.context)
    table = party.tables[action.code]
    before, chosen = table.lobby.settings, table.lobby.settings.changed(command.game, command.settings)
    if chosen.game != before.game:
        changed = table.with_lobby(settings=chosen, news=None)
        if changed.game.is_all_together and table.is_main:
            return line.gather(party.with_table(changed), action.context)
        has_grown = changed.game.max_seats > table.game.max_seats
        return line.fit_to_game(party.with_table(changed), table.code, has_grown, action.context.now)
    if rules := tuple(choice for choice in chosen.rules.items() if choice not in before.rules.items()):
        table = table.told(News("rules", changed=rules))
    elif chosen.pace != before.pace:
        table = table.told(News("clock"))
    return party.with_table(table.with_lobby(settings=chosen)) if rules or chosen.pace != before.pace else party


def add_bot(action: Action, command: commands.AddBot) -> Party:
    party = in_lobby(action.party, action.code, action.context)
    return bots.add_bot(party, action.code, command.level, action.context.now)


def rematch(action: Action, command: commands.Rematch) -> Party:
    party, table, code, now = action.party, action.table, action.code, action.context.now
    runs_it, last = action.runs(table), table.lobby.previous
    players = (*party.occupants(code), *party.seats(table), *(last.seats if last else ()))
    if not runs_it and all(player.member != action.actor.id for player in players):
        raise Refusal(Code.NOT_SEATED)
    if not 1 <= command.match <= table.lobby.match:
        raise Refusal(Code.NO_SUCH_MATCH)
    if command.match < table.lobby.match:
        return party
    if table.status != "finished":
        raise Refusal(Code.NOT_FINISHED)
    if (command.start or command.level) and not runs_it:
        raise Refusal(Code.NOT_HOST)
    party = in_lobby(party, code, action.context)
    party = party if runs_it else party.with_table(party.tables[code].with_lobby(asked_at=now))
    party = bots.raise_bots(party, code, command.level, now) if command.level else party
    return start_match(party, code, now) if command.start else party
