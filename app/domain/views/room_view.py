"""What one caller may know of a room."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, AutoMoves, HouseRules, Level, Move, Progress, Result, Seat
from app.domain.group.standings import Title
from app.domain.match.clock import Clock, PausedBy
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.pace import Pace
from app.domain.model.access import Prompt
from app.domain.model.actor import Farewell
from app.domain.model.group import Announcement, Description, RsvpAnswer
from app.domain.model.table import News, Outcome, Status
from app.domain.night.ranking import Placed
from app.domain.talk.chat import LINES_SHOWN, Line
from app.domain.views.activity import TableSummary
from app.domain.views.audience import Audience
from app.domain.views.doorstep import ClaimView
from app.domain.views.night import NightView
from app.domain.views.roster import Roster

_REACTIONS_SHOWN = 6
_WINS_FOR_NEXT_LEVEL = 3


@dataclass(frozen=True, slots=True)
class RoomFacts:
    """All that moves leave alone. It stays the same object over them, so what is made from it can be kept."""

    code: str
    status: Status
    game: AnyGame
    house_rules: HouseRules
    pace: Pace
    seats: tuple[Occupant, ...]
    roster: Roster
    match: int
    commitment: str
    previous: Outcome | None
    stand_ins: frozenset[Seat]
    paused: PausedBy | None
    news: News | None
    hurried: bool
    restored: bool
    parent: str | None
    table_number: int
    is_closed_table: bool
    tables: tuple[TableSummary, ...]
    announcement: Announcement | None
    description: Description
    tonight: tuple[Placed, ...]
    """By the programme while that is what counts, and else empty at a side table in mid-match."""
    night: NightView | None
    """The last that had a programme, however long ago."""
    goes_by_programme: bool
    """That night is running, or nothing has been played since it ended this evening."""
    round: int | None
    """For a table of a programme."""
    points: tuple[int, ...]
    """What its match was worth to each seat."""
    titles: tuple[Title, ...]
    """Tonight's awards, once the podium stands."""
    began_at: int
    """About when this evening did."""
    shows_podium: bool
    is_night_ahead: bool
    rsvps: tuple[tuple[Occupant, RsvpAnswer], ...]
    day: int | None = None
    """For a daily deal."""
    me: Occupant | None = None
    you: Seat | None = None
    own_places: tuple[tuple[str, int], ...] = ()
    """Where in the party the viewer and their guests are seated, and how many matches each table has started."""
    chat: tuple[Line, ...] = ()
    party_chat: tuple[Line, ...] = ()
    """At a side table, the words in the hall's."""
    farewell: Farewell | None = None
    own_claim: ClaimView | None = None
    claims_to_answer: tuple[ClaimView, ...] = ()
    invitation: str | None = None
    """Its key, for members and for those who came with it."""
    is_provisional: bool = False
    """They have the seat only on another's word, and can just play."""
    prompt: Prompt | None = None
    """What this device has yet to be told or offered."""
    removed: tuple[Occupant, ...] = ()
    """For the host, those who cannot come back."""
    lesson_step: int | None = None
    wins_against_bots: int = 0
    """How often the one person here has beaten these same bots."""
    on_phone: tuple[Seat, ...] = ()
    """On a page whose phone is shared, the seats that play on it. `you` is then the one that it faces, if any."""

    @property
    def facing(self) -> MemberId | None:
        return self.seats[self.you].member if self.on_phone and self.you is not None else None

    @property
    def own_place(self) -> tuple[str, int] | None:
        return self.own_places[0] if self.own_places else None

    @property
    def running_night(self) -> NightView | None:
        return self.night if self.night and self.night.status != "over" else None

    @property
    def plays_only_bots(self) -> bool:
        """A stand-in's seat still belongs to a person."""
        others = (seat for seat in range(len(self.seats)) if seat != self.you)
        are_bots = all(self.seats[seat].bot and seat not in self.stand_ins for seat in others)
        return self.you is not None and are_bots and not self.round

    @property
    def next_level(self) -> Level | None:
        """For someone who keeps beating the weakest of their bots."""
        levels = get_args(Level)
        weakest = min((levels.index(sitter.bot) for sitter in self.seats if sitter.bot), default=len(levels))
        is_due = (
            self.wins_against_bots >= _WINS_FOR_NEXT_LEVEL
            and self.is_only_phone
            and self.is_host
            and self.plays_only_bots
        )
        return levels[weakest + 1] if is_due and weakest + 1 < len(levels) else None

    @property
    def own_guests(self) -> tuple[Occupant, ...]:
        return tuple([member for member in self.roster.members if self.me and member.brought_by == self.me.member])

    @property
    def own_seats(self) -> tuple[Seat, ...]:
        return self.on_phone or (() if self.you is None else (self.you,))

    @property
    def may_resign(self) -> tuple[Occupant, ...]:
        is_allowed = self.status == "playing" and len(self.seats) == 2 and self.game.resign
        return tuple(self.seats[seat] for seat in self.own_seats if is_allowed)

    @property
    def why_silent(self) -> Literal["muted", "removed", "shut", "outside"] | None:
        """Why the viewer may not chat, if they may not. Only someone who is "outside" can simply come in."""
        if self.me:
            return "muted" if self.me.member in self.roster.muted else None
        if self.farewell == "removed":
            return "removed"
        return "shut" if self.roster.options.locked or self.own_claim or self.farewell == "replaced" else "outside"

    @property
    def words(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.text])[-LINES_SHOWN:]

    @property
    def reactions(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.reaction])[-_REACTIONS_SHOWN:]

    @property
    def chosen_rules(self) -> tuple[tuple[str, str], ...]:
        return tuple(self.house_rules.items())

    @property
    def barred_watchers(self) -> tuple[Occupant, ...]:
        """Barring spectators keeps out only those who have not joined. These had."""
        roster = self.roster
        playing = {roster.host, *roster.seated, *(sitter.member for sitter in self.seats)}
        return (
            ()
            if roster.options.spectators or self.parent
            else tuple(one for one in roster.members if one.member not in playing)
        )

    @property
    def is_only_phone(self) -> bool:
        """Whether the next match waits for nobody but the viewer: the rest are bots and their own guests."""
        is_ready = self.in_lineup and len(self.roster.lineup) >= self.game.min_seats
        return (
            is_ready
            and not self.parent
            and all(one.bot or one in (self.me, *self.own_guests) for one in self.roster.members)
        )

    @property
    def has_free_seat(self) -> bool:
        return self.status != "playing" and not self.round and len(self.roster.lineup) < self.game.max_seats

    @property
    def is_host(self) -> bool:
        return self.me is not None and self.me.member in self.roster.runners

    @property
    def runs_the_party(self) -> bool:
        return self.me is not None and self.me.member in (self.roster.party_host, self.roster.acting_host)

    @property
    def is_party_host(self) -> bool:
        return self.me is not None and self.me.member == self.roster.party_host and not self.is_provisional

    @property
    def party_code(self) -> str:
        return self.parent or self.code

    @property
    def unseated(self) -> tuple[Occupant, ...]:
        return tuple(one for one in self.roster.members if not one.bot and one.member not in self.roster.seated)

    @property
    def in_lineup(self) -> bool:
        return self.me is not None and self.me.member in self.roster.lineup


