"""The chances at a running table, for its TV. They are worked out in spare time, and shown when they are ready."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from app.domain.errors import Refusal
from app.domain.games.contract import Progress
from app.domain.views.room_view import RoomView
from app.service.scheduling.bot_pool import BotPool

log = logging.getLogger(__name__)

_TABLES_KEPT = 256
# More TVs than this only get theirs later, so that hints and reviews never wait behind a crowd of them.
_WAITING_AT_MOST = 4


@dataclass
class _Forecast:
    turn: int = -1
    chances: tuple[float, ...] = ()
    waiting: set[Callable[[], None]] = field(default_factory=set)


class Forecasts:
    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._latest: OrderedDict[tuple[str, int], _Forecast] = OrderedDict()
        self._working: dict[tuple[str, int], asyncio.Task[None]] = {}

    def of(self, view: RoomView, when_newer: Callable[[], None]) -> tuple[float, ...]:
        """The latest that are known, which may be none or a turn old."""
        estimate, match = view.table.game.chances, (view.table.code, view.table.match)
        if estimate is None or view.play is None or view.result:
            return ()
        forecast = self._latest.setdefault(match, _Forecast())
        self._latest.move_to_end(match)
        if len(self._latest) > _TABLES_KEPT:
            self._latest.popitem(last=False)
        if forecast.turn != view.turn and match not in self._working and len(self._working) < _WAITING_AT_MOST:
            self._working[match] = asyncio.create_task(self._work_out(match, forecast, estimate, view.play.view))
        if match in self._working:
            forecast.waiting.add(when_newer)
        return forecast.chances

    async def _work_out(
        self, match: tuple[str, int], forecast: _Forecast, estimate: Callable[..., tuple[float, ...]], public: Progress
    ) -> None:
        try:
            forecast.chances = await self._pool.in_spare_time(partial(estimate, public))
        except Refusal:
            # The bots' process is down. The next turn tries again.
            pass
        except Exception:
            log.exception("a table's chances could not be worked out", extra={"room": match[0]})
        finally:
            del self._working[match]
        forecast.turn = public.turn
        while forecast.waiting:
            forecast.waiting.pop()()
