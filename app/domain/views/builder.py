"""Works out each viewer's view of a room."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from app.domain.games.contract import Seat
from app.domain.games.registry import GAMES
from app.domain.group.claims import may_answer, open_to_others_at
from app.domain.match.chance import commitment
from app.domain.match.occupant import MemberId
from app.domain.model.group import Farewell, Member
from app.domain.model.table import Claim, Room
from app.domain.table.lobby import wins_against_bots
from app.domain.talk.audience import NO_VOTES, Vote, Votes, is_in_audience
from app.domain.talk.chat import readable
from app.domain.views.activity import NO_ACTIVITY, Activity
from app.domain.views.audience import NO_AUDIENCE, audience_of
from app.domain.views.room_view import ClaimView, ClosedDoor, Play, RoomFacts, RoomView
from app.domain.views.roster import roster_of
from app.domain.views.shared_phone import Facing, faced_seat, next_holder, seats_on_phone


class Viewer(NamedTuple):
    """All that a view depends on, so that strangers who are alike share one."""

    member: MemberId | None
    on_tv: bool
    farewell: Farewell | None = None
    claim: Claim | None = None
    on_phone: tuple[Seat, ...] = ()
    faced: Seat | None = None


class ViewBuilder:
    """A room at one moment. Each viewer's view of it is worked out once, and strangers all share one."""

    def __init__(
        self,
        room: Room,
        activity: Activity = NO_ACTIVITY,
        slips: Votes = NO_VOTES,
        earlier: "ViewBuilder | None" = None,
    ) -> None:
        self.room, self.activity, self.slips = room, activity, slips
        self._views: dict[Viewer, RoomView | ClosedDoor] = {}
        self.facts: dict[Viewer, RoomFacts] = {}
        self._earlier_facts = earlier.facts if earlier else {}
        if earlier and _apart_from_moves(earlier.room, earlier.activity) == _apart_from_moves(room, activity):
            self.public_facts: RoomFacts = earlier.public_facts
            self.facts = earlier.facts
        else:
            self.public_facts = _public_facts(room, activity)
        self._public_play = _public_play(room, slips)

    @cached_property
    def _places(self) -> Mapping[MemberId, tuple[str, int]]:
        return self.room.places

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        room = self.room
        member = room.group.holder(key)
        if member or on_tv:
            viewer = Viewer(member.id if member else None, on_tv)
        else:
            former = room.group.former_holder(key)
            viewer = Viewer(None, False, former.farewell if former else None, room.claim_by(key))
        return self._view(member, viewer)

    def page_view_for(
        self, key: str | None, on_tv: bool = False, facing: Facing | None = None
    ) -> RoomView | ClosedDoor:
        """As `view_for`, but a phone that is shared shows no side until one of its players presses."""
        member = None if on_tv else self.room.group.holder(key)
        if member is None or not (on_phone := seats_on_phone(self.room, member)):
            return self.view_for(key, on_tv)
        return self._view(
            member, Viewer(member.id, False, on_phone=on_phone, faced=faced_seat(self.room, on_phone, facing))
        )

    def _view(self, member: Member | None, viewer: Viewer) -> RoomView | ClosedDoor:
        room, on_tv = self.room, viewer.on_tv
        if viewer not in self._views:
            if room.closed or not (member or room.group.options.spectators):
                self._views[viewer] = self._closed_door(viewer)
            else:
                if viewer not in self.facts:
                    # Most of what happens at a party's other tables leaves these as they were.
                    made, kept = self._facts_for(None if on_tv else member, viewer), self._earlier_facts.get(viewer)
                    self.facts[viewer] = kept if kept and kept == made else made
                self._views[viewer] = RoomView(room.version, self.facts[viewer], self._play(self.facts[viewer]))
        return self._views[viewer]

    def _play(self, facts: RoomFacts) -> Play | None:
        match, public = self.room.match, self._public_play
        if match is None or public is None or facts.me is None:
            return public
        own = public
        if facts.you is not None:
            table = match.game.seat_view(public.table, match.state, facts.you)
            own = own._replace(table=table, legal=match.game.legal(table))
        if facts.on_phone:
            # Nobody guesses on it, since the players would see.
            pass_to, keeps = next_holder(match, public.table, facts.on_phone) if facts.you is None else (None, False)
            return own._replace(pass_to=pass_to, keeps_phone=keeps)
        if is_in_audience(match, public.table, facts.me.member):
            guess = self.slips.filled.get(Vote(facts.match, "guess", match.turn, facts.me.member))
            own = own._replace(guess=guess, guessable=() if guess else match.game.guessable(public.table))
        return own

    def _facts_for(self, member: Member | None, viewer: Viewer) -> RoomFacts:
        room, me = self.room, member.id if member else None
        you, on_phone = viewer.faced if viewer.on_phone else room.seat_of(me), viewer.on_phone
        chat = self.activity.chat
        readers: list[MemberId | None] = [room.seats[seat].member for seat in on_phone]
        for reader in readers or [me]:
            chat = readable(chat, reader, is_seated=room.seat_of(reader) is not None)
        if viewer.on_tv:
            chat = tuple(line for line in chat if line.reaction and line.audience == "table")
        pending = ((claim, room.group.member(claim.member)) for claim in room.claims if not claim.refused)
        claims = tuple(
            ClaimView(claim.number, owner.occupant, False, 0 if owner.phone == me else open_to_others_at(room, claim))
            for claim, owner in pending
            if member and owner and may_answer(room, member, owner, self.activity.presence.within(room))
        )
        return replace(
            self.public_facts,
            me=member.occupant if member else None,
            you=you,
            own_places=self._places_of(me) if me else (),
            on_phone=on_phone,
            description=room.group.description if member else self.public_facts.description,
            chat=chat,
            farewell=viewer.farewell,
            own_claim=self._own_claim(viewer.claim),
            claims_to_answer=claims,
        )

    def _places_of(self, member: MemberId) -> tuple[tuple[str, int], ...]:
        """A phone whose players sit at several tables stays at the one that it is playing at."""
        room = self.room
        people = [one.id for one in room.group.on_phone_of(member)] if room.group.has_guests else [member]
        places = dict.fromkeys(filter(None, map(self._places.get, people)))
        return tuple(sorted(places, key=lambda place: not (place[0] == room.code and room.status == "playing")))

    def _own_claim(self, claim: Claim | None) -> ClaimView | None:
        owner = self.room.group.member(claim.member) if claim else None
        return (
            ClaimView(claim.number, owner.occupant, claim.refused, open_to_others_at(self.room, claim))
            if claim and owner
            else None
        )

    def _closed_door(self, viewer: Viewer) -> ClosedDoor:
        room, facts = self.room, self.public_facts
        door = ClosedDoor(room.code, room.version, facts.game, None, viewer.farewell, self._own_claim(viewer.claim))
        if room.closed or room.group.options.locked:
            return replace(door, no_entry="closed" if room.closed else "locked")
        return (
            door if facts.has_free_seat else replace(door, no_entry="playing" if room.status == "playing" else "full")
        )


