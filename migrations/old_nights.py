"""Gives the matches of formats 1 to 3 their nights, and each summary every seat's counts.

Those formats stored no night. One was any run of live matches with under six hours between them, and its champions
were those of its last programme, or else of all its matches. Each keeps them. Whatever is damaged stays as it is.
"""

import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from app.domain.group.standings import Finished, Summary, finished, summary_of
from app.domain.match.audit import UNREADABLE
from app.domain.match.play import after, begin
from app.domain.model.group import Group
from app.domain.model.night import Night
from app.domain.model.programme import NIGHT_ENDS_AFTER_MS, Programme, Scored
from app.domain.model.settings import Settings
from app.domain.night import dates, tonight
from app.domain.night.ranking import standings_of
from app.progress import Progress, progress
from app.store.parties import codec
from app.store.parties.rewriting import night_row

_PROGRAMME = codec.Codec(Programme)
_MATCHES = sa.text(
    "SELECT * FROM matches WHERE party = :code AND summary IS NOT NULL ORDER BY finished_at, room, match"
)
_LOG = sa.text("SELECT at, kind, data FROM events WHERE room = :room AND match = :match ORDER BY seq")
_NEW_SUMMARY = sa.text("UPDATE matches SET summary = :summary WHERE room = :room AND match = :match")
_NEW_NIGHT = sa.text("INSERT INTO nights VALUES (:room, :number, :began_at, :champions, :data)")


def _summary(connection: sa.Connection, row: Any) -> Summary:
    """Where the log is damaged, only the counts of those who won an award are known."""
    old = json.loads(row.summary)
    with suppress(*UNREADABLE):
        match = begin(codec.SETUP.decode(row.setup), codec.PLAYERS.decode(row.players))
        for at, kind, data in connection.execute(_LOG, {"room": row.room, "match": row.match}).all():
            match = after(match, at, codec.EVENTS[kind].decode(data))
        if summary := summary_of(match):
            # One that was not marked as slow was shown as part of a night.
            return replace(summary, is_slow=old.get("is_slow", False))
    seats = range(len(old["places"]))
    counts = {one["kind"]: [one["count"] * (seat in one["seats"]) for seat in seats] for one in old.pop("awards")}
    return codec.SUMMARY.decode(json.dumps({**old, "counts": counts}))


def _matches(connection: sa.Connection, code: str, so_far: Progress) -> list[Finished]:
    found = []
    for row in connection.execute(_MATCHES, {"code": code}).all():
        so_far.done += 1
        with suppress(*UNREADABLE):
            summary, key = _summary(connection, row), {"room": row.room, "match": row.match}
            connection.execute(_NEW_SUMMARY, {**key, "summary": codec.SUMMARY.encode(summary)})
            found.append(finished(summary, row.room, row.match, row.finished_at, codec.PLAYERS.decode(row.players)))
    return found


def _runs(matches: list[Finished]) -> list[list[Finished]]:
    runs: list[list[Finished]] = []
    for match in (one for one in matches if not one.is_slow):
        if not runs or match.finished_at - runs[-1][-1].finished_at > NIGHT_ENDS_AFTER_MS:
            runs.append([])
        runs[-1].append(match)
    return runs


def _last_programme(run: list[Finished]) -> Programme | None:
    if (began_at := next((one.round.night for one in reversed(run) if one.round), None)) is None:
        return None
    own = [(one.round, one) for one in run if one.round and one.round.night == began_at]
    scored = tuple(
        Scored(round_, tuple(None if seat.bot else seat.member for seat in one.seats), one.places, one.points)
        for round_, one in own
    )
    games = {round_.number: Settings(one.game) for round_, one in own if not round_.is_final}
    final = next((Settings(one.game) for round_, one in own if round_.is_final), None)
    last_round, last = own[-1][0].number - bool(final), own[-1][1]
    entrants = tuple(dict.fromkeys(member for one in scored for member in one.members if member))
    head = (began_at, tuple(games.values()) or (Settings(last.game),), final, 0, last.finished_at, last_round)
    return Programme(*head, round=last_round + bool(final), is_over=True, entrants=entrants, scored=scored)


def _nights(group: Group, matches: list[Finished], stored: Programme | None, ended_at: int, now: int) -> list[Night]:
    """`stored` is the group's last programme, and `ended_at` is when the host or a programme last ended a night."""
    nights, date = [], group.description.next_night
    for number, run in enumerate(_runs(matches), 1):
        planned_for = date if any(dates.is_due(date, one.finished_at) for one in run) else None
        night = Night(number, run[0].finished_at, run[-1].finished_at, planned_for, _last_programme(run))
        for match in run:
            night = tonight.plus(night, match)
        nights.append(_as_it_was_shown(night, group.code))
    last = nights.pop() if nights else None
    if stored and not stored.is_over:
        if last and stored.began_at - last.last_at > NIGHT_ENDS_AFTER_MS:
            nights, last = [*nights, last], None
        last = last or Night(len(nights) + 1, stored.began_at, stored.since, date if dates.is_due(date, now) else None)
        return [*nights, replace(_under_way(last), programme=stored)]
    if last is None:
        return nights
    if stored and last.programme and last.programme.began_at == stored.began_at:
        last = replace(last, programme=stored)
    if ended_at >= last.last_at or last.programme:
        return [*nights, replace(last, podium_at=max(ended_at, last.last_at))]
    return [*nights, _under_way(last) if now - last.last_at < NIGHT_ENDS_AFTER_MS else last]


def _as_it_was_shown(night: Night, code: str) -> Night:
    """Those formats ranked people who had been removed, and crowned even a leader who had beaten nobody."""
    night = tonight.sealed(Group(code), night, night.last_at)
    standings = standings_of(Group(code), night)
    first = (one.person.member for one in standings if one.place == 1 and (one.points >= 0 or len(standings) > 1))
    return replace(night, champions=tuple(sorted(first)))


def _under_way(night: Night) -> Night:
    return replace(night, ended_at=None, places={}, champions=())


def _convert_group(connection: sa.Connection, code: str, data: str, matches: list[Finished], now: int) -> None:
    old = json.loads(data)
    programme, ended_at = old.pop("night", None), old.pop("night_ended_at", None) or 0
    # A daily deal's day now ends at each player's own midnight.
    (old.get("daily") or {}).pop("ends_at", None)
    stored = _PROGRAMME.decode(json.dumps({**programme, "last_round": len(programme["rounds"])})) if programme else None
    group, played = codec.GROUP.decode(json.dumps(old)), defaultdict[str, frozenset[int]](frozenset)
    for match in matches:
        played[match.game] |= {one.member for one in match.seats if not one.bot}
    nights = [] if group.daily else _nights(group, matches, stored, ended_at, now)
    for night in nights:
        connection.execute(_NEW_NIGHT, {"room": code, **night_row(night)})
    converted = {"code": code, "data": codec.GROUP.encode(replace(group, played=dict(played)))}
    connection.execute(sa.text("UPDATE groups SET data = :data WHERE room = :code"), converted)


def convert(connection: sa.Connection) -> None:
    now = time.time_ns() // 10**6
    with progress("Finding nights", connection.scalar(sa.text("SELECT count(summary) FROM matches"))) as so_far:
        for code, data in connection.execute(sa.text("SELECT room, data FROM groups")).all():
            matches = _matches(connection, code, so_far)
            with suppress(*UNREADABLE):
                _convert_group(connection, code, data, matches, now)
