"""Work that readers share must give each of them just what they would have got alone."""

import pytest

from app.domain.scene import view_for
from app.service.live_room import LiveRoom
from app.web import regions
from app.web.languages import language
from app.web.room_page import RoomScreen
from tests.secrecy.exits import LINK, TEMPLATES
from tests.support.api import CHEESE, TIGER
from tests.support.games import PureRoom, key

READERS = [(0, "en"), (1, "en"), (1, "fa"), (None, "en"), (None, "fa"), (None, "fa")]


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_shared_renders_match_lone_ones_and_spectators_of_one_language_get_one_frame(game):
    table = PureRoom(game, start=True)
    live = LiveRoom(table.room)
    sharing = [RoomScreen(TEMPLATES, language(code), LINK) for _, code in READERS]
    alone = [RoomScreen(TEMPLATES, language(code), LINK) for _, code in READERS]
    while table.room.status == "playing":
        table.step()
        live.move_to(table.room)
        views = [live.view_for(key(who)) for who, _ in READERS]
        frames = [screen.update(view, live.shared) for screen, view in zip(sharing, views, strict=True)]
        assert frames[-1] is frames[-2]
        for screen, (who, _), frame in zip(alone, READERS, frames, strict=True):
            regions._render_shared.cache_clear()
            assert screen.update(view_for(table.room, key(who))) == frame
