"""A value learned from rewards by TD(λ), over a few features, with a short look-ahead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import tanh
from operator import mul
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from engine.evidence import Adjustment, Outlook, Rethink
from engine.fields import Count, Small
from engine.game import Ending, Game, Position, Result, Seat
from engine.games.churrpurr import ChurrPurr, State
from engine.learner import Data
from engine.learners.backward.stages import STAGES, WINDOW, WINS_NEEDED
from engine.learners.backward.turns import (
    FEATURES,
    Sides,
    Turn,
    features,
    folded,
    forced_win,
    removals,
    turns,
)
from engine.learners.student import Student, remember
from engine.match import Backdrop, Choice, Match, Player

STEP, TRACE, DISCOUNT, EXPLORATION = 0.01, 0.8, 0.99, 0.1
# A training game that goes on longer counts as a draw.
MOST_MOVES = 150
# How many of its own turns ahead it makes sure of a win, and how many such wins it remembers.
SURE_WITHIN, MOST_WINS = 2, 2000
MOST_REASONS = 3


@dataclass(frozen=True, slots=True)
class Portrait:
    # The training moves that it had seen when it mastered each stage.
    mastered: Sequence[int]
    recent_wins: int
    moves: int
    wins_found: int
    weights: Mapping[str, float]
    # After so many games.
    history: Sequence[tuple[int, Mapping[str, float]]]


Feature = Annotated[str, Field(pattern=f"^({'|'.join(FEATURES)})$")]


class _File(BaseModel):
    weights: dict[Feature, Small]
    mastered: Annotated[list[Count], Field(max_length=len(STAGES))]
    recent: Annotated[list[bool], Field(max_length=WINDOW)]
    moves: Count
    wins: Annotated[
        list[Annotated[str, Field(pattern="^[0-9a-f]{1,12}$")]], Field(max_length=MOST_WINS)
    ]
    history: Annotated[list[tuple[Count, dict[Feature, Small]]], Field(max_length=1000)]


class Backward(Student):
    rule, plays = "backward", ChurrPurr
    shown_by = "bot.views.machines.backward:BackwardView"
    file_shape = _File
    usual_training = ("random", 150)
    yardsticks, test_games = ("random", "blocker"), 20
    pace, tests = 4, 2
    sparring_games = 8

    def __init__(self, game: Game[Position]) -> None:
        super().__init__(game)
        self.weights = [0.0] * len(FEATURES)
        self.mastered: list[int] = []
        # Whether it won each of its latest games at the present stage.
        self.recent: list[bool] = []
        # By both sides, in training.
        self.moves = 0
        # Positions from which it has found a forced win, the oldest first.
        self.wins: dict[int, None] = {}
        self.history: list[tuple[int, dict[str, float]]] = []

    def value(self, sides: Sides) -> float:
        """The position's worth to the side to move, from -1 to 1."""
        if sides.is_lost:
            return -1.0
        if sides.to_take <= SURE_WITHIN and not sides.own_hand and folded(sides) in self.wins:
            return DISCOUNT
        return DISCOUNT**2 * self._guess(features(sides))

    def choose(self, position: State, rng: Random) -> Choice:
        """The best move that it finds by looking at its own turn and the reply."""
        sides, options = Sides.of(position), _options(position, rng)
        if win := forced_win(sides, SURE_WITHIN, options):
            rival = next((t[0][0] for t in options if t[0][0] != win[0][0]), None)
            return Choice(win[0][0], Outlook(win[0], 1.0, rival, {}, len(options), kind="backward"))
        lines: list[tuple[float, Turn, Turn | None]] = []
        looked = 0
        for turn in options:
            # Only the best two first moves need exact scores.
            best = lines[0][1][0][0] if lines else None
            floor = next((s for s, t, _ in lines if t[0][0] != best), -2.0)
            score, reply, seen = (
                (0.0, None, 1) if _repeats(position, turn) else self._worst(turn[1], floor)
            )
            lines.append((score, turn, reply))
            lines.sort(key=lambda line: -line[0])
            looked += seen
        score, turn, reply = lines[0]
        runner_up = next((line for line in lines if line[1][0][0] != turn[0][0]), None)
        rival = runner_up[1][0][0] if runner_up else None
        reasons = self._reasons(reply, runner_up[2]) if runner_up else {}
        line = (*turn[0], *(reply[0] if reply else ()))
        behind = runner_up[0] if runner_up else None
        return Choice(line[0], Outlook(line, score, rival, reasons, looked, 0, behind, "backward"))

    def learn(self, match: Match, seat: Seat) -> Adjustment | None:
        if match.outcome is None or match.outcome.reason == Ending.RESIGNED:
            return None
        return self._learn(match, seat)

    def practise(
        self, opponent: Player | None, seat: Seat, backdrop: Backdrop, rng: Random
    ) -> Result:
        stage = STAGES[min(len(self.mastered), len(STAGES) - 1)]
        match = Match.begin(self.game, stage.deal(seat, rng))
        players = {seat: self._explore, seat.other: opponent or self._explore}
        while not match.outcome and match.ply < MOST_MOVES:
            match = match.with_moves([players[match.to_move](match.positions[-1], rng).move])
        self.moves += match.ply
        result = self._learn(match, seat).result
        self.recent = [*self.recent, result == Result.WIN][-WINDOW:]
        if sum(self.recent) >= WINS_NEEDED and len(self.mastered) < len(STAGES):
            self.mastered, self.recent = [*self.mastered, self.moves], []
        return result

    def describe(self) -> Portrait:
        now = (self.record.games, self._named)
        history = [(0, {}), *(each for each in self.history if each[0] < now[0]), now]
        return Portrait(
            self.mastered, sum(self.recent), self.moves, len(self.wins), now[1], history
        )

    def dump(self) -> Data:
        return {
            "weights": self._named,
            "mastered": list(self.mastered),
            "recent": list(self.recent),
            "moves": self.moves,
            "wins": [f"{key:x}" for key in self.wins],
            "history": [list(each) for each in self.history],
        }

    def load(self, data: Data) -> None:
        self.weights = [data["weights"].get(name, 0.0) for name in FEATURES]
        self.mastered, self.recent = list(data["mastered"]), list(data["recent"])
        self.moves, self.wins = data["moves"], dict.fromkeys(int(key, 16) for key in data["wins"])
        self.history = [(games, dict(weights)) for games, weights in data["history"]]

    @property
    def _named(self) -> dict[str, float]:
        return dict(zip(FEATURES, self.weights, strict=True))

    def _guess(self, seen: Sequence[float]) -> float:
        return tanh(sum(map(mul, self.weights, seen)))

    def _worst(self, theirs: Sides, floor: float) -> tuple[float, Turn | None, int]:
        """The reply that hurts most, and how many it tried. It stops once one is below `floor`."""
        worst, reply, seen = 2.0, None, 0
        for turn in sorted(turns(theirs), key=lambda each: -len(each[0])):
            seen += 1
            if (score := self.value(turn[1])) < worst:
                worst, reply = score, turn
                if worst <= floor:
                    break
        return worst, reply, seen

    def _reasons(self, reply: Turn | None, rivals: Turn | None) -> dict[str, float]:
        if not (reply and rivals):
            return {}
        columns = zip(FEATURES, self.weights, features(reply[1]), features(rivals[1]), strict=True)
        gaps = [(name, weight * (one - other)) for name, weight, one, other in columns]
        return dict(sorted((g for g in gaps if g[1]), key=lambda g: -abs(g[1]))[:MOST_REASONS])

    def _explore(self, position: State, rng: Random) -> Choice:
        """A training move: it looks only at its own turn, and now and then tries anything."""
        options = _options(position, rng)
        if not (turn := forced_win(Sides.of(position), SURE_WITHIN, options)):
            best = max(options, key=lambda t: 0 if _repeats(position, t) else -self.value(t[1]))
            turn = options[0] if rng.random() < EXPLORATION else best
        return Choice(turn[0][0])

    def _learn(self, match: Match, seat: Seat) -> Adjustment:
        """Learn from both sides' turns. Only a game's end gives a reward."""
        before, known = self._named, len(self.wins)
        starts = [Sides.of(each) for each in match.positions if not each.removing]
        trace = [0.0] * len(FEATURES)
        for number, (sides, following) in enumerate(pairwise(starts), start=2):
            if not sides.own_hand and forced_win(sides, SURE_WITHIN):
                self.wins[folded(sides)] = None
            guess = self._guess(seen := features(sides))
            is_over = match.outcome and number == len(starts)
            ahead = -float(following.is_lost) if is_over else self._guess(features(following))
            error, slope = -DISCOUNT * ahead - guess, 1 - guess**2
            # Each turn is the other side's, so the credit for earlier ones changes sign.
            trace = [slope * x - DISCOUNT * TRACE * e for x, e in zip(seen, trace, strict=True)]
            self.weights = [w + STEP * error * e for w, e in zip(self.weights, trace, strict=True)]
        found = len(self.wins) - known
        self.wins = dict.fromkeys(list(self.wins)[-MOST_WINS:])
        result = match.result_for(seat) if match.outcome else Result.DRAW
        self.record = self.record.after(result)
        remember(self.history, self.record.games, self._named)
        shifts = (Rethink(name, before[name], weight) for name, weight in self._named.items())
        return Adjustment(result, tuple(s for s in shifts if s.before != s.after), {"wins": found})


def _options(position: State, rng: Random) -> list[Turn]:
    """Shuffled by first move. Shuffled whole, a move with many removals would win more ties."""
    sides = Sides.of(position)
    options = removals(sides) if position.removing else list(turns(sides))
    rng.shuffle(options)
    luck = {move: rng.random() for move in sorted({moves[0] for moves, _ in options})}
    return sorted(options, key=lambda turn: luck[turn[0][0]])


def _repeats(position: State, turn: Turn) -> bool:
    after = turn[1]
    men = (after.own, after.other) if position.turn else (after.other, after.own)
    return men in position.trail[::-2]
