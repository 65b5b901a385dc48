"""What the pages' forms send."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from app.domain import commands
from app.domain.games.contract import Level
from app.domain.games.registry import game_named
from app.domain.model.group import RsvpAnswer
from app.domain.night.dates import weeks_later
from app.domain.night.plan import night_of
from app.domain.views.shared_phone import Facing
from app.domain.zones import zone_named
from app.web.http.identity import small_number
from app.web.schemas.moments import moment_in
from app.web.schemas.requests import COMMAND


class NewRoomForm(BaseModel):
    game: str = ""
    name: str = ""
    password: str = ""


class AloneForm(NewRoomForm):
    daily: str = ""
    """The game whose deal of the day is wanted. Without it, this is for practice."""
    level: Level | None = None
    bots: int | None = None
    afresh: bool = False


class OnePhoneForm(BaseModel):
    """Each player has a field whose name begins with `name`."""

    model_config = ConfigDict(extra="allow")

    game: str = ""
    password: str = ""


class JoinForm(BaseModel):
    name: str = ""
    watch: bool = False
    claim: bool = False
    rsvp: RsvpAnswer | None = None


class CommandForm(BaseModel):
    """A command's own fields, and these, which a form cannot put as the API does."""

    model_config = ConfigDict(extra="allow")

    members: list[int] | None = None
    move_end: str = ""
    """A move that takes two taps, such as a piece and then a row, arrives in two fields."""
    to_party: bool = False
    """From a side table, a line for everyone."""
    preset: str = ""
    together: str = ""
    """The game of a night at one table. Without it, the night is a tournament of `games`."""
    games: tuple[str, ...] = ()
    people: int = 0
    minutes: int | None = None
    brisk: bool = False
    shown: str | None = None
    month_after: int | None = Field(None, ge=0, lt=10**13)
    """A moment whose weekday and hour the next night keeps."""

    @property
    def typed(self) -> dict[str, Any]:
        return self.model_extra or {}

    @property
    def acts_as(self) -> int | None:
        return small_number(str(self.typed["as"])) if self.typed.get("as") else None

    def command(self) -> commands.Command:
        fields = {**self.typed, "members": self.members or ([] if self.typed.get("type") == "open_table" else None)}
        settings = {name[4:]: _number_or_text(str(value)) for name, value in fields.items() if name.startswith("set.")}
        if self.preset:
            settings |= game_named(str(fields.get("game"))).presets.get(self.preset, {})
        if self.move_end:
            fields["move"] = f"{fields.get('move', '')} {self.move_end}"
        if fields.get("type") == "start_night":
            games = [game_named(one) for one in ([self.together] if self.together else dict.fromkeys(self.games))]
            return night_of(games, self.people, self.minutes, self.brisk, self.shown)
        zone = str(fields["zone"]) if "zone" in fields else None
        if "time" in fields:
            fields["next_night"] = moment_in(str(fields.get("day", "")), str(fields["time"]), zone)
        elif self.month_after:
            fields["next_night"] = weeks_later(self.month_after, 4, zone_named(zone))
        # An empty choice is "none".
        fields |= {name: None for name in ("next_night", "every_weeks") if fields.get(name) == ""}
        return COMMAND.validate_python({**fields, "settings": settings})


def facing_in(typed: str) -> Facing | None:
    numbers = typed.split("-")
    return Facing(*map(small_number, numbers)) if len(numbers) == len(Facing._fields) else None


def _number_or_text(value: str) -> int | str:
    return int(value) if value.isdecimal() and len(value) < 10 else value
