import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.domain.games.registry import GAMES
from app.ops.verify import verify
from tests.support.games import PureRoom, every_table, record_json


def record(game="cheese-thief", seats=3, number=5, **rules):
    return record_json(PureRoom(game, seats, number, start=True, **rules).finish())


@pytest.fixture
def check(tmp_path):
    def run(content):
        file = tmp_path / "match.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        done = CliRunner().invoke(cli, ["verify", str(file)], catch_exceptions=False)
        return done.exit_code, done.output

    return run


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_true_record_passes(game):
    for number, (seats, rules) in enumerate(every_table(game)[::11]):
        assert "moves are legal" in verify(json.dumps(record(game.id, seats, number, **rules)).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_passes(check, encoding):
    text = json.dumps(record(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert check(text.encode(encoding))[0] == 0


def flip(move):
    move["move"] = {"tip cat": "tip cheese", "tip cheese": "tip cat", "steal": "stay", "stay": "steal"}[move["move"]]


def swap_top_card(draw):
    draw["items"][0] = "cat" if draw["items"][0] == "cheese" else "cheese"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda r: r["fairness"].update(seed="0" * 64), "not the commitment"),
        (lambda r: swap_top_card(r["fairness"]["draws"][1]), "the draw 'deck' has"),
        (lambda r: r["fairness"]["draws"].pop(2), "the draw 'first informer' is missing"),
        (lambda r: r["fairness"]["draws"].append({"label": "x", "items": []}), "the draw 'x'"),
        (lambda r: flip(r["moves"][0]), "move 1 (turn 1"),
        (lambda r: flip(r["moves"][2]), "move 3 (turn 2"),
        (lambda r: r["moves"][1].update(move="dance"), "move 2 (turn 2"),
        (lambda r: r["moves"][1].update(seat=-1), "move 2 (turn 2"),
        (lambda r: r["moves"].insert(1, r["moves"][0]), "is there twice"),
        (lambda r: r["moves"].pop(), "before the match is over"),
        (lambda r: r["result"]["scores"].__setitem__(1, 99), "the score of seat 1 is 99"),
        (lambda r: r["result"].update(winners=[0, 1, 2]), "the winners are"),
        (lambda r: r["settings"].update(deck="even"), "fails the check"),
        (lambda r: r["settings"].pop("deck"), "the setting deck"),
        (lambda r: r.update(seats=[]), "0 seats"),
    ],
)
def test_a_changed_record_fails_and_the_change_is_named(check, change, named):
    changed = record()
    change(changed)
    status, message = check(changed)
    assert status == 1
    assert named in message


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "it is empty"),
        (json.dumps(record()).encode()[:-40], "it is cut short"),
        (b"\x89PNG\r\n", "it is not text"),
        (b"<html>", "line 1"),
        (b"[]", "the file"),
        ({"error": {"code": "not_finished"}}, "game: Field required"),
        ({**record(), "rules_version": 9}, "rules version 9"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_record_gets_a_clear_error(check, content, named):
    status, message = check(content)
    assert (status, message.count("\n")) == (2, 1)
    assert named in message


def test_a_missing_file(tmp_path):
    done = CliRunner().invoke(cli, ["verify", str(tmp_path / "none.json")])
    assert (done.exit_code, "No such file" in done.output) == (2, True)
