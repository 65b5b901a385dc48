"""Works out each viewer's view of a room: a table, seen with its group."""

from dataclasses import replace
from typing import NamedTuple

from app.domain.games.contract import Seat
from app.domain.group.door import is_invitation
from app.domain.match.chance import commitment
from app.domain.match.occupant import MemberId
from app.domain.match.placing import points_of
from app.domain.model.access import Holder, Prompt
from app.domain.model.actor import Actor, Farewell, actor_of
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.table.lobby import wins_against_bots
from app.domain.talk.audience import NO_VOTES, Vote, Votes, is_in_audience
from app.domain.talk.chat import LINES_SHOWN, Line, readable
from app.domain.views import doorstep
from app.domain.views.activity import NO_ACTIVITY, Activity
from app.domain.views.audience import NO_AUDIENCE, audience_of
from app.domain.views.night import night_of
from app.domain.views.room_view import ClosedDoor, Play, RoomFacts, RoomView
from app.domain.views.roster import roster_of
from app.domain.views.shared_phone import Facing, faced_seat, next_holder, seats_on_phone


class Viewer(NamedTuple):
    """All that a view depends on, so that strangers who are alike share one."""

    member: MemberId | None
    on_tv: bool = False
    farewell: Farewell | None = None
    asker: Holder | None = None
    """Only if they have a request waiting."""
    on_phone: tuple[Seat, ...] = ()
    faced: Seat | None = None
    is_invited: bool = False
    is_provisional: bool = False
    prompt: Prompt | None = None


