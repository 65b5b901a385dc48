"""What one reader alone knows at a table, and what they may do there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from app.domain.decide import allowed
from app.domain.games.contract import Level, Seat
from app.domain.group.membership import MAX_GUESTS
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.access import Holder, Prompt
from app.domain.model.action import Action
from app.domain.model.actor import Farewell
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.table import Table
from app.domain.night.hosting import is_playing as holds_the_night_up
from app.domain.table.lobby import wins_against_bots
from app.domain.table.side_tables import may_split
from app.domain.talk.chat import LINES_SHOWN, Line, readable
from app.domain.views import doorstep
from app.domain.views.activity import Activity, DailyResult
from app.domain.views.table_view import TableView

_REACTIONS_SHOWN = 6
_WINS_FOR_NEXT_LEVEL = 3


class Viewer(NamedTuple):
    """All that a view depends on, so that strangers who are alike share one."""

    member: MemberId | None
    on_tv: bool = False
    farewell: Farewell | None = None
    asker: Holder | None = None
    """Only if they have a request waiting."""
    is_invited: bool = False
    is_provisional: bool = False
    prompt: Prompt | None = None
    on_phone: tuple[Seat, ...] = ()
    faced: Seat | None = None


@dataclass(frozen=True, slots=True)
class OwnView:
    invitation: str | None
    """Its secret, for members and for those who came with it."""
    farewell: Farewell | None
    own_claim: doorstep.ClaimView | None
    why_silent: Literal["muted", "removed", "shut", "outside"] | None
    """Only someone who is "outside" can simply come in."""
    chat: tuple[Line, ...]
    may: Mapping[str, bool] = field(default_factory=lambda: allowed(None))
    """By a command's `type`, whether to offer it."""
    person: Occupant | None = None
    """None for a stranger, who has none of what follows."""
    seat: Seat | None = None
    on_phone: tuple[Seat, ...] = ()
    """On a page whose phone is shared, the seats that play on it. `seat` is then the one that it faces, if any."""
    guests: tuple[Occupant, ...] = ()
    in_lineup: bool = False
    places: tuple[tuple[str, int], ...] = ()
    """Where in the party they and their guests are seated, and how many matches each table has started."""
    party_chat: tuple[Line, ...] = ()
    """At a side table, the words in the hall's."""
    call: str | None = None
    claims_to_answer: tuple[doorstep.ClaimView, ...] = ()
    is_provisional: bool = False
    """They have the seat only on another's word, and can just play."""
    prompt: Prompt | None = None
    """What this device has yet to be told or offered."""
    removed: tuple[Occupant, ...] = ()
    """For the host, those who cannot come back."""
    dailies: tuple[tuple[Occupant, DailyResult], ...] = ()
    """How the group's members have done in today's deals."""
    plays_only_bots: bool = False
    is_only_phone: bool = False
    """The next match waits for nobody else: the rest are bots and their own guests."""
    next_level: Level | None = None
    """For someone who keeps beating the weakest of their bots."""

    @property
    def member(self) -> MemberId | None:
        return self.person.member if self.person else None

    @property
    def table(self) -> str | None:
        return self.places[0][0] if self.places else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.on_phone or (() if self.seat is None else (self.seat,))

    @property
    def words(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.text])[-LINES_SHOWN:]

    @property
    def reactions(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.reaction])[-_REACTIONS_SHOWN:]


