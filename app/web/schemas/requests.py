"""The API's request bodies, and what is wrong with one that cannot be read."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import orjson
from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field, PlainValidator, TypeAdapter

from app.domain.commands import Command
from app.domain.errors import Code, Refusal
from app.domain.text import clean_text
from app.service.push.web_push import Subscription

MAX_BODY_BYTES = 16 * 1024
# Up to here a socket's message gets the refusal that HTTP would give. Past it the socket is closed with 1009.
MAX_MESSAGE_BYTES = 4 * MAX_BODY_BYTES


CursorQuery = Annotated[str, Query(pattern=r"^([0-9]{1,15}-[0-9]{9}-[0-9]{1,9})?$")]


class Body(BaseModel):
    # Strict mode keeps `true` and "4" from passing as numbers.
    model_config = ConfigDict(strict=True, extra="forbid")


class NewRoom(Body):
    game: str
    name: str
    settings: dict[str, Any] | None = None
    password: str = ""


class NewDaily(Body):
    game: str
    name: str
    zone: str | None = None
    password: str = ""


class NewMember(Body):
    name: str
    watch: bool = False
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = None
    key: str | None = None


class NewClaim(Body):
    member: int | None = None
    name: str | None = None

    @property
    def whom(self) -> int | str:
        if self.name is None and self.member is not None:
            return self.member
        if self.member is None and self.name is not None:
            return self.name
        raise Refusal(Code.INVALID, "member_or_name")


class Return(Body):
    was_me: bool


class LinkWish(Body):
    keep: bool = False


class PushKeys(Body):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)


class NewSubscription(Body):
    """As a browser's `toJSON()` gives it."""

    endpoint: str
    keys: PushKeys
    expiration_time: float | None = Field(None, alias="expirationTime")

    def for_reader(self, language: str, site: str) -> Subscription:
        return Subscription(self.endpoint, self.keys.p256dh, self.keys.auth, language, site)


_Tagged = Annotated[Command, Field(discriminator="type")]
COMMAND: TypeAdapter[Command] = TypeAdapter(_Tagged)


def command_in(fields: object) -> Command:
    """Commands are the domain's own dataclasses, which strict mode builds from JSON text only."""
    try:
        text = orjson.dumps(
            {name: value for name, value in fields.items() if name != "id"} if isinstance(fields, dict) else None
        )
    except orjson.JSONEncodeError:
        raise Refusal(Code.INVALID, "json") from None
    return COMMAND.validate_json(text, strict=True, extra="forbid")


CommandBody = Annotated[Command, PlainValidator(command_in, json_schema_input_type=_Tagged)]


def refusal_for(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """From pydantic's errors."""
    problem = problems[0]
    names = [part for part in problem["loc"] if isinstance(part, str) and part != "body"]
    field, context = clean_text(names[-1])[:40] if names else "type", problem.get("ctx", {})
    match problem["type"]:
        case "union_tag_not_found":
            return Refusal(Code.INVALID, "missing", field="type")
        case "union_tag_invalid" | "literal_error" | "enum":
            allowed = str(context.get("expected_tags") or context.get("expected"))
            return Refusal(Code.INVALID, "value", field=field, allowed=allowed.replace("'", "").replace(" or", ","))
        case _ if not names:
            return Refusal(Code.INVALID, "json")
        case "missing":
            return Refusal(Code.INVALID, "missing", field=field)
        case "unexpected_keyword_argument" | "extra_forbidden":
            return Refusal(Code.INVALID, "unknown", field=field)
        case "string_pattern_mismatch" if field == "token":
            return Refusal(Code.INVALID, "token")
        case _:
            return Refusal(Code.INVALID, "type", field=field)
