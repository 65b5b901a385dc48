"""Where in the party a member's page belongs. It goes along when they are seated elsewhere, or their table closes."""

from typing import NamedTuple

from app.domain.views.room_view import RoomView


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


def known_of(view: RoomView) -> Known:
    table = "closed" if view.table.is_closed else "playing" if view.table.status == "playing" else "open"
    return Known("{}-{}".format(*view.me.places[0]) if view.me.places else "", table)


def on_arrival(view: RoomView, looks_around: bool) -> Known:
    """The one link leads each member to their own table, unless they came to look around."""
    return known_of(view) if looks_around or view.group.is_between_nights else known_of(view)._replace(place="")


def destination(view: RoomView, known: Known) -> str | None:
    """The code of the room to go to, if it is another."""
    if view.me.table not in (None, view.table.code) and known_of(view).place != known.place:
        return view.me.table
    return view.group.code if view.table.is_closed and known.table != "closed" else None


def has_ending_to_see(view: RoomView, known: Known) -> bool:
    return known.table == "playing" and view.table.status == "finished"
