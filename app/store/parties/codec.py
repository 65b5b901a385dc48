"""What is stored as JSON, under names that never change."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from app.domain.group.standings import Summary
from app.domain.match import events
from app.domain.match.occupant import Occupant
from app.domain.model.access import Claim, Grant
from app.domain.model.group import Group, Member
from app.domain.model.night import Night
from app.domain.model.table import Lobby

Stored = TypeVar("Stored")


class Codec(Generic[Stored]):
    def __init__(self, kind: type[Stored], stored_apart: set[str] | None = None) -> None:
        self._adapter, self._apart = TypeAdapter(kind), stored_apart

    def encode(self, value: Stored) -> str:
        return self._adapter.dump_json(value, exclude=self._apart).decode()

    def decode(self, data: str) -> Stored:
        try:
            # A field that is not known must not be dropped unseen.
            return self._adapter.validate_json(data, extra="forbid")
        except ValidationError:
            # Pydantic's own message would quote the data, which may hold a seed or a deck.
            raise ValueError("stored data cannot be read") from None


GROUP = Codec(Group, {"members", "former", "grants", "claims", "bans", "devices", "tokens", "nights"})
MEMBER, GRANT, LOBBY, SETUP, SUMMARY = Codec(Member), Codec(Grant), Codec(Lobby), Codec(events.Setup), Codec(Summary)
CLAIM, PLAYERS, NIGHT = Codec(Claim), Codec(tuple[Occupant, ...]), Codec(Night)

KINDS: dict[type[events.Event], str] = {
    events.MoveMade: "move_made",
    events.Resigned: "resigned",
    events.StandInChanged: "stand_in_changed",
    events.SeatGivenUp: "seat_given_up",
    events.BotsHurried: "bots_hurried",
    events.ClockPaused: "clock_paused",
    events.ClockResumed: "clock_resumed",
    events.ClockRestarted: "clock_restarted",
    events.ClockExtended: "clock_extended",
    events.LastCalled: "last_called",
}
EVENTS: dict[str, Codec[Any]] = {name: Codec(kind) for kind, name in KINDS.items()}


def encode_event(event: events.Event) -> tuple[str, str]:
    return (kind := KINDS[type(event)]), EVENTS[kind].encode(event)
