"""Who is in a room, and who sits at its table."""

from collections import Counter
from typing import get_args

from app.domain.commands import Join, Kick, Profile
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Level
from app.domain.games.registry import GAMES
from app.domain.match.occupant import MemberId
from app.domain.model.events import Event, LineupChanged, MemberJoined, MemberLeft, ProfileChanged
from app.domain.model.group import Group, Member
from app.domain.model.table import Room
from app.domain.text import clean_name, name_key

FACES = 8
MAX_MEMBERS = 200
MAX_GUESTS = 5
# Each has the face of the same number.
BOT_NAMES = ("Moosh", "Fandogh", "Pesteh", "Nabat", "Keshmesh", "Zereshk", "Golpar", "Baghlava")


def join(room: Room, request: Join) -> list[Event]:
    group = room.group
    if any(group.holder(key) for key in request.keys):
        return []
    name = clean_name(request.name)
    if group.options.locked and not (request.brought_by and request.brought_by == room.party_host):
        raise Refusal(Code.ROOM_LOCKED)
    if request.wish == "watch" and not group.options.spectators:
        raise Refusal(Code.NO_SPECTATORS)
    if request.wish == "seat":
        require_free_seat(room)
    elif not group.options.spectators and (room.status == "playing" or not group.has_free_seat):
        raise Refusal(Code.ALREADY_STARTED if room.status == "playing" else Code.ROOM_FULL, "no_watching")
    if sum(not member.bot for member in group.members) >= MAX_MEMBERS:
        raise Refusal(Code.ROOM_FULL, "members", limit=MAX_MEMBERS)
    if is_taken(group, name):
        raise Refusal(Code.NAME_TAKEN)
    # At a party, a latecomer lands in the hall and picks a table.
    wants_this_table = request.wish == "seat" or (request.wish == "seat_or_watch" and not group.tables)
    seated = wants_this_table and room.status != "playing" and group.has_free_seat
    muted = any((former := group.former_holder(key)) and former.muted for key in request.keys[:1])
    member = Member(
        group.next_member, name, _rarest_face(group), request.keys, muted=muted, brought_by=request.brought_by
    )
    return [MemberJoined(member, seated, queued=request.wish != "watch" and not seated)]


def guest_of(room: Room, bringer: Member, name: str) -> Join:
    if bringer.muted:
        # A guest's name would be a way to go on talking.
        raise Refusal(Code.MUTED)
    if len(room.group.on_phone_of(bringer.phone)) > MAX_GUESTS:
        raise Refusal(Code.ROOM_FULL, "guests", limit=MAX_GUESTS + 1)
    return Join(name, (), "seat_or_watch", bringer.phone)


def change_profile(room: Room, member: Member, command: Profile) -> list[Event]:
    name = member.name if command.name is None else clean_name(command.name)
    face = member.face if command.face is None else command.face
    if not 0 <= face < FACES:
        raise Refusal(Code.INVALID, "face", most=FACES - 1)
    if name_key(name) != name_key(member.name) and is_taken(room.group, name):
        raise Refusal(Code.NAME_TAKEN)
    if name != member.name and member.muted:
        # A new name is announced to the table, and would be a way to go on talking.
        raise Refusal(Code.MUTED)
    return [] if (name, face) == (member.name, member.face) else [ProfileChanged(member.id, name, face)]


def sit(room: Room, member: Member, wait: bool) -> list[Event]:
    """Where the winner stays, someone who finds no seat waits in line for one."""
    lineup, queue = room.group.lineup, room.group.queue
    if member.id in lineup:
        return []
    if (wait or room.group.options.winner_stays) and (room.status == "playing" or not room.group.has_free_seat):
        return [] if member.id in queue else [LineupChanged(lineup, (*queue, member.id))]
    require_free_seat(room)
    return [LineupChanged((*lineup, member.id), without(queue, member.id))]


def stand(room: Room, member: Member) -> list[Event]:
    lineup, queue = room.group.lineup, room.group.queue
    if member.id in lineup:
        require_between_matches(room)
    return [LineupChanged(without(lineup, member.id), without(queue, member.id))] if member.id in lineup + queue else []


def add_bot(room: Room, level: Level) -> list[Event]:
    require_free_seat(room)
    return [MemberJoined(new_bot(room.group, level), seated=True)]


def raise_bots(room: Room, level: Level) -> list[Event]:
    """Each keeps its name and its face."""
    below = get_args(Level)[: get_args(Level).index(level)]
    weaker = [sitter for sitter in room.seats if sitter.bot in below]
    heirs = [Member(room.group.next_member + at, bot.name, bot.face, bot=level) for at, bot in enumerate(weaker)]
    return [
        *(MemberLeft(bot.member, removed=False) for bot in weaker),
        *(MemberJoined(bot, seated=True) for bot in heirs),
    ]


def new_bot(group: Group, level: Level) -> Member:
    suffixes = ("", *(f" {number}" for number in range(2, MAX_MEMBERS)))
    names = ((face, name + suffix) for suffix in suffixes for face, name in enumerate(BOT_NAMES))
    face, name = next((face, name) for face, name in names if not is_taken(group, name))
    return Member(group.next_member, name, face, bot=level)


def kick(room: Room, host: Member, command: Kick) -> list[Event]:
    target = kicked(room, command)
    return [MemberLeft(target, removed=target != host.id)] if room.group.member(target) else []


def kicked(room: Room, command: Kick) -> MemberId:
    if (command.member is None) == (command.seat is None):
        raise Refusal(Code.INVALID, "member_or_seat")
    target = command.member
    if command.seat is not None and 0 <= command.seat < len(room.seats):
        target = room.seats[command.seat].member
    if target is None or not 1 <= target < room.group.next_member:
        raise Refusal(Code.INVALID, "member")
    return target


def is_taken(group: Group, name: str) -> bool:
    key = name_key(name)
    return any(name_key(member.name) == key for member in group.members)


def require_ready(room: Room) -> None:
    if room.match:
        raise Refusal(Code.ALREADY_STARTED, room.status)
    if len(room.group.lineup) < (least := GAMES[room.group.game].min_seats):
        raise Refusal(Code.TOO_FEW_PLAYERS, least=least)


def require_between_matches(room: Room) -> None:
    if room.status == "playing":
        raise Refusal(Code.ALREADY_STARTED)


def require_free_seat(room: Room) -> None:
    require_between_matches(room)
    if not room.group.has_free_seat:
        raise Refusal(Code.ROOM_FULL)


def without(members: tuple[MemberId, ...], member: MemberId) -> tuple[MemberId, ...]:
    return tuple(other for other in members if other != member)


def _rarest_face(group: Group) -> int:
    worn = Counter(member.face for member in group.members if member.bot is None)
    return min(range(FACES), key=lambda face: worn[face])
