"""Where in the party a member's page belongs. It goes along when they are seated elsewhere, or their table closes."""

from typing import NamedTuple

from app.domain.views.room_view import RoomFacts


class Known(NamedTuple):
    """What a page has been told, so that someone who is looking around is moved only by what is new."""

    place: str
    """Their own table, and how many matches it has started."""
    table: str
    """Whether the one that they look at is playing, open or closed."""

    def __str__(self) -> str:
        return f"{self.place}.{self.table}"

    @classmethod
    def read(cls, text: str) -> "Known | None":
        place, _, table = text.partition(".")
        return cls(place, table) if table in ("playing", "open", "closed") else None


def known_of(room: RoomFacts) -> Known:
    table = "closed" if room.is_closed_table else "playing" if room.status == "playing" else "open"
    return Known("{}-{}".format(*room.own_place) if room.own_place else "", table)


def on_arrival(room: RoomFacts, looks_around: bool) -> Known:
    """The one link leads each member to their own table, unless they came to look around."""
    return known_of(room) if looks_around else known_of(room)._replace(place="")


def destination(room: RoomFacts, known: Known) -> str | None:
    """The code of the room to go to, if it is another."""
    if room.own_place and room.own_place[0] != room.code and known_of(room).place != known.place:
        return room.own_place[0]
    return room.parent if room.is_closed_table and known.table != "closed" else None


def has_ending_to_see(room: RoomFacts, known: Known) -> bool:
    return known.table == "playing" and room.status == "finished"
