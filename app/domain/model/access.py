"""Who may speak for a member.

A **key** is the hash of a cookie or of a token. A cookie's key names a device, and a device belongs to a person. A
**holder** is a person, or else the key of a program's own token. A group has one grant for each holder that it knows.

The dataclasses here are stored as JSON: never rename a field, and give a new one a default.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.domain.match.occupant import MemberId

Holder = str
Prompt = Literal["new_device", "recovery"]
"""What a device has yet to be told or offered."""


class Credentials(NamedTuple):
    """What a group must learn of a caller to know them again. They come from the server, never from a request."""

    holder: Holder
    devices: Collection[str] = ()
    """The keys of all that person's."""
    tokens: Mapping[str, str] = {}
    """A browser's token speaks for the device that it was made from."""


@dataclass(frozen=True, slots=True)
class Claim:
    """Someone says "That's me"."""

    number: int
    member: MemberId | None
    """None for a name that is nobody's. At a shut door, such a request must look like any other."""
    at: int
    seniors: MemberId = 0
    """Those with a lower id were members when the seat's owner last came."""
    agreed: tuple[MemberId, ...] = ()
    approved_by: MemberId | None = None
    """Whose word is enough, once no running match stands in the way."""


@dataclass(frozen=True, slots=True)
class Ban:
    holder: str
    """For a mute it is a key, since the person may have been erased."""
    kind: Literal["refused", "muted"]
    at: int
    member: MemberId | None = None
    """Whose place they were refused, or who they were when they were muted."""


@dataclass(frozen=True, slots=True)
class Grant:
    member: MemberId | None = None
    state: Literal["active", "replaced", "ended"] = "ended"
    """A holder who was replaced on another's word can have the seat back."""
    claimed_at: int = 0
    provisional_until: int = 0
    """A holder who came in on another's word can only play until then."""
    was: MemberId | None = None
    """The second name that such a holder gave up."""

    def is_provisional(self, now: int) -> bool:
        return now < self.provisional_until
