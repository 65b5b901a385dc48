"""A table's settings: the game's house rules and the clock."""

from collections.abc import Mapping
from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.model.events import Configured
from app.domain.model.group import Group
from app.domain.text import clean_text

MIN_TURN_SECONDS = 3
MAX_TURN_SECONDS = 7 * 24 * 3600


def configured(group: Group, game_name: str | None, changes: Mapping[str, object]) -> Configured:
    """Every setting after these changes. Anything left out keeps its value."""
    game = game_named(group.game if game_name is None else game_name)
    rules = replace(group, game=game.id).rules
    turn_seconds = group.turn_seconds
    for name, value in changes.items():
        if name == "turn_seconds":
            turn_seconds = _turn_seconds(value)
        elif name not in game.house_rules:
            allowed = ", ".join([*game.house_rules, "turn_seconds"])
            raise Refusal(Code.INVALID, "setting", field=clean_text(name)[:40], allowed=allowed)
        elif isinstance(value, str) and value in game.house_rules[name]:
            rules[name] = value
        else:
            raise Refusal(Code.INVALID, "value", field=name, allowed=", ".join(game.house_rules[name]))
    return Configured(game.id, rules, turn_seconds, game.max_seats)


def _turn_seconds(value: object) -> int:
    if type(value) is int and (value == 0 or MIN_TURN_SECONDS <= value <= MAX_TURN_SECONDS):
        return value
    raise Refusal(Code.INVALID, "turn_seconds", least=MIN_TURN_SECONDS, most=MAX_TURN_SECONDS)
