"""Who is in a room, and who sits at its table."""

from collections import Counter

from app.domain.commands import Join
from app.domain.errors import Code, Refusal
from app.domain.events import Event, LineupChanged, MemberJoined
from app.domain.gathering import Gathering, Member
from app.domain.names import clean_name, name_key
from app.domain.room import Room

FACES = 8
MAX_MEMBERS = 200


def join(room: Room, request: Join) -> list[Event]:
    gathering = room.gathering
    if any(gathering.holder(key) for key in request.keys):
        return []
    name = clean_name(request.name)
    if request.wish == "seat":
        _require_free_seat(room)
    if len(gathering.members) >= MAX_MEMBERS:
        raise Refusal(Code.ROOM_FULL, "members", limit=MAX_MEMBERS)
    if is_taken(gathering, name):
        raise Refusal(Code.NAME_TAKEN)
    seated = request.wish != "watch" and room.status != "playing" and gathering.has_free_seat
    return [MemberJoined(Member(gathering.next_member, name, _rarest_face(gathering), request.keys), seated)]


def sit(room: Room, member: Member) -> list[Event]:
    if member.id in room.gathering.lineup:
        return []
    _require_free_seat(room)
    return [LineupChanged((*room.gathering.lineup, member.id))]


def stand(room: Room, member: Member) -> list[Event]:
    if member.id not in room.gathering.lineup:
        return []
    require_between_matches(room)
    return [LineupChanged(tuple(other for other in room.gathering.lineup if other != member.id))]


def is_taken(gathering: Gathering, name: str) -> bool:
    key = name_key(name)
    return any(name_key(member.name) == key for member in gathering.members)


def require_between_matches(room: Room) -> None:
    if room.status == "playing":
        raise Refusal(Code.ALREADY_STARTED)


def _require_free_seat(room: Room) -> None:
    require_between_matches(room)
    if not room.gathering.has_free_seat:
        raise Refusal(Code.ROOM_FULL)


def _rarest_face(gathering: Gathering) -> int:
    worn = Counter(member.face for member in gathering.members if member.bot is None)
    return min(range(FACES), key=lambda face: worn[face])
