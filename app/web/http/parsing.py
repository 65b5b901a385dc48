"""Reads requests into commands, and says what is wrong with those that cannot be read."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

import orjson
from pydantic import Field, TypeAdapter, ValidationError
from starlette.requests import Request

from app.domain.commands import Command
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json, Level
from app.domain.text import clean_text
from app.web.http.body import body_of
from app.web.http.origin import require_own_origin

Parsed = TypeVar("Parsed")


@dataclass(frozen=True)
class NewRoom:
    game: str
    name: str
    settings: dict[str, Any] | None = None
    password: str = ""


@dataclass(frozen=True)
class Company:
    level: Level | None = None
    bots: int | None = None


@dataclass(frozen=True)
class NewMember:
    name: str
    watch: bool = False
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = None


@dataclass(frozen=True)
class PushKeys:
    p256dh: Annotated[str, Field(max_length=100)]
    auth: Annotated[str, Field(max_length=100)]


@dataclass(frozen=True)
class NewSubscription:
    """As a browser's `toJSON()` gives it."""

    endpoint: str
    keys: PushKeys
    expirationTime: float | None = None  # noqa: N815


NEW_SUBSCRIPTION = TypeAdapter(NewSubscription)
COMPANY = TypeAdapter(Company)
NEW_ROOM = TypeAdapter(NewRoom)
NEW_MEMBER = TypeAdapter(NewMember)
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


async def fields_of(request: Request) -> dict[str, str]:
    """Those of a form that one of our own pages posted."""
    require_own_origin(request)
    return dict(parse_qsl((await body_of(request)).decode(errors="replace"), keep_blank_values=True))


def json_object(body: bytes | str) -> Json:
    try:
        value = orjson.loads(body)
    except orjson.JSONDecodeError:
        value = None
    if not isinstance(value, dict):
        raise Refusal(Code.INVALID, "json")
    return value


def from_json(adapter: TypeAdapter[Parsed], fields: Json) -> Parsed:
    try:
        # Strict mode builds a dataclass from JSON text only. It keeps `true` and "4" from passing as numbers.
        return adapter.validate_json(orjson.dumps(fields), strict=True, extra="forbid")
    except orjson.JSONEncodeError:
        raise Refusal(Code.INVALID, "json") from None
    except ValidationError as error:
        raise _refusal(error) from None


def from_form(adapter: TypeAdapter[Parsed], fields: Json) -> Parsed:
    try:
        return adapter.validate_python(fields)
    except ValidationError as error:
        raise _refusal(error) from None


def _refusal(error: ValidationError) -> Refusal:
    problem = error.errors()[0]
    names = [part for part in problem["loc"] if isinstance(part, str)]
    field = clean_text(names[-1])[:40] if names else "type"
    context = problem.get("ctx", {})
    match problem["type"]:
        case "json_invalid":
            return Refusal(Code.INVALID, "json")
        case "missing" | "union_tag_not_found":
            return Refusal(Code.INVALID, "missing", field=field)
        case "unexpected_keyword_argument" | "extra_forbidden":
            return Refusal(Code.INVALID, "unknown", field=field)
        case "union_tag_invalid" | "literal_error" | "enum":
            allowed = str(context.get("expected_tags") or context.get("expected"))
            return Refusal(Code.INVALID, "value", field=field, allowed=allowed.replace("'", "").replace(" or", ","))
        case "string_pattern_mismatch":
            return Refusal(Code.INVALID, "token")
        case _:
            return Refusal(Code.INVALID, "type", field=field)
