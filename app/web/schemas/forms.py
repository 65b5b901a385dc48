"""What the pages' forms send."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from app.domain import commands
from app.domain.games.contract import Level
from app.domain.games.registry import game_named
from app.domain.model.group import RsvpAnswer
from app.domain.views.shared_phone import Facing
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
    rounds: tuple[str, ...] = ()
    """The game of each round of a night. One that is empty has been taken out."""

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
        if "day" in fields:
            fields["next_night"] = moment_in(*(str(fields.get(name, "")) for name in ("day", "time", "zone")))
        if fields.get("type") == "start_night":
            fields["rounds"] = [_lively(game) for game in self.rounds if game]
            fields["final"] = _lively(str(fields["final"])) if fields.get("final") else None
        return COMMAND.validate_python({**fields, "settings": settings})


def facing_in(typed: str) -> Facing | None:
    numbers = typed.split("-")
    return Facing(*map(small_number, numbers)) if len(numbers) == len(Facing._fields) else None


def _lively(game: str) -> dict[str, object]:
    return {"game": game, "settings": found.presets["lively"] if (found := game_named(game)).lively else {}}


def _number_or_text(value: str) -> int | str:
    return int(value) if value.isdecimal() and len(value) < 10 else value
