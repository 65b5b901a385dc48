"""How many rounds fit into the time that the host has given."""

from math import ceil
from statistics import fmean

from app.domain.games.registry import GAMES
from app.domain.model.programme import Programme
from app.domain.model.settings import Settings

# A guess, for the slowest of a table to think and for the reveal. It counts only until tonight's rounds say better.
_SHARE_OF_THE_CLOCK = 0.4


def last_round(programme: Programme, people: int, finalists: int, now: int) -> int:
    """For a time at which no round is running. One more is played while it would end nearer to the time than not."""
    if programme.ends_at is None or programme.is_cut_short or programme.is_at_final:
        return programme.last_round
    a_break = fmean(programme.breaks_took or [programme.break_ms])
    left = float(programme.ends_at - now)
    if programme.final and finalists:
        left -= a_break + _expected(programme, programme.final, finalists, people)
    last = programme.round
    while last < programme.most_rounds - bool(programme.final):
        one_more = a_break * bool(last) + _expected(programme, programme.in_circle(last + 1), people, people)
        if last and left <= one_more / 2:
            break
        last, left = last + 1, left - one_more
    return last


def _expected(programme: Programme, settings: Settings, players: int, people: int) -> float:
    """By tonight's rounds of the same game, or else by how tonight's others compare with the guess."""
    past = [(programme.in_circle(number), took) for number, took in enumerate(programme.rounds_took, 1)]
    alike = [one for one in past if one[0].game == settings.game] or past
    pace = sum(took for _, took in alike) / sum(_guess(one, people) for one, _ in alike) if alike else 1
    return pace * _guess(settings, players)


def _guess(settings: Settings, people: int) -> float:
    game, people = GAMES[settings.game], max(1, people)
    seats = max(game.min_seats, ceil(people / ceil(people / game.max_seats)))
    clock = min(settings.pace.turn_seconds, game.night_turn_seconds)
    return 1000 * game.usual_turns.get(seats, seats) * _SHARE_OF_THE_CLOCK * clock