class ViewBuilder:
    """A room at one moment. Each viewer's view of it is worked out once."""

    def __init__(
        self,
        party: Party,
        code: str,
        activity: Activity = NO_ACTIVITY,
        votes: Votes = NO_VOTES,
        earlier: "ViewBuilder | None" = None,
    ) -> None:
        self._party, self._group, self._activity, self._votes = party, party.group, activity, votes
        self._table = table = party.tables[code]
        match = table.match
        of_match = match and (
            match.players,
            match.stand_ins,
            match.clock.paused,
            match.hurried,
            match.given_up,
            match.result,
        )
        self.apart_from_moves = (party.version, party.group, table.lobby, of_match, activity)
        self._views: dict[Viewer, RoomView | ClosedDoor] = {}
        self.facts: dict[Viewer, RoomFacts] = {}
        self._earlier_facts = earlier.facts if earlier else {}
        if earlier and earlier.apart_from_moves == self.apart_from_moves:
            self.public_facts: RoomFacts = earlier.public_facts
            self.facts = earlier.facts
        else:
            self.public_facts = _public_facts(party, table, activity)
        self._public_play = _public_play(table, votes)

    def view_for(
        self,
        key: str | None,
        acts_as: MemberId | None = None,
        on_tv: bool = False,
        *,
        invitation: str | None = None,
        now: int = 0,
    ) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        group, actor = self._group, actor_of(self._group, key, acts_as)
        if actor and not on_tv:
            return self._view(self._member(actor, key, now))
        is_invited = bool(actor) or is_invitation(group, invitation)
        if on_tv:
            return self._view(Viewer(actor.id if actor else None, on_tv, is_invited=is_invited))
        farewell, asker = doorstep.farewell_for(group, key, now), doorstep.asker_of(group, key)
        return self._view(Viewer(None, False, farewell, asker, is_invited=is_invited))

    def page_view_for(
        self,
        key: str | None,
        on_tv: bool = False,
        facing: Facing | None = None,
        *,
        invitation: str | None = None,
        now: int = 0,
    ) -> RoomView | ClosedDoor:
        """As `view_for`, but a phone that is shared shows no side until one of its players presses."""
        if on_tv or (actor := actor_of(self._group, key)) is None:
            return self.view_for(key, on_tv=on_tv, invitation=invitation, now=now)
        viewer = self._member(actor, key, now)
        if on_phone := seats_on_phone(self._party, self._table, actor.id):
            viewer = viewer._replace(on_phone=on_phone, faced=faced_seat(self._table, on_phone, facing))
        return self._view(viewer)

    def _member(self, actor: Actor, key: str | None, now: int) -> Viewer:
        is_provisional, prompt = actor.grant.is_provisional(now), self._prompt_for(key or "")
        asker = doorstep.asker_of(self._group, key)
        return Viewer(actor.id, False, None, asker, (), None, True, is_provisional, prompt)

    def _prompt_for(self, key: str) -> Prompt | None:
        """A group is worth keeping once friends have finished a match in it."""
        group, table, prompts = self._group, self._table, self._activity.prompts
        if (key, "new_device") in prompts:
            return "new_device"
        if group.use or table.running or (key, "recovery") not in prompts:
            return None
        has_friends = sum(one.has_own_phone for one in group.members.values()) > 1
        return "recovery" if has_friends and table.matches_finished else None

    def _view(self, viewer: Viewer) -> RoomView | ClosedDoor:
        if viewer not in self._views:
            group = self._group
            if group.is_closed or not (viewer.member or group.options.spectators):
                self._views[viewer] = self._closed_door(viewer)
            else:
                if viewer not in self.facts:
                    # Most of what happens at a party's other tables leaves these as they were.
                    member = None if viewer.on_tv else group.members.get(viewer.member or 0)
                    made, kept = self._facts_for(member, viewer), self._earlier_facts.get(viewer)
                    self.facts[viewer] = kept if kept and kept == made else made
                self._views[viewer] = RoomView(self._table.version, self.facts[viewer], self._play(self.facts[viewer]))
        return self._views[viewer]

    def _play(self, facts: RoomFacts) -> Play | None:
        match, public = self._table.match, self._public_play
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
            guess = self._votes.cast.get(Vote(facts.match, "guess", match.turn, facts.me.member))
            own = own._replace(guess=guess, guessable=() if guess else match.game.guessable(public.table))
        return own

    def _facts_for(self, member: Member | None, viewer: Viewer) -> RoomFacts:
        party, table, group, me = self._party, self._table, self._group, member.id if member else None
        may_answer = member and not viewer.is_provisional
        removed = (one.occupant for one in group.former.values() if one.gone == "removed")
        return replace(
            self.public_facts,
            me=member.occupant if member else None,
            you=viewer.faced if viewer.on_phone else party.seat_of(table, me),
            own_places=self._places_of(me) if me else (),
            on_phone=viewer.on_phone,
            description=group.description if member else self.public_facts.description,
            chat=self._chat_for(member, viewer),
            party_chat=self._party_chat_for(member),
            invitation=group.invitation if viewer.is_invited else None,
            is_provisional=viewer.is_provisional,
            prompt=viewer.prompt,
            removed=tuple(removed) if may_answer and me == group.host else (),
            farewell=viewer.farewell,
            own_claim=doorstep.own_claim(party, viewer.asker),
            claims_to_answer=doorstep.claims_to_answer(party, member, self._activity.presence)
            if member and may_answer
            else (),
        )

    def _places_of(self, member: MemberId) -> tuple[tuple[str, int], ...]:
        """A phone whose players sit at several tables stays at the one that it is playing at, or follows a programme.

        There a table that has finished is nobody's place any more.
        """

        def order(table: Table) -> tuple[bool, int]:
            return (False, table.number) if table.round else (not (table is self._table and table.running), 0)

        own = {table.code: table for table in map(self._party.table_of, self._group.on_phone_of(member)) if table}
        tables = sorted((table for table in own.values() if table.running or not table.round), key=order)
        return tuple((table.code, table.lobby.match - (table.match is None)) for table in tables)

    def _party_chat_for(self, member: Member | None) -> tuple[Line, ...]:
        """While the main table has a match, the rest of the party are its spectators."""
        if member is None or not (lines := tuple(line for line in self._activity.party_chat if line.text)):
            return ()
        for reader in self._group.on_phone_of(member.id):
            lines = readable(lines, replace(member, id=reader), reader in self._party.lineup(self._group.code))
        return lines[-LINES_SHOWN:]

    def _chat_for(self, member: Member | None, viewer: Viewer) -> tuple[Line, ...]:
        """A shared phone shows only what each of its players may read."""
        chat = self._activity.chat
        if member is None:
            return tuple(line for line in chat if viewer.on_tv and line.reaction and line.audience == "table")
        for reader in [self.public_facts.seats[seat].member for seat in viewer.on_phone] or [member.id]:
            is_seated = self._party.seat_of(self._table, reader) is not None
            chat = readable(chat, replace(member, id=reader), is_seated)
        return chat

    def _closed_door(self, viewer: Viewer) -> ClosedDoor:
        table, group = self._table, self._group
        claim = doorstep.claim_at_shut_door(group.claims.get(viewer.asker or ""))
        door = ClosedDoor(table.code, table.version, table.game, None, viewer.farewell, claim)
        if group.is_closed or group.options.locked:
            return replace(door, no_entry="closed" if group.is_closed else "locked")
        return (
            door if self._party.has_free_seat(table) else replace(door, no_entry="playing" if table.running else "full")
        )


