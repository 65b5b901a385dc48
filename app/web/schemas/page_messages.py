"""What a page and its socket tell each other. Each message is JSON with a `type`."""

from typing import Annotated, Literal

import orjson
from pydantic import BaseModel, Field, TypeAdapter

from app.web.schemas.forms import CommandForm


class Beat(BaseModel):
    """The page's heartbeat, since scripts cannot see the protocol's own pings."""

    type: Literal["beat"]
    hidden: bool = False


class OpenSheet(BaseModel):
    type: Literal["sheet"]
    name: str


class Go(BaseModel):
    """The reader has chosen another screen of the group."""

    type: Literal["go"]
    code: str
    query: str = ""


class SendMove(BaseModel):
    type: Literal["move"]
    id: int = Field(ge=0, lt=2**53)
    code: str
    """The page may have been taken to another table while this was on its way."""
    fields: CommandForm
    """A move's or a guess's."""


Message = Beat | OpenSheet | Go | SendMove
FROM_PAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parts(html: str) -> str:
    """Nothing, if nothing has changed."""
    return html and _to_page(type="parts", html=html)


def time(now: int) -> str:
    return _to_page(type="time", now=now)


def unavailable(reason: str) -> str:
    return _to_page(type="unavailable", reason=reason)


def answer(to: int | None, status: int, html: str, frame: str = "") -> str:
    """What a post would get, with the frame that shows the move."""
    return _to_page(type="answer", id=to, status=status, html=html, parts=frame)


def _to_page(**message: object) -> str:
    return orjson.dumps(message).decode()
