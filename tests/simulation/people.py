"""What the people of a party try. Much of it is refused, as at a real one."""

from app.domain import commands as c
from scripts.harness.api import CHEESE, PARTY, TIGER

SETTINGS = {
    CHEESE: [{"deck": "single", "informer": "blind", "lost_cheese": "aside"}, {"deck": "scaled", "informer": "peek"}],
    TIGER: [{"reveal": "any_turn"}, {"reveal": "after_row", "ties": "boldest"}],
    PARTY: [{"laps": "one"}, {"laps": "one", "last_call": "off"}],
}


def settings_for(rng, game):
    return {**rng.choice(SETTINGS[game]), "turn_seconds": rng.choice([0, 0, 5, 20, 3600])}


def a_night(rng, members=None):
    final, *rounds = (
        c.Round(game=game, settings={**rng.choice(SETTINGS[game]), "turn_seconds": rng.choice([5, 20])})
        for game in rng.choices(list(SETTINGS), k=rng.randint(2, 4))
    )
    ways = {"minutes": rng.choice([None, None, 10]), "introduce": rng.random() < 0.2}
    return c.StartNight(rounds=rounds, final=rng.choice([final, None]), members=members, break_seconds=3, **ways)


def hasty_move(rng, room, seat):
    """One that brings the end nearer."""
    match = room.match
    if len(match.players) == 2 and rng.random() < 0.5:
        return c.Resign(match=room.lobby.match)
    legal = match.game.legal(match.game.view(match.state, seat))
    move = next((move for move in ("steal", "reveal") if move in legal), None) or rng.choice(legal)
    return c.MakeMove(match=room.lobby.match, turn=match.turn, move=move)


def next_step(rng, room):
    """What moves a table on, so that most of a history is spent in play."""
    if room.status == "finished":
        return c.Rematch(match=room.lobby.match, start=rng.random() < 0.5)
    if room.status == "playing":
        return c.Resume()
    return rng.choice([c.Start(), c.Start(), c.AddBot(level=rng.choice(["easy", "normal"])), c.StartTables()])


def any_command(rng, room, party, lines):
    people = [member.id for member in party.group.members.values() if not member.bot] or [1]
    member, game = rng.choice(people), rng.choice(list(SETTINGS))
    some = rng.sample(people, min(len(people), rng.randint(1, 5)))
    tables = list(party.group.lineups)
    return rng.choice(
        [
            *[c.Sit(wait=rng.random() < 0.3), c.SeatMember(member=member, seated=rng.random() < 0.7)] * 2,
            *[c.OpenTable(game=game, members=some[:2], settings=settings_for(rng, game)), c.Split(members=some)] * 2,
            c.Split(by="standing"),
            c.StartTables(),
            c.CloseTable(table=rng.choice(tables)),
            c.Configure(game=game, settings=settings_for(rng, game)),
            c.AddBot(level="easy"),
            c.Stand(),
            c.Start(),
            c.Resume(),
            c.Rematch(match=room.lobby.match, start=True),
            c.AnswerClaim(claim=1, approve=True),
            c.MakeMove(match=room.lobby.match, turn=0, move="stay"),
            c.MakeGuess(match=room.lobby.match, turn=0, guess="cat"),
            c.Leave(erase=rng.random() < 0.4),
            c.Readmit(member=rng.choice([*party.group.former, member])),
            c.NewInvitation(),
            c.DeleteLine(line=rng.choice([*lines, 1])),
            c.Kick(seat=rng.randrange(3)),
            c.Kick(member=member),
            c.MakeHost(member=member),
            c.Pause(),
            c.StandIn(seat=rng.randrange(3)),
            c.TakeBack(),
            c.SkipToEnd(match=room.lobby.match),
            c.SetOptions(spectators=rng.random() < 0.8, winner_stays=rng.random() < 0.4),
            c.Profile(name=f"Name {rng.randrange(99)}", face=rng.randrange(8)),
            c.Mute(member=member, muted=rng.random() < 0.3),
            *[c.Chat(text="hello")] * 2,
            c.React(reaction=c.Reaction.LAUGH),
            *[c.EndNight(after_round=rng.random() < 0.6)] * 2,
            c.OpenDoors(),
            *[c.Ready(game=game)] * 2,
            *[a_night(rng)] * 2,
            c.PauseNight(),
            *[c.ResumeNight()] * 2,
            c.Rsvp(answer=rng.choice(["yes", "no"])),
            c.Announce(text="Dinner!"),
            c.Describe(title=f"Friends {rng.randrange(3)}"),
            c.Resign(match=room.lobby.match),
            c.BringGuest(name=f"Child {rng.randrange(4)}"),
        ]
    )