def _public_play(table: Table, votes: Votes) -> Play | None:
    if (match := table.match) is None:
        return None
    game, public = match.game, match.public
    return Play(
        table=public,
        public_table=public,
        legal=(),
        clock=None if match.result else match.clock,
        auto_moves=match.auto_moves,
        overdue=match.overdue,
        only_bots_are_left=match.only_bots_are_left(public),
        audience=audience_of(table.lobby.match, game.answers(public), votes) if votes.cast else NO_AUDIENCE,
        just_revealed=game.just_revealed(public),
    )


def _public_facts(party: Party, table: Table, activity: Activity) -> RoomFacts:
    group, lobby, match, running, tonight = party.group, table.lobby, table.match, table.running, activity.tonight
    night, stored = night_of(party, activity.tables), group.night
    goes_by_programme = stored is not None and (not stored.is_over or stored.since >= tonight.last_match_at > 0)
    if night and goes_by_programme:
        standings = night.standings
    else:
        evening = () if running and not table.is_main else tonight.standings
        standings = tuple(replace(one, person=group.as_now(one.person)) for one in evening)
    ended_at = stored.since if stored and goes_by_programme else None
    in_the_way = (_is_before_the_podium(one, ended_at) for one in party.open_tables)
    is_all_over = table.is_main and not group.running_night and not any(in_the_way)
    shows_podium = is_all_over and (group.night_ended_at or 0) >= tonight.last_match_at > 0
    last_moves = (one.match.moved_at for one in party.side_tables if one.match and one.round)
    has_all_awards = shows_podium and all(at <= tonight.last_match_at for at in last_moves)
    return RoomFacts(
        code=table.code,
        status=table.status,
        game=table.game,
        house_rules=match.setup.house_rules if match else lobby.settings.rules,
        pace=table.pace,
        seats=party.seats(table),
        roster=roster_of(party, table, activity.presence),
        match=lobby.match,
        commitment=commitment(lobby.seed),
        previous=lobby.previous,
        stand_ins=match.stand_ins if match else frozenset(),
        paused=running.clock.paused if running else None,
        news=lobby.news,
        wins_against_bots=wins_against_bots(table),
        hurried=bool(match and match.hurried),
        restored=bool(running and running.setup.restored),
        parent=None if table.is_main else group.code,
        table_number=table.number,
        is_closed_table=table.code not in group.lineups,
        tables=activity.tables,
        announcement=group.announcement,
        description=replace(group.description, call=None),
        tonight=standings,
        night=night,
        goes_by_programme=goes_by_programme,
        round=table.round.number if table.round else None,
        points=points_of(match) if match and match.result and table.round else (),
        titles=tuple(replace(one, person=group.as_now(one.person)) for one in tonight.titles if has_all_awards),
        began_at=stored.began_at if stored and goes_by_programme else tonight.first_match_at,
        shows_podium=shows_podium,
        day=group.daily.day if group.daily else None,
        is_night_ahead=activity.is_night_ahead,
        rsvps=tuple(
            (group.members[one].occupant, said) for one, said in sorted(group.rsvps.items()) if one in group.members
        ),
    )


def _is_before_the_podium(table: Table, programme_ended_at: int | None) -> bool:
    """No podium waits for a slow side table. A programme's does not wait for its own tables, or one left unused."""
    if table.round or (table.match is None if table.is_main else table.match and table.pace.is_slow):
        return False
    if programme_ended_at is None:
        return True
    if table.match is None:
        return table.changed_at > programme_ended_at
    return bool(table.running) and not table.pace.is_slow