def own_view(party: Party, shown: TableView, activity: Activity, viewer: Viewer, action: Action | None) -> OwnView:
    """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
    group, table, claim = party.group, party.tables[shown.code], doorstep.own_claim(party, viewer.asker)
    outside = (group.invitation if viewer.is_invited else None, viewer.farewell, claim)
    if action is None:
        is_shut = group.options.locked or claim or viewer.farewell == "replaced"
        chat = tuple(line for line in activity.chat if viewer.on_tv and line.reaction and line.audience == "table")
        return OwnView(*outside, "removed" if viewer.farewell == "removed" else "shut" if is_shut else "outside", chat)
    me, own = action.actor.member, group.on_phone_of(action.actor.id)
    seat = viewer.faced if viewer.on_phone else party.seat_of(table, me.id)
    at_table = [shown.seats[one].member for one in viewer.on_phone] or [me.id]
    chat = _readable(activity.chat, me, {one: party.seat_of(table, one) is not None for one in at_table})
    # While the main table has a match, the rest of the party are its spectators.
    in_hall = _readable(activity.party_chat, me, {one: one in party.lineup(group.code) for one in own})
    may = _offered(action, shown, bool(viewer.on_phone) or seat is not None, viewer.is_provisional)
    is_ready = me.id in shown.lineup and len(shown.lineup) >= shown.game.min_seats
    is_only_phone = is_ready and table.is_main and all(one.bot or one.id in own for one in group.members.values())
    # A stand-in's seat still belongs to a person.
    others = (one.bot and at not in shown.stand_ins for at, one in enumerate(shown.seats) if at != seat)
    plays_only_bots = seat is not None and not shown.round and all(others)
    return OwnView(
        *outside,
        why_silent="muted" if me.muted else None,
        chat=chat,
        may=may,
        person=me.occupant,
        seat=seat,
        on_phone=viewer.on_phone,
        guests=tuple(group.members[one].occupant for one in own[1:]),
        in_lineup=me.id in shown.lineup,
        places=_places(party, table, own),
        party_chat=tuple(line for line in in_hall if line.text)[-LINES_SHOWN:],
        call=group.description.call,
        claims_to_answer=() if viewer.is_provisional else doorstep.claims_to_answer(party, me, activity.presence),
        is_provisional=viewer.is_provisional,
        prompt=viewer.prompt,
        removed=tuple(one.occupant for one in group.former.values() if one.gone == "removed") if may["readmit"] else (),
        dailies=tuple(
            (group.members[one.member].occupant, one)
            for one in activity.dailies
            if one.member in group.members and activity.as_of < one.until
        ),
        plays_only_bots=plays_only_bots,
        is_only_phone=is_only_phone,
        next_level=_next_level(table) if may["configure"] and is_only_phone and plays_only_bots else None,
    )


def _offered(action: Action, table: TableView, is_seated: bool, is_provisional: bool) -> dict[str, bool]:
    """What `decide` allows, less what its rules would refuse at this table as it stands."""
    may, group, me = allowed(action), action.group, action.actor.id
    runs, is_playing = may["configure"], table.status == "playing"
    is_runner_gone = table.runner_presence is Presence.GONE
    fits = {
        "start": table.status == "lobby" and len(table.seats) >= table.game.min_seats,
        "pause": is_playing and not table.paused,
        "resume": runs or (is_seated and (table.paused == "silence" or is_runner_gone or table.pace.is_slow)),
        "stand_in": is_playing and (runs or is_seated),
        "resign": is_playing and len(table.seats) == 2 and table.game.resign is not None,
        "rematch": runs or is_seated or me in table.lineup,
        "add_bot": table.has_free_seat,
        "seat": not is_playing,
        "bring_guest": _has_room_for_a_guest(action, table),
        "make_host": is_runner_gone and me != group.runner and not may["mute"],
        "delete_line": not is_provisional,
        "start_night": not group.running_programme,
        "end_night": may["end_night"] and _may_end(action.party),
        "split": may["split"] and table.number == 0 and may_split(action.party, action.context.presence),
        "open_table": table.number == 0 and not group.running_programme,
    }
    return {command: is_allowed and fits.get(command, True) for command, is_allowed in may.items()}


def _has_room_for_a_guest(action: Action, table: TableView) -> bool:
    group, me = action.group, action.actor.member
    is_let_in = not me.muted and (me.id == group.host or not group.options.locked)
    return (
        is_let_in and (group.options.spectators or table.has_free_seat) and len(group.on_phone_of(me.id)) <= MAX_GUESTS
    )


def _may_end(party: Party) -> bool:
    if programme := party.group.running_programme:
        return not (programme.running and (programme.is_cut_short or programme.is_at_final))
    return bool(party.group.tonight and party.group.tonight.matches) and not holds_the_night_up(party)


def _readable(lines: tuple[Line, ...], phone: Member, is_seated: Mapping[MemberId, bool]) -> tuple[Line, ...]:
    """A shared phone shows only what each of its players may read."""
    for reader in is_seated if lines else ():
        lines = readable(lines, replace(phone, id=reader), is_seated[reader])
    return lines


def _places(party: Party, here: Table, own: tuple[MemberId, ...]) -> tuple[tuple[str, int], ...]:
    """A phone whose players sit at several tables stays at the one that it is playing at, or follows a programme.

    There a table that has finished is nobody's place any more.
    """

    def order(table: Table) -> tuple[bool, int]:
        return (False, table.number) if table.round else (not (table is here and table.running), 0)

    by_code = {table.code: table for table in map(party.table_of, own) if table}
    tables = sorted((table for table in by_code.values() if table.running or not table.round), key=order)
    return tuple((table.code, table.lobby.match - (table.match is None)) for table in tables)


def _next_level(table: Table) -> Level | None:
    if table.match is None or wins_against_bots(table) < _WINS_FOR_NEXT_LEVEL:
        return None
    levels: tuple[Level, ...] = get_args(Level)
    weakest = min(levels.index(player.bot) for player in table.match.players if player.bot)
    return next(iter(levels[weakest + 1 :]), None)
