"""Which table the show is at. It goes by what the hall may know."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.domain.views.activity import TableSummary

_REVEAL_MS = 7_000
_ENDING_MS = 16_000
_SHORTEST_STAY_MS = 10_000
_USUAL_STAY_MS = 45_000
_IS_NEWS_MS = 20_000


class Spotlight(NamedTuple):
    code: str | None = None
    since: int = 0
    busy_until: int = 0
    """Pages are staging a reveal until then."""
    seen: Mapping[str, TableSummary] = {}
    news: Mapping[str, int] = {}
    """When someone went out, or the match ended, at each table that has not been shown since."""


def direct(spotlight: Spotlight, tables: Sequence[TableSummary], now: int) -> Spotlight:
    live = {table.code: table for table in tables if table.status != "lobby" and not table.is_slow}
    news = {code: at for code, at in spotlight.news.items() if code in live and abs(now - at) < _IS_NEWS_MS}
    busy_until = min(spotlight.busy_until, now + _ENDING_MS)
    for table in live.values():
        before = spotlight.seen.get(table.code, table)
        if table.code == spotlight.code and (before.reveals, before.status) != (table.reveals, table.status):
            busy_until = now + _staging_ms(table)
        elif table.code != spotlight.code and (table.out > before.out or (table.result and not before.result)):
            news[table.code] = now
    shown, stayed = live.get(spotlight.code or ""), abs(now - spotlight.since)
    code = shown.code if shown else None
    if shown is None or now >= busy_until:
        running = [table for table in live.values() if not table.result]
        if news and running and (shown is None or shown.result or stayed >= _SHORTEST_STAY_MS):
            code = max(news, key=news.__getitem__)
            busy_until = now + _staging_ms(live[code])
        elif running and (shown is None or shown.result or stayed >= _USUAL_STAY_MS):
            code = min(running, key=lambda table: (_lead(table), table is shown)).code
    news.pop(code or "", None)
    return Spotlight(code, spotlight.since if code == spotlight.code else now, busy_until, live, news)


def _staging_ms(table: TableSummary) -> int:
    return _ENDING_MS if table.result else _REVEAL_MS


def _lead(table: TableSummary) -> int:
    first, second, *_ = (*sorted(table.scores, reverse=True), 0, 0)
    return first - second
