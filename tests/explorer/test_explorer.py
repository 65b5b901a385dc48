"""A short run of the explorer, and bugs planted for it to find."""

import logging

import pytest

from app.web.render.frames import SentParts
from app.web.render.room_screen import RoomScreen
from tests.explorer import readers
from tests.explorer.album import Album
from tests.explorer.exploring import explore

pytestmark = pytest.mark.slow


async def findings_of(tmp_path, browser, seed, steps):
    album = Album(tmp_path / "pictures")
    await explore(f"sqlite:///{tmp_path}/site.db", browser, album, [seed], steps)
    return album.findings.values()


async def test_pages_stay_true_fit_their_screens_and_what_they_offer_works(tmp_path, browser):
    assert list(await findings_of(tmp_path, browser, 1, 30)) == []


async def test_a_stale_page_and_an_error_in_the_log_are_found(tmp_path, browser, monkeypatch):
    changes, update = SentParts._change, RoomScreen.update

    def complaining(*arguments, **options):
        logging.getLogger("app").error("planted")
        return update(*arguments, **options)

    monkeypatch.setattr(
        SentParts, "_change", lambda sent, name, before, after: changes(sent, name, before, after) * (before is None)
    )
    monkeypatch.setattr(RoomScreen, "update", complaining)
    monkeypatch.setattr(readers, "DIFFERENCE_LASTS_SECONDS", 0.2)
    assert {one.kind for one in await findings_of(tmp_path, browser, 1, 4)} >= {"reload", "log"}
