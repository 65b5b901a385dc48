"""The API's smaller answers. Most are read straight from a view's attributes."""

from datetime import date
from typing import Annotated, Any

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field

from app.domain.errors import Code
from app.domain.games.contract import Level, Verdict
from app.domain.match.chance import Draw
from app.domain.match.events import By
from app.domain.match.record import Record, checksum


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True, validate_by_name=True)


def read_from(*path: str) -> Any:
    return Field(validation_alias=AliasPath(*path))


def left_out_if_null() -> Any:
    return Field(None, exclude_if=lambda value: value is None)


class Problem(Answer):
    code: Code
    message: str


class Refused(Answer):
    error: Problem


class Membership(Answer):
    token: str
    member: int
    seat: int | None


class CreatedRoom(Membership):
    code: str
    url: str


class Committed(Answer):
    version: int
    table: str | None = left_out_if_null()


class Seat(Answer):
    member: int
    name: str
    bot: Level | None


class Result(Answer):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    resigned: int | None = left_out_if_null()


class FinishedMatch(Answer):
    room: str
    match: int
    game: str
    finished_at: int
    seats: list[Seat]
    result: Result


class Matches(Answer):
    matches: list[FinishedMatch]
    next: str | None


Members = Annotated[list[int], BeforeValidator(lambda people: [getattr(one, "member", one) for one in people])]


class Honour(Answer):
    game: str
    kind: str
    members: Members = read_from("people")
    count: int


class PastNight(Answer):
    night: int = read_from("number")
    began_at: int
    ended_at: int
    matches: int
    champions: Members
    honours: list[Honour]


class Nights(Answer):
    nights: list[PastNight]
    next: str | None


class Standing(Answer):
    member: int = read_from("person", "member")
    name: str = read_from("person", "name")
    played: int
    won: int
    drawn: int


class Standings(Answer):
    standings: list[Standing]


class RecordedMove(Answer):
    turn: int
    seat: int
    move: str
    by: By


class Fairness(Answer):
    commitment: str
    seed: str = read_from("setup", "seed")
    draws: tuple[Draw, ...]


class MatchRecord(Answer):
    game: str
    rules_version: int
    settings: dict[str, str | int]
    seats: list[Seat]
    result: Result
    moves: list[RecordedMove]
    checksums: list[str]
    fairness: Fairness

    @classmethod
    def of(cls, record: Record) -> "MatchRecord":
        setup = record.setup
        game = {"game": setup.game, "rules_version": setup.rules_version}
        play = {"seats": record.players, "result": record.result, "moves": record.moves, "fairness": record}
        settings = {**setup.house_rules, "turn_seconds": setup.turn_seconds}
        checksums = [checksum(setup.seed, made) for made in record.moves]
        return cls.model_validate({**game, **play, "settings": settings, "checksums": checksums})


class Hint(Answer):
    move: str
    why: str


class ReviewedMove(Answer):
    turn: int = read_from("made", "turn")
    seat: int = read_from("made", "seat")
    move: str = read_from("made", "move")
    verdict: Verdict | None
    best: str = read_from("judgement", "best", "move")
    loss: float = read_from("judgement", "loss")
    error: float = read_from("judgement", "error")


class Moment(Answer):
    turn: int
    chances: tuple[float, ...]


class MatchReview(Answer):
    moves: list[ReviewedMove]
    chances: list[Moment]


class DailyScore(Answer):
    member: int = read_from("person", "member")
    score: int


class DailyScores(Answer):
    day: date
    scores: list[DailyScore]


class Claimed(Answer):
    claim: int


class OwnRoom(Answer):
    code: str
    member: int


class OwnDevice(Answer):
    device: str
    current: bool
    last_seen: int


class Me(Answer):
    rooms: list[OwnRoom]
    devices: list[OwnDevice]


class Kept(Answer):
    kept: list[str]


class PrivateLink(Answer):
    url: str
    expires_at: int | None


class PushKey(Answer):
    key: str


class Health(Answer):
    status: str = "ok"
