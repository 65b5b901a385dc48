"""The room's page: whole for a request, and as the regions that changed for a socket."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.errors import Refusal
from app.domain.views import RoomView
from app.service.live import now_ms
from app.service.rooms import Visit
from app.web import regions
from app.web.languages import Language, language_of
from app.web.responses import page
from app.web.site import room_link, site_of
from app.web.templating import Templates

# The macros of room/live.html that room/page.html places. Inputs stay outside them, so no push disturbs typing.
_ROOTS = ("stage", "doorway", "table_rules")


class RoomScreen:
    """What one reader has been shown so far."""

    def __init__(self, templates: Templates, reader: Language, link: str) -> None:
        self._macros = templates.macros(reader, "room/live.html")
        self._link = link
        self._shown: dict[str, regions.Region] = {}

    def update(self, view: RoomView) -> str:
        fragments: list[str] = []
        for name in _ROOTS:
            before = self._shown.get(name)
            self._shown[name] = regions.render(getattr(self._macros, name), (view, self._link), before)
            fragments.extend(regions.changes(before, self._shown[name]))
        return "".join(fragments)

    def context(self, view: RoomView) -> dict[str, object]:
        """What room/page.html needs to show the regions as of the last update."""
        return {"room": view, "live": {name: shown.html for name, shown in self._shown.items()}}


def screen_for(connection: HTTPConnection, code: str) -> RoomScreen:
    return RoomScreen(site_of(connection).templates, language_of(connection), room_link(connection, code))


def room_page(request: Request, view: RoomView, refusal: Refusal | None = None, typed_name: str = "") -> Response:
    screen = screen_for(request, view.code)
    screen.update(view)
    return page(
        request,
        "room/page.html",
        refusal,
        here=f"/r/{view.code}",
        typed_name=typed_name,
        now=now_ms(),
        **screen.context(view),
    )


class PageConversation:
    def __init__(self, socket: HTTPConnection, visit: Visit) -> None:
        self._visit = visit
        self._screen = screen_for(socket, visit.view().code)

    def frame(self) -> str | None:
        return self._screen.update(self._visit.view())

    async def answer(self, message: str | bytes) -> str:
        """The page's heartbeat. Scripts cannot see the protocol's own pings. The answer sets the page's clock."""
        return str(now_ms())
