"""A table's settings: the game, its house rules and the clock. They are stored: never rename a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from app.domain.errors import Code, Refusal
from app.domain.games.contract import HouseRules
from app.domain.games.registry import GAMES, game_named
from app.domain.match.pace import Pace
from app.domain.text import clean_text

MIN_TURN_SECONDS = 3
MAX_TURN_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Settings:
    game: str
    house_rules: Mapping[str, HouseRules] = field(default_factory=dict)
    """By game, so that switching games and back loses nothing."""
    pace: Pace = Pace()

    @property
    def rules(self) -> dict[str, str]:
        """What was chosen under an earlier edition of the game counts only if today's still offers it."""
        chosen, offered = self.house_rules.get(self.game, {}), GAMES[self.game].house_rules
        return {rule: chosen[rule] if chosen.get(rule) in values else values[0] for rule, values in offered.items()}

    @property
    def most_seats(self) -> int:
        return GAMES[self.game].max_seats

    def changed(self, game_name: str | None, changes: Mapping[str, object] | None) -> "Settings":
        """Anything left out keeps its value."""
        game = game_named(self.game if game_name is None else game_name)
        rules, pace = replace(self, game=game.id).rules, self.pace
        for name, value in (changes or {}).items():
            if name == "turn_seconds":
                pace = _pace(value)
            elif name not in game.house_rules:
                allowed = ", ".join([*game.house_rules, "turn_seconds"])
                raise Refusal(Code.INVALID, "setting", field=clean_text(name)[:40], allowed=allowed)
            elif isinstance(value, str) and value in game.house_rules[name]:
                rules[name] = value
            else:
                raise Refusal(Code.INVALID, "value", field=name, allowed=", ".join(game.house_rules[name]))
        return Settings(game.id, {**self.house_rules, game.id: rules}, pace)


def _pace(seconds: object) -> Pace:
    if type(seconds) is int and (seconds == 0 or MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS):
        return Pace(seconds)
    raise Refusal(Code.INVALID, "turn_seconds", least=MIN_TURN_SECONDS, most=MAX_TURN_SECONDS)