class Play(NamedTuple):
    """What a move changes."""

    table: Progress
    """The game's own view, for this viewer."""
    public_table: Progress
    legal: tuple[Move, ...]
    clock: Clock | None
    """None once the match is over."""
    auto_moves: AutoMoves
    overdue: tuple[Seat, ...]
    only_bots_are_left: bool
    audience: Audience
    just_revealed: bool
    guessable: tuple[str, ...] = ()
    guess: str | None = None
    pass_to: Seat | None = None
    """On a shared phone that faces nobody, whose turn it is to take it."""
    keeps_phone: bool = False


@dataclass(frozen=True, slots=True)
class RoomView:
    version: int
    room: RoomFacts
    play: Play | None
    """None in the lobby."""
    chances: tuple[float, ...] = ()
    """On a TV, each seat's of winning, once they have been worked out."""

    @property
    def offers_hints(self) -> bool:
        room, play = self.room, self.play
        if play is None or self.result or room.you is None or room.day or not room.game.coach:
            return False
        return room.plays_only_bots and room.game.takes_part(play.public_table, room.you)

    @property
    def turn(self) -> int:
        return self.play.table.turn if self.play else 0

    @property
    def summaries(self) -> tuple[TableSummary, ...]:
        """The side tables, after the main one if anyone sits there."""
        room = self.room
        scores = self.result.scores if self.result else room.game.scores(self.play.public_table) if self.play else ()
        main = TableSummary(
            room.code,
            0,
            room.game.id,
            room.status,
            room.match,
            room.seats,
            room.seats,
            scores,
            self.result,
            room.pace.is_slow,
        )
        return (main, *room.tables) if room.roster.lineup else room.tables

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.play.legal if self.play else ()

    @property
    def waits_for_viewer(self) -> bool:
        play, claims = self.play, self.room.claims_to_answer
        return bool(play and (play.legal or play.pass_to is not None)) or any(
            one.person == self.room.me for one in claims
        )

    @property
    def result(self) -> Result | None:
        return self.play.table.result if self.play else None


@dataclass(frozen=True, slots=True)
class ClosedDoor:
    """All that a stranger learns of a room that bars spectators, and anyone of a room that has been closed."""

    code: str
    version: int
    game: AnyGame
    no_entry: Literal["closed", "locked", "playing", "full"] | None
    """Why they cannot take a seat either."""
    farewell: Farewell | None
    own_claim: ClaimView | None


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.no_entry == "closed" else Refusal(Code.NO_SPECTATORS)
    return view
