"""Until a guess is settled, nobody but its guesser is sent anything of it."""

import random

import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.talk import audience
from app.domain.views.builder import ViewBuilder
from app.web.schemas.snapshot import snapshot
from scripts.harness.api import SHIPPED_GAMES
from tests.secrecy.exits import SITE, screen
from tests.secrecy.twins import twin_party
from tests.support.games import CODE, PureRoom, key


def sent(party, votes, who, on_tv=False):
    view = ViewBuilder(party, CODE, votes=votes).view_for(key(who), on_tv=on_tv)
    return snapshot(view, SITE).model_dump_json(), screen("fa", on_tv=on_tv).update(view)


@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_open_guesses_and_reactions_change_no_byte_for_others_and_a_guesser_learns_no_secret(game):
    table, rng = PureRoom(game, start=True), random.Random(1)
    guesser, other = table.join("Guesser", "watch"), table.join("Other", "watch")
    votes, hidden = audience.NO_VOTES, 0
    while (room := (party := table.party).main).status == "playing":
        view = ViewBuilder(party, CODE, votes=votes).view_for(key(guesser))
        new = [audience.cheer(room, votes, guesser + 1, commands.Reaction.LIAR)]
        if view.side.guessable:
            guess = commands.MakeGuess(match=1, turn=view.turn, guess=rng.choice(view.side.guessable))
            new.append(audience.judge_guess(room, votes, table.action(guesser).actor, guess))
        votes = votes.plus(filter(None, new), 1)
        reveals = GAMES[game].answers(view.play.view)
        settled = {("guess", turn) for reveal in reveals for turn in reveal} | {
            ("cheer", n) for n in range(len(reveals))
        }
        without_open = audience.Votes({vote: value for vote, value in votes.cast.items() if vote[1:3] in settled})
        hidden += len(votes.cast) - len(without_open.cast)
        for who, on_tv in ((0, False), (1, False), (other, False), (None, False), (guesser, True)):
            assert sent(party, votes, who, on_tv) == sent(party, without_open, who, on_tv)
        assert sent(party, votes, guesser) == sent(twin_party(party, None, rng), votes, guesser)
        table.step()
    assert hidden > 5
    assert ViewBuilder(table.party, CODE, votes=votes).view_for(key(0)).play.audience.readers
