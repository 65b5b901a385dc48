import pytest

from app.domain.games.registry import GAMES
from app.service.rooms.cached_party import CachedParty
from app.web.schemas.page_messages import parts
from tests.secrecy.exits import screen
from tests.support.games import CODE, PureRoom, key, kit

# Persian letters take two bytes each.
NAMES = ("محمدرضا", "فاطمه‌زهرا", "امیرحسین", "نازنین", "سیاوش", "گلبرگ")


def size_sent(frame):
    return len(parts(frame).encode())


@pytest.mark.parametrize(
    ("game", "seats"), sorted({(game.id, min(seats, game.max_seats)) for game in GAMES.values() for seats in (4, 6)})
)
@pytest.mark.parametrize("number", range(3))
async def test_an_ordinary_move_fits_in_two_kilobytes_and_no_move_resends_the_table(game, seats, number):
    table = PureRoom(game, seats, number, start=True, names=NAMES)
    live, everyone = CachedParty(table.party), frozenset(map(key, range(seats)))
    live.see(everyone, everyone)
    screens = {key(who): screen("fa") for who in (*range(seats), None)}
    before = None
    while table.room.status == "playing":
        live.advance(table.party)
        frames = [page.update(live.views(CODE).view_for(who)) for who, page in screens.items()]
        assert before is None or not any('id="stage"' in frame for frame in frames)
        if before == kit(game).reveals(table.room.match.state):
            assert 0 < max(map(size_sent, frames)) <= 2048
        before = kit(game).reveals(table.room.match.state)
        table.step()


@pytest.mark.parametrize(("game", "seats"), [("cheese-thief", 4), ("lady-and-tiger", 2)])
@pytest.mark.parametrize("number", range(6))
def test_an_ending_with_its_last_position_and_scenes_fits_in_twenty_kilobytes(game, seats, number):
    assert max(map(size_sent, ending_frames(game, seats, number))) < 20_000


def ending_frames(game, seats, number):
    table = PureRoom(game, seats, number, start=True, names=NAMES)
    screens = {who: screen("fa") for who in (*range(seats), None)}
    while True:
        frames = [page.update(table.view(who)) for who, page in screens.items()]
        if not table.room.running:
            return frames
        table.step()
