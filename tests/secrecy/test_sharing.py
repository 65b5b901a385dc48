"""Work that readers share must give each of them just what they would have got alone."""

from contextlib import suppress
from functools import partial

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.games.registry import GAMES
from app.domain.group import claims, handover
from app.domain.talk.chat import said
from app.domain.views.activity import Activity
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import RoomView
from app.service.rooms.cached_party import CachedParty
from app.web.schemas.snapshot import snapshot
from tests.secrecy.exits import SITE, TEMPLATES, json_conversation, screen
from tests.support.games import CODE, PureRoom, key, view_of

READERS = [(0, "en"), (1, "en"), (1, "fa"), (None, "en"), (None, "fa"), (None, "fa")]


@pytest.mark.parametrize("game", GAMES)
async def test_shared_renders_match_lone_ones(game):
    table = PureRoom(game, start=True)
    live = CachedParty(table.party)
    sharing, alone = ([screen(code) for _, code in READERS] for _ in range(2))
    while table.room.status == "playing":
        table.step()
        live.advance(table.party)
        live.pass_time(table.now)
        views = [live.views(CODE).view_for(key(who)) for who, _ in READERS]
        frames = [page.update(view) for page, view in zip(sharing, views, strict=True)]
        for page, (who, _), frame in zip(alone, READERS, frames, strict=True):
            TEMPLATES._kept.cache_clear()
            assert page.update(view_of(table.party, who)) == frame


def host_of(table):
    keys = table.group.keys_of(table.group.host)
    return next((who for who in range(table.joined + 1) if key(who) in keys), 0)


def happenings(table, live):
    """Everything but a move that can change what somebody is shown."""
    rng, someone = table.rng, table.rng.randrange(table.joined)
    member = someone + 1
    yield lambda: table.join(f"Guest {table.joined}", "seat_or_watch")
    if len(table.group.members) > 1:
        yield lambda: table.do(host_of(table), commands.Kick(member=member))
    yield lambda: table.do(host_of(table), commands.Mute(member=member, muted=rng.random() < 0.5))
    yield lambda: table.do(host_of(table), commands.SetOptions(spectators=rng.random() < 0.7))
    yield lambda: table.do(host_of(table), commands.StandIn(seat=rng.randrange(2)))
    for command in (commands.Pause(), commands.Resume(), commands.Start()):
        yield partial(table.do, host_of(table), command)
    for command in (commands.TakeBack(), commands.Sit(), commands.Rematch(match=table.room.lobby.match)):
        yield partial(table.do, someone, command)
    yield partial(table.do, someone, commands.Profile(name=f"Name {rng.randrange(99)}", face=rng.randrange(8)))
    yield partial(table.claim, table.joined, rng.choice([*table.group.members.values()]).name)
    yield lambda: table.apply(claims.withdraw(table.party, key(table.joined)))
    for claim in table.group.open_claims.values():
        yield partial(table.do, someone, commands.AnswerClaim(claim=claim.number, approve=rng.random() < 0.7))
    yield lambda: table.apply(handover.answer_return(table.party, key(someone), rng.random() < 0.5, table.now))
    for command in (commands.NewInvitation(), commands.Readmit(member=member)):
        yield partial(table.do, host_of(table), command)
    if someone != host_of(table):
        yield partial(table.do, someone, commands.Leave(erase=rng.random() < 0.5))
    speech = commands.Chat(text=str(rng.random()))

    def speak():
        actor = table.action(someone).actor
        live.rooms[CODE].chat = (*live.rooms[CODE].chat[-3:], said(table.party, table.room, actor, speech))
        live.tell(CODE)

    yield speak
    yield lambda: live.see([key(someone)], [])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("number", range(3))
@pytest.mark.slow
async def test_what_is_kept_from_one_move_to_the_next_is_never_stale(game, number):
    table = PureRoom(game, None, number, start=True)
    live = CachedParty(table.party)
    sockets, last_frames, reused = {}, {}, 0
    for _ in range(300):
        own = getattr(live.views(CODE).view_for(key(host_of(table))), "me", None)
        with suppress(Refusal):
            can_move = any(getattr(table.view(who), "legal", ()) for who in range(table.joined))
            move_or_other = table.rng.random() < 0.6 and can_move
            (table.step if move_or_other else table.rng.choice(list(happenings(table, live))))()
        live.advance(table.party)
        live.pass_time(table.now)
        reused += getattr(live.views(CODE).view_for(key(host_of(table))), "me", "closed") is own
        for who in (*range(table.joined + 1), None):
            fresh = ViewBuilder(table.party, CODE, Activity(live.rooms[CODE].chat, live.presence, as_of=table.now))
            assert live.views(CODE).view_for(key(who), on_tv=True) == fresh.view_for(key(who), on_tv=True)
            view = live.views(CODE).view_for(key(who))
            assert view == fresh.view_for(key(who))
            if isinstance(view, RoomView):
                last_frames[who] = sockets.setdefault(who, json_conversation(live, who)).frame() or last_frames[who]
                assert last_frames[who] == snapshot(view, SITE).model_dump_json()
    assert reused > 50