def _public_play(room: Room, slips: Votes) -> Play | None:
    if (match := room.match) is None:
        return None
    game, table = match.game, match.game.public_view(match.state)
    return Play(
        table=table,
        public_table=table,
        legal=(),
        clock=None if match.result else match.clock,
        auto_moves=match.auto_moves,
        overdue=match.overdue,
        only_bots_are_left=match.only_bots_are_left(table),
        audience=audience_of(room.match_number, game.answers(table), slips) if slips.filled else NO_AUDIENCE,
        just_revealed=game.just_revealed(table),
    )


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return ViewBuilder(room).view_for(key, on_tv)


def _apart_from_moves(room: Room, activity: Activity) -> tuple[object, ...]:
    """All that `RoomFacts` are made from."""
    match = room.match
    of_match = match and (match.setup, match.stand_ins, match.clock.paused, match.hurried, match.given_up, match.result)
    return (
        room.opened,
        room.group,
        room.claims,
        room.news,
        room.closed,
        room.party,
        room.announcement,
        of_match,
        activity,
    )


def _public_facts(room: Room, activity: Activity) -> RoomFacts:
    group, match, tonight = room.group, room.match, activity.tonight
    people = {member.id: member.occupant for member in group.members}
    standings = () if group.parent and room.status == "playing" else tonight.standings
    return RoomFacts(
        code=room.code,
        status=room.status,
        game=match.game if match else GAMES[group.game],
        house_rules=match.setup.house_rules if match else group.rules,
        turn_seconds=group.turn_seconds,
        seats=room.seats,
        roster=roster_of(room, activity.presence),
        match=room.match_number,
        commitment=commitment(room.seed),
        previous=group.previous,
        stand_ins=match.stand_ins if match else frozenset(),
        paused=match.clock.paused if match and not match.result else None,
        news=room.news,
        wins_against_bots=wins_against_bots(room),
        hurried=bool(match and match.hurried),
        restored=bool(match and match.setup.restored and not match.result),
        parent=group.parent,
        table_number=group.table_number,
        is_closed_table=bool(room.party and not room.party.is_open),
        tables=activity.tables,
        announcement=room.announcement,
        description=replace(group.description, call=None),
        tonight=tuple(replace(one, person=people.get(one.person.member, one.person)) for one in standings),
        shows_podium=match is None and not group.tables and (group.night_ended_at or 0) >= tonight.last_match_at > 0,
    )
