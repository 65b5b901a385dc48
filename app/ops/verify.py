"""Checks a downloaded record with no server: the seed, every draw, every move and the result."""

import json
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Result
from app.domain.games.registry import EDITIONS
from app.domain.match.chance import Draw, commitment
from app.domain.match.events import MoveMade
from app.domain.match.occupant import Occupant
from app.domain.match.pace import Pace
from app.domain.match.play import RESIGN, Match, advance, deal, judge, resignation
from app.domain.match.record import checksum

Hex32 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class NotARecord(Exception):
    pass


class Mismatch(Exception):
    pass


@dataclass(frozen=True)
class _Fairness:
    commitment: Hex32
    seed: Hex32
    draws: tuple[Draw, ...]


@dataclass(frozen=True)
class _Record:
    game: str
    rules_version: int
    settings: dict[str, Any]
    seats: tuple[dict[str, Any], ...]
    result: Result
    moves: tuple[MoveMade, ...]
    fairness: _Fairness
    checksums: tuple[str, ...] | None = None


_RECORD = TypeAdapter(_Record)
_WHY_NOT = {
    Code.ALREADY_ANSWERED: "that seat had already moved in that turn",
    Code.STALE: "the match was not at that turn",
    Code.NOT_YOUR_TURN: "it was not that seat's turn",
    Code.ILLEGAL_MOVE: "the rules did not allow it",
}


def verify(content: bytes) -> str:
    """What was checked, in a line. Raises NotARecord or Mismatch, whose message names the cause."""
    record = _parsed(content)
    seed = record.fairness.seed
    if commitment(seed) != record.fairness.commitment:
        raise Mismatch(f"the seed's SHA-256 is {commitment(seed)}, not the commitment {record.fairness.commitment}")
    match = _set_up(record)
    for number, claimed in enumerate(record.moves, 1):
        match = advance(match, _checked(record, match, number, claimed))
    if match.result is None:
        raise Mismatch(f"the moves stop after move {len(record.moves)}, before the match is over")
    _check_draws(record, match.setup.draws + tuple(draw for made in match.moves for draw in made.draws))
    _check_result(record.result, match.result)
    return (
        f"The seed matches the commitment {record.fairness.commitment}. All {len(record.fairness.draws)} draws follow "
        f"from it, all {len(record.moves)} moves are legal, and they lead to the recorded result."
    )


def _parsed(content: bytes) -> _Record:
    try:
        # JSON's own rule for encodings, which covers what editors and shells on Windows save.
        text = content.decode(json.detect_encoding(content))
        return _RECORD.validate_json(text, strict=True)
    except UnicodeDecodeError:
        raise NotARecord("it is not text") from None
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] != "json_invalid":
            raise NotARecord(f"{'.'.join(map(str, problem['loc'])) or 'the file'}: {problem['msg']}") from None
        if not text.strip():
            raise NotARecord("it is empty") from None
        raise NotARecord("it is cut short" if "EOF" in problem["msg"] else problem["msg"]) from None


def _game_of(record: _Record) -> AnyGame:
    game = EDITIONS.get((record.game, record.rules_version))
    if game is None:
        raise NotARecord(f"this program has no game {record.game!r} with rules version {record.rules_version}")
    if not game.min_seats <= len(record.seats) <= game.max_seats:
        raise Mismatch(f"{game.id} cannot be played with {len(record.seats)} seats")
    for rule, values in game.house_rules.items():
        if record.settings.get(rule) not in values:
            raise Mismatch(f"the setting {rule} is {record.settings.get(rule)!r}, not one of {', '.join(values)}")
    return game


def _set_up(record: _Record) -> Match:
    game = _game_of(record)
    rules = {rule: record.settings[rule] for rule in game.house_rules}
    seats = tuple(Occupant(seat, "", 0, None) for seat in range(len(record.seats)))
    return deal(game, rules, Pace(), seats, record.fairness.seed, 0)


def _checked(record: _Record, match: Match, number: int, claimed: MoveMade) -> MoveMade:
    named = f"move {number} (turn {claimed.turn}, seat {claimed.seat}, {claimed.move!r})"
    if not 0 <= claimed.seat < len(record.seats):
        raise Mismatch(f"{named} is by a seat that the table does not have")
    try:
        made = (
            resignation(match, claimed.seat)
            if claimed.move == RESIGN
            else judge(match, claimed.seat, claimed.turn, claimed.move, claimed.by)
        )
    except Refusal as refusal:
        raise Mismatch(f"{named} is not legal: {_WHY_NOT[refusal.code]}") from None
    if made is None:
        raise Mismatch(f"{named} is there twice")
    if (made.turn, made.by) != (claimed.turn, claimed.by):
        raise Mismatch(f"{named} is not legal: a player resigns in person, in the turn that the match is at")
    if record.checksums and record.checksums[number - 1 : number] != (checksum(record.fairness.seed, made),):
        raise Mismatch(f"{named} does not match its checksum, so it is not the move that was played")
    return made


def _check_draws(record: _Record, expected: tuple[Draw, ...]) -> None:
    for claimed, drawn in zip_longest(record.fairness.draws, expected):
        if drawn is None:
            raise Mismatch(f"the draw {claimed.label!r} is one that this match never made")
        if claimed is None or claimed.label != drawn.label:
            raise Mismatch(f"the draw {drawn.label!r} is missing from its place")
        for position, (item, true_item) in enumerate(zip_longest(claimed.items, drawn.items), 1):
            if item != true_item:
                raise Mismatch(
                    f"the draw {drawn.label!r} has {item!r} at {position}, where the seed gives {true_item!r}"
                )


def _check_result(claimed: Result, reached: Result) -> None:
    for seat, (score, true_score) in enumerate(zip_longest(claimed.scores, reached.scores)):
        if score != true_score:
            raise Mismatch(f"the score of seat {seat} is {score}, where the moves give {true_score}")
    if claimed.resigned != reached.resigned:
        raise Mismatch(f"the seat that resigned is {claimed.resigned}, where the moves give {reached.resigned}")
    if claimed.winners != reached.winners:
        raise Mismatch(f"the winners are {list(claimed.winners)}, where the moves give {list(reached.winners)}")
