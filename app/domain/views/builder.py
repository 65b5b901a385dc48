"""Works out each viewer's view of a room: a table, seen with its group."""

from dataclasses import replace
from typing import TypeVar

from app.domain.group.door import is_invitation
from app.domain.match.occupant import MemberId
from app.domain.model.access import Prompt
from app.domain.model.action import Action, Context
from app.domain.model.actor import Actor, actor_of
from app.domain.model.party import Party
from app.domain.talk.audience import NO_VOTES, Vote, Votes, is_in_audience
from app.domain.views import doorstep
from app.domain.views.activity import NO_ACTIVITY, Activity
from app.domain.views.group_view import GroupView, group_view
from app.domain.views.own_view import OwnView, Viewer, own_view
from app.domain.views.programme import readers_of_night
from app.domain.views.room_view import ClosedDoor, Hall, RoomView, Side
from app.domain.views.shared_phone import Facing, faced_seat, next_holder, seats_on_phone
from app.domain.views.table_view import TableView, play_of, table_view

Made = TypeVar("Made")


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
        self._party, self._activity, self._votes, self._table = party, activity, votes, party.tables[code]
        self.table: TableView = _kept(
            table_view(party, self._table, activity.presence), earlier.table if earlier else None
        )
        self._views: dict[Viewer, RoomView | ClosedDoor] = {}
        self.own: dict[Viewer, OwnView] = {}
        self._earlier_own: dict[Viewer, OwnView] = earlier.own if earlier else {}
        # The group's version rises with every change but an event in a match, and the table shows all such but moves.
        self.made_from: object = (party.version, party.group, activity, self.table)
        self.group: GroupView
        self.hall: Hall
        if earlier and earlier.made_from == self.made_from:
            self.group, self.hall, self.own = earlier.group, earlier.hall, earlier.own
        else:
            self.group = _kept(group_view(party, activity), earlier.group if earlier else None)
            self.hall = (
                Hall(activity.tables, readers_of_night(party, activity.tables)) if self._table.is_main else Hall()
            )
        missed = [None if one.bot else self.group.is_missed(one) for one in self.table.seats]
        self._play = play_of(self._table, tuple(missed), votes)

    def view_for(
        self,
        key: str | None,
        acts_as: MemberId | None = None,
        on_tv: bool = False,
        *,
        invitation: str | None = None,
        now: int = 0,
    ) -> RoomView | ClosedDoor:
        group = self._party.group
        if (actor := actor_of(group, key, acts_as)) and not on_tv:
            return self._view(self._member(actor, key, now), actor, now)
        is_invited = bool(actor) or is_invitation(group, invitation)
        if on_tv:
            return self._view(Viewer(actor.id if actor else None, on_tv, is_invited=is_invited))
        farewell, asker = doorstep.farewell_for(group, key, now), doorstep.asker_of(group, key)
        return self._view(Viewer(None, False, farewell, asker, is_invited))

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
        if on_tv or (actor := actor_of(self._party.group, key)) is None:
            return self.view_for(key, on_tv=on_tv, invitation=invitation, now=now)
        viewer = self._member(actor, key, now)
        if on_phone := seats_on_phone(self._party, self._table, actor.id):
            viewer = viewer._replace(on_phone=on_phone, faced=faced_seat(self._table, on_phone, facing))
        return self._view(viewer, actor, now)

    def _member(self, actor: Actor, key: str | None, now: int) -> Viewer:
        asker, is_provisional = doorstep.asker_of(self._party.group, key), actor.grant.is_provisional(now)
        return Viewer(actor.id, False, None, asker, True, is_provisional, self._prompt_for(key or ""))

    def _prompt_for(self, key: str) -> Prompt | None:
        """A group is worth keeping once friends have finished a match in it."""
        group, table, prompts = self._party.group, self._table, self._activity.prompts
        if (key, "new_device") in prompts:
            return "new_device"
        if group.use or table.running or (key, "recovery") not in prompts:
            return None
        has_friends = sum(one.has_own_phone for one in group.members.values()) > 1
        return "recovery" if has_friends and table.matches_finished else None

    def _view(self, viewer: Viewer, actor: Actor | None = None, now: int = 0) -> RoomView | ClosedDoor:
        if view := self._views.get(viewer):
            return view
        party, table = self._party, self._table
        if party.group.is_closed or not (viewer.member or party.group.options.spectators):
            return self._views.setdefault(viewer, self._closed_door(viewer))
        if (me := self.own.get(viewer)) is None:
            action = actor and Action(party, table.code, actor, Context(now, str, self._activity.presence))
            made = own_view(party, self.table, self._activity, viewer, action)
            me = self.own[viewer] = _kept(made, self._earlier_own.get(viewer))
        view = RoomView(table.version, self.group, self.table, me, self.hall, self._play, self._side(me))
        return self._views.setdefault(viewer, view)

    def _side(self, me: OwnView) -> Side | None:
        if (match := self._table.match) is None or self._play is None:
            return None
        game, public = match.game, self._play.view
        own = public if me.seat is None else game.seat_view(public, match.state, me.seat)
        legal = () if me.seat is None else game.legal(own)
        # Nobody guesses on a shared phone, since its players would see.
        if me.on_phone and me.seat is None:
            return Side(own, legal, (), None, *next_holder(match, public, me.on_phone))
        if me.person and not me.on_phone and is_in_audience(match, public, me.person.member):
            guess = self._votes.cast.get(Vote(self.table.match, "guess", match.turn, me.person.member))
            return Side(own, legal, () if guess else game.guessable(public), guess)
        return Side(own, legal)

    def _closed_door(self, viewer: Viewer) -> ClosedDoor:
        table, group = self._table, self._party.group
        claim = doorstep.claim_at_shut_door(group.claims.get(viewer.asker or ""))
        door = ClosedDoor(table.code, table.version, table.game, None, viewer.farewell, claim)
        if group.is_closed or group.options.locked:
            return replace(door, no_entry="closed" if group.is_closed else "locked")
        return door if self.table.has_free_seat else replace(door, no_entry="playing" if table.running else "full")


def _kept(made: Made, earlier: Made | None) -> Made:
    """The earlier object, if nothing has changed, so that everyone who compares the two is quick."""
    return earlier if earlier is not None and earlier == made else made
