"""Until a guess is settled, nobody but its guesser is sent anything of it."""

import random

import orjson
import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.talk import audience
from app.domain.views.builder import ViewBuilder
from app.domain.views.snapshot import snapshot
from app.web.render.languages import language
from app.web.render.room_screen import RoomScreen
from tests.secrecy.exits import LINK, TEMPLATES
from tests.secrecy.twins import twin_room
from tests.support.api import SHIPPED_GAMES
from tests.support.games import PureRoom, key


def sent(room, slips, who, on_tv=False):
    view = ViewBuilder(room, slips=slips).view_for(key(who), on_tv)
    return orjson.dumps(snapshot(view)), RoomScreen(TEMPLATES, language("fa"), LINK, on_tv).update(view)


@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_open_guesses_and_reactions_change_no_byte_for_others_and_a_guesser_learns_no_secret(game):
    table, rng = PureRoom(game, start=True), random.Random(1)
    guesser, other = table.join("Guesser", "watch"), table.join("Other", "watch")
    slips, hidden = audience.NO_VOTES, 0
    while (room := table.room).status == "playing":
        view = ViewBuilder(room, slips=slips).view_for(key(guesser))
        new = [audience.cheer(room, slips, guesser + 1, commands.Reaction.LIAR)]
        if view.play.guessable:
            guess = commands.MakeGuess(match=1, turn=view.turn, guess=rng.choice(view.play.guessable))
            new.append(audience.judge_guess(room, slips, key(guesser), guess))
        slips = slips.plus(filter(None, new), 1)
        reveals = GAMES[game].answers(view.play.public_table)
        settled = {("guess", turn) for reveal in reveals for turn in reveal} | {
            ("cheer", n) for n in range(len(reveals))
        }
        without_open = audience.Votes({slip: value for slip, value in slips.filled.items() if slip[1:3] in settled})
        hidden += len(slips.filled) - len(without_open.filled)
        for who, on_tv in ((0, False), (1, False), (other, False), (None, False), (guesser, True)):
            assert sent(room, slips, who, on_tv) == sent(room, without_open, who, on_tv)
        assert sent(room, slips, guesser) == sent(twin_room(room, None, rng), slips, guesser)
        table.step()
    assert hidden > 5
    assert ViewBuilder(table.room, slips=slips).view_for(key(0)).play.audience.readers
