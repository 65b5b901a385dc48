"""What a match's start and its end mean for its group."""

from app.domain.group.standings import finished, summary_of
from app.domain.match.placing import idle_seats
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.night import rounds, tonight


def begun(party: Party, now: int, began_at: int | None = None) -> Party:
    """With a night or an encore under way. Tables that only waited for their endings to be shown close first."""
    if not party.group.running_programme and party.group.programme and party.group.programme.next_at:
        party = rounds.clear_tables(party, now)
    return party._replace(group=tonight.played_on(party.group, now, began_at))


def follow(before: Party, party: Party, now: int) -> Party:
    if party.group.daily:
        return party
    for code, table in party.tables.items():
        old = before.tables.get(code)
        if table is old or table.match is None:
            continue
        was = old.status if old and old.lobby.match == table.lobby.match else "lobby"
        if table.status == "finished" != was:
            party = _counted(party, table, now)
        elif was == "lobby" and not table.pace.is_slow:
            party = begun(party, now)
    return party


def _counted(party: Party, table: Table, now: int) -> Party:
    match, played = table.match, party.group.played
    assert match
    idle, known = idle_seats(match), played.get(match.game.id, frozenset())
    if new := {one.member for seat, one in enumerate(match.players) if not one.bot and seat not in idle} - known:
        party = party.with_group(played={**played, match.game.id: known | new})
    if table.pace.is_slow or (summary := summary_of(match)) is None:
        return party
    party = begun(party, now, match.setup.started_at)
    ended = finished(summary, table.code, table.lobby.match, now, match.players)
    return party._replace(group=tonight.counted(party.group, ended))
