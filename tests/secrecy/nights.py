"""A night as its pages show it, through the service's own choice of what to feature."""

from types import SimpleNamespace

from app.domain.views.room_view import RoomView
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.room import Room
from app.service.rooms.visit import Shared
from app.web.schemas.snapshot import snapshot
from tests.secrecy.exits import SITE, page_of, screen, sheets_of
from tests.support.games import key


def in_memory(party, featured=None, chat=()):
    """As a process has it whose show is at that table."""
    cached = CachedParty(party)
    cached.pass_time(party.main.changed_at)
    cached.spotlight, cached.rooms[cached.code].chat = cached.spotlight._replace(code=featured), chat
    return cached


def shown_at(cached, code, who, language="en", with_sheets=True, **viewing):
    caller = SimpleNamespace(key=key(who), acts_as=None, on_tv=viewing.get("on_tv", False))
    caller.invitation = cached.party.group.invitation
    room, page = Room(Shared(None, None, None, None), cached, code, caller), screen(language, **viewing)
    view = room.page_view()
    seen = {"frame": page.update(view, room.featured(page.viewing.followed))}
    seen["page"] = page_of(page, view, language)
    seen["json"] = isinstance(view, RoomView) and snapshot(room.view(), SITE).model_dump_json()
    return seen | (sheets_of(view, language) if with_sheets else {})
