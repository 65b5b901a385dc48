"""Events as plain JSON, under names that never change."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.domain.match.events import (
    BotsHurried,
    ClockExtended,
    ClockPaused,
    ClockRestarted,
    ClockResumed,
    MatchStarted,
    MoveMade,
    Resigned,
    StandInChanged,
)
from app.domain.model import events

_KINDS: dict[str, type[events.Event]] = {
    "lobby_opened": events.LobbyOpened,
    "member_joined": events.MemberJoined,
    "lineup_changed": events.LineupChanged,
    "configured": events.Configured,
    "match_started": MatchStarted,
    "move_made": MoveMade,
    "member_left": events.MemberLeft,
    "host_changed": events.HostChanged,
    "mute_changed": events.MuteChanged,
    "options_changed": events.OptionsChanged,
    "pass_issued": events.PassIssued,
    "seat_moved": events.SeatMoved,
    "stand_in_changed": StandInChanged,
    "room_closed": events.RoomClosed,
    "clock_paused": ClockPaused,
    "clock_resumed": ClockResumed,
    "clock_restarted": ClockRestarted,
    "clock_extended": ClockExtended,
    "resigned": Resigned,
    "bots_hurried": BotsHurried,
    "profile_changed": events.ProfileChanged,
    "seat_claimed": events.SeatClaimed,
    "claim_refused": events.ClaimRefused,
    "table_changed": events.TableChanged,
    "table_closed": events.TableClosed,
    "seats_changed": events.SeatsChanged,
    "described": events.Described,
    "announced": events.Announced,
    "night_ended": events.NightEnded,
}
_NAMES = {event_type: kind for kind, event_type in _KINDS.items()}
_ADAPTERS: dict[str, TypeAdapter[Any]] = {kind: TypeAdapter(event_type) for kind, event_type in _KINDS.items()}


def encode(event: events.Event) -> tuple[str, str]:
    kind = _NAMES[type(event)]
    return kind, _ADAPTERS[kind].dump_json(event).decode()


def decode(kind: str, data: str) -> events.Event:
    try:
        # A field that is not known must not be dropped unseen: it may have been a member's keys.
        event: events.Event = _ADAPTERS[kind].validate_json(data, extra="forbid")
    except (KeyError, ValidationError):
        # Pydantic's own message would quote the data, which may hold a seed or a deck.
        raise ValueError(f"cannot read a stored event of kind {kind!r}") from None
    return event
