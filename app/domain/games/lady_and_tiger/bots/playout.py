"""The game again, small and mutable, so that a bot can play hundreds of guessed deals to their end in one move.

Colours are indexes here, and rows count from 0. A test holds this to `rules.py`.
"""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from app.domain.games.contract import Move, Seat
from app.domain.games.lady_and_tiger.scoring import score_row
from app.domain.games.lady_and_tiger.view import CELLS, COLOURS, GOAL_POINTS, REVEAL, ROWS, Piece, Rules

Laid = tuple[tuple[Seat, int], ...]
Play = tuple[int, int] | None
"""A row and a colour, or None to reveal."""

_ROWS = range(ROWS)
_COLOURS = range(len(COLOURS))


def as_play(move: Move) -> Play:
    return None if move == REVEAL else (int(move.split()[1]) - 1, COLOURS.index(move.split()[2]))


def as_move(play: Play) -> Move:
    return REVEAL if play is None else f"place {play[0] + 1} {COLOURS[play[1]]}"


@lru_cache(maxsize=1 << 15)
def _change(row: Laid, card: int, patterns_rule: str) -> tuple[int, int]:
    scored = score_row(0, 0, COLOURS[card], tuple(Piece(seat, COLOURS[colour]) for seat, colour in row), patterns_rule)
    return scored.patterns[0] - scored.bluffs[0], scored.patterns[1] - scored.bluffs[1]


@dataclass(slots=True)
class Playout:
    rules: Rules
    me: Seat
    careless_rival: bool
    cards: list[int]
    rows: list[Laid]
    hands: list[list[int]]
    owned: list[list[int]]
    scores: list[int]
    goals: list[int]
    revealed: tuple[Seat, ...]
    may_reveal: bool
    to_move: Seat

    def copy(self) -> "Playout":
        hands, owned = [self.hands[0][:], self.hands[1][:]], [self.owned[0][:], self.owned[1][:]]
        return Playout(
            self.rules, self.me, self.careless_rival, self.cards[:], self.rows[:], hands, owned, self.scores[:],
            self.goals, self.revealed, self.may_reveal, self.to_move,
        )  # fmt: skip

    @property
    def over(self) -> bool:
        return len(self.revealed) == 2 or not any(self.hands[self.to_move])

    def total(self, seat: Seat) -> int:
        return self.scores[seat] + GOAL_POINTS * (seat in self.revealed and self._goal_would_score(seat))

    def worth_of(self, play: Play, rng: Random, for_a_point: float = 1 / 200) -> float:
        """1 for a win, a half for a draw, and so much for each point of the margin."""
        self.apply(play, rng)
        while not self.over:
            careless = self.careless_rival and self.to_move != self.me
            self.apply(self._any_play(rng) if careless else self.sound_play(rng), rng)
        lead = self.total(self.me) - self.total(1 - self.me)
        if lead == 0 and self.rules.ties == "first_reveal" and self.revealed:
            return float(self.revealed[0] == self.me)
        if lead == 0 and self.rules.ties == "boldest" and (bolder := self._bolder_by(self.me)):
            return float(bolder > 0)
        return (0.5 if lead == 0 else lead > 0) + lead * for_a_point

    def apply(self, play: Play, rng: Random) -> None:
        seat = self.to_move
        self.to_move = 1 - seat
        if play is None:
            self.revealed += (seat,)
            return
        index, colour = play
        self.hands[seat][colour] -= 1
        row = self.rows[index] = (*self.rows[index], (seat, colour))
        if len(row) < CELLS:
            return
        card = self.cards[index]
        change = _change(row, card, self.rules.patterns)
        self.scores = [self.scores[0] + change[0], self.scores[1] + change[1]]
        for owner, laid in row:
            if laid == card:
                self.hands[owner][laid] += 1
            else:
                self.owned[owner][laid] -= 1
        self.rows[index], self.cards[index], self.may_reveal = (), int(rng.random() * len(COLOURS)), True

    def sound_play(self, rng: Random) -> Play:
        """Fills a row that pays, else lays a piece that fits, else bluffs where it is least likely to be exposed."""
        seat = self.to_move
        hand, rows, cards = self.hands[seat], self.rows, self.cards
        if self.may_reveal and seat not in self.revealed and self._should_reveal(seat):
            return None
        fitting = [index for index in _ROWS if hand[cards[index]]]
        must_fit = bool(fitting) and self.rules.bluffing == "forced"
        best, best_worth = self._bold_play(rng) if self.rules.ties == "boldest" and not must_fit else (None, -99.0)
        for index in _ROWS:
            row, card = rows[index], cards[index]
            if len(row) == CELLS - 1:
                for colour in _COLOURS:
                    if hand[colour] and (colour == card or not must_fit):
                        change = _change((*row, (seat, colour)), card, self.rules.patterns)
                        gain = change[seat] - change[1 - seat]
                        worth = 10.0 + gain if gain > 0 else gain - 7.0
                        if worth > best_worth:
                            best, best_worth = (index, colour), worth
                continue
            if hand[card]:
                worth = rng.random() + (1 if row and row[-1] == (seat, card) else 0)
                colour = card
            elif must_fit:
                continue
            else:
                worth, colour = rng.random() - 1 - len(row), -1
            if worth > best_worth:
                best, best_worth = (index, colour), worth
        if best is not None and best[1] < 0:
            return best[0], self._spare_colour(seat, rng)
        return best

    def _bold_play(self, rng: Random) -> tuple[Play, float]:
        """A bluff on the emptiest row, and its worth: high if that row cannot fill, and some if it is unlikely to."""
        index = min(_ROWS, key=lambda at: len(self.rows[at]))
        missing, left = CELLS - len(self.rows[index]), sum(map(sum, self.hands))
        bluffs = [colour for colour in _COLOURS if self.hands[self.to_move][colour] and colour != self.cards[index]]
        if not bluffs or missing <= left // 2:
            return None, -99.0
        return (index, min(bluffs, key=self.cards.count)), 2.5 if missing > left else 2 * rng.random()

    def _bolder_by(self, seat: Seat) -> int:
        laid = (piece for row, card in zip(self.rows, self.cards, strict=True) for piece in row if piece[1] != card)
        return sum(1 if owner == seat else -1 for owner, _ in laid)

    def _goal_would_score(self, seat: Seat) -> bool:
        return self.owned[seat][self.goals[seat]] > self.owned[1 - seat][self.goals[seat]]

    def _should_reveal(self, seat: Seat) -> bool:
        scores = self._goal_would_score(seat)
        if self.revealed:
            lead = self.scores[seat] + GOAL_POINTS * scores - self.total(1 - seat)
            if lead > 0 or (lead == 0 and self.rules.ties == "boldest" and self._bolder_by(seat) > 0):
                return True
        return scores and min(sum(self.hands[0]), sum(self.hands[1])) <= 2

    def _spare_colour(self, seat: Seat, rng: Random) -> int:
        held = [colour for colour in _COLOURS if self.hands[seat][colour]]
        spare = [colour for colour in held if colour not in self.cards] or held
        return spare[int(rng.random() * len(spare))]

    def _any_play(self, rng: Random) -> Play:
        held = [colour for colour in _COLOURS if self.hands[self.to_move][colour]]
        plays: list[Play] = [(index, colour) for index in _ROWS for colour in held]
        if self.rules.bluffing == "forced":
            plays = [(index, card) for index, card in enumerate(self.cards) if card in held] or plays
        if self.may_reveal and self.to_move not in self.revealed:
            plays.append(None)
        return plays[int(rng.random() * len(plays))]
