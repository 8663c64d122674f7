"""Learning by generalisation: a weighted sum of terms, pulled towards what a search finds.

Alpha adjusts its weights after each move, and plays Beta, whose weights stay as they are.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from math import copysign, floor, log2
from random import Random
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from engine.evidence import Adjustment, Rethink
from engine.fields import Count, Small
from engine.game import Game, Position, Result, Seat
from engine.games.checkers import Draughts
from engine.games.checkers.bitboard import Board, jumpers, successors
from engine.learner import Data
from engine.learners.samuel import player as playing
from engine.learners.samuel.player import QUICK, SamuelsPlayer, judge_by
from engine.learners.samuel.search import Effort, search
from engine.learners.samuel.terms import NAMES, leads
from engine.learners.student import remember
from engine.match import Backdrop, Choice, Player

T = TypeVar("T")
ACTIVE = 16
# Samuel's limit was 8 to 32 marks, which throws out good terms before their weights can grow.
TALLY_LIMIT, BLACK_MARKS = 400, 3
# In men. Unchecked, the terms come to outweigh the pieces, and play collapses.
CAP = 0.5
STEP = 0.001
# A smaller error than this is not worth a correction.
LEAST_DELTA = 0.01
# Its playing weights are a running mean of Alpha's, over about this many games.
STEADINESS = 50
# A mix of the kinds of term. The rest wait their turn.
FIRST_TERMS = (
    *("ADV", "BACK", "CENT", "CNTR", "DENY", "DIA", "DYKE", "EXCH"),
    *("EXPOS", "GUARD", "HOLE", "KCENT", "MOB", "NODE", "OREO", "THRET"),
)


class Method(StrEnum):
    # Samuel's: each weight is a power of two, set by its term's correlation with the errors.
    CORRELATION = "correlation"
    # A small step that shrinks each error.
    GRADIENT = "gradient"


@dataclass(slots=True)
class Active:
    """One of Alpha's terms."""

    weight: float = 0.0
    correlation: float = 0.0
    uses: int = 0
    tally: int = 0
    # The running mean of its square.
    spread: float = 1.0


@dataclass(frozen=True, slots=True)
class Portrait:
    weights: Mapping[str, float]
    # The playing weights after so many games.
    history: Sequence[tuple[int, Mapping[str, float]]]
    replaced: int


@dataclass(slots=True)
class Alpha:
    method: Method
    terms: dict[str, Active] = field(default_factory=lambda: {n: Active() for n in FIRST_TERMS})
    reserve: list[str] = field(default_factory=lambda: [n for n in NAMES if n not in FIRST_TERMS])
    black_marks: int = 0
    replaced: int = 0

    @property
    def weights(self) -> dict[str, float]:
        return {name: term.weight for name, term in self.terms.items()}

    def correct(self, board: Board, backed_up: float) -> None:
        """`backed_up` is what looking further ahead has shown `board` to be worth."""
        if jumpers(board):
            return
        delta = min(max(backed_up - judge_by(self.weights)(board), -1), 1)
        if abs(delta) < LEAST_DELTA:
            return
        lead = dict(zip(NAMES, leads(board), strict=True))
        present = {name: term for name, term in self.terms.items() if lead[name]}
        for name, term in self.terms.items():
            term.spread += (lead[name] ** 2 - term.spread) / 200
        for name, term in present.items():
            # A young term's correlation moves quickly, and an old one's slowly.
            term.uses += 1
            agreed = copysign(1, delta * lead[name])
            term.correlation += (agreed - term.correlation) / min(max(term.uses, 16), 256)
            # A term that is seldom seen takes bigger steps, or it would never catch up.
            term.weight += STEP * delta * lead[name] / max(term.spread, 0.2)
        if self.method == Method.CORRELATION:
            self._weigh_by_correlation()
        elif (excess := sum(abs(term.weight) for term in self.terms.values()) - CAP) > 0:
            # Taking the same amount from each wipes out the small weights, which are mostly noise.
            cut = excess / sum(bool(term.weight) for term in self.terms.values())
            for term in self.terms.values():
                term.weight = copysign(max(abs(term.weight) - cut, 0), term.weight)
        self._mark_the_weakest(present)

    def lose(self) -> None:
        """Add a black mark. At three, the leading term is knocked back.

        Samuel's rule drops it, and sets it afresh at once. Small steps would take many games to.
        """
        self.black_marks = (self.black_marks + 1) % BLACK_MARKS
        if not self.black_marks:
            leader = max(self.terms.values(), key=lambda term: abs(term.weight))
            leader.weight *= 0 if self.method == Method.CORRELATION else 0.9
            leader.correlation = 0.0

    def _weigh_by_correlation(self) -> None:
        most = max(abs(term.correlation) for term in self.terms.values())
        powers = {
            name: term.correlation and 2.0 ** -floor(log2(most / abs(term.correlation)))
            for name, term in self.terms.items()
        }
        for name, term in self.terms.items():
            term.weight = copysign(
                CAP * powers[name] / (sum(powers.values()) or 1), term.correlation
            )

    def _mark_the_weakest(self, present: Container[str]) -> None:
        """Mark a weak term that had a say. Otherwise king terms would go in every opening."""
        figure = "correlation" if self.method == Method.CORRELATION else "weight"
        weakest = sorted(self.terms, key=lambda each: abs(getattr(self.terms[each], figure)))[:3]
        if (name := next((each for each in weakest if each in present), None)) is None:
            return
        self.terms[name].tally += 1
        if self.terms[name].tally >= TALLY_LIMIT:
            del self.terms[name]
            self.terms[self.reserve.pop(0)] = Active()
            self.reserve.append(name)
            self.replaced += 1


Term = Annotated[str, Field(pattern=f"^({'|'.join(NAMES).lower()})$")]


class _File(BaseModel):
    method: Method
    weights: dict[Term, Annotated[float, Field(ge=-1, le=1)]]
    alpha: Annotated[
        dict[Term, tuple[Small, Small, Count, Count, Small]],
        Field(min_length=ACTIVE, max_length=ACTIVE),
    ]
    beta: dict[Term, Small]
    reserve: list[Term]
    black_marks: Count
    replaced: Count
    history: Annotated[list[tuple[Count, dict[Term, Small]]], Field(max_length=1000)]

    @model_validator(mode="after")
    def _each_term_once(self) -> Self:
        if sorted([*self.alpha, *self.reserve]) != sorted(map(str.lower, NAMES)):
            raise ValueError("each term must be in alpha or in reserve, and only once")
        return self


class Polynomial(SamuelsPlayer):
    rule = "polynomial"
    shown_by = "bot.views.machines.samuel:PolynomialView"
    file_shape = _File

    def __init__(self, game: Game[Position], method: Method = Method.GRADIENT) -> None:
        super().__init__(game)
        self.alpha, self.beta = Alpha(method), dict[str, float]()
        self.mean: dict[str, float] = {}
        self.history: list[tuple[int, dict[str, float]]] = []

    def blank(self) -> Self:
        return type(self)(self.game, self.alpha.method)

    @property
    def weights(self) -> dict[str, float]:
        """What it plays with: the heaviest of its running means."""
        heaviest = sorted(self.mean, key=lambda name: (-abs(self.mean[name]), name))[:ACTIVE]
        return {name: self.mean[name] for name in heaviest}

    def at(self, effort: Effort) -> Player:
        return playing.player_for(judge_by(self.weights), effort)

    def decide(self, position: Draughts, rng: Random, effort: Effort) -> Choice:
        found = playing.think(position, judge_by(weights := self.weights), effort, rng, exact=2)
        return playing.outlook(
            position, found, [playing.at_the_end(each, weights) for each in found.lines[:2]]
        )

    def practise(
        self, opponent: Player | None, seat: Seat, backdrop: Backdrop, rng: Random
    ) -> Result:
        earlier: list[Board] = []

        def watched(
            weights: Callable[[], Mapping[str, float]], position: Draughts, rng: Random
        ) -> Choice:
            """Each search shows Alpha what the position two plies back was worth."""
            best = playing.think(position, judge_by(weights()), QUICK, rng).lines[0]
            # A repetition's 0 says nothing about the terms.
            if len(earlier) >= searchers and best.boards[0] not in position.trail:
                self.alpha.correct(earlier[-searchers], best.score)
            earlier.append(position.board)
            return Choice(playing.written(position, best.boards[:1])[0])

        alpha, searchers = partial(watched, lambda: self.alpha.weights), 1 if opponent else 2
        beta = opponent or partial(watched, lambda: self.beta)
        result = playing.play_out({seat: alpha, seat.other: beta}, rng)[1].for_seat(seat)
        self.record = self.record.after(result)
        self._settle(result)
        return result

    def study(self, boards: Sequence[Board], seat: Seat, result: Result) -> Adjustment:
        before, replaced = self.weights, self.alpha.replaced
        for earlier, board in zip(boards, boards[2:], strict=False):
            if moves := successors(board):
                best = search(moves, judge_by(self.alpha.weights), QUICK).lines[0]
                self.alpha.correct(earlier, best.score)
        self._settle(result)
        after = self.weights
        shifts = (Rethink(n, before.get(n, 0.0), after.get(n, 0.0)) for n in {**after, **before})
        changed = tuple(each for each in shifts if each.before != each.after)
        return Adjustment(result, changed, {"replaced": self.alpha.replaced - replaced})

    def describe(self) -> Portrait:
        alpha, now = self.alpha, (self.record.games, self.weights)
        history = [(0, {}), *(each for each in self.history if each[0] < now[0]), now]
        return Portrait(self.weights, history, alpha.replaced)

    def dump(self) -> Data:
        alpha = self.alpha
        terms = {
            n: [t.weight, t.correlation, t.uses, t.tally, t.spread] for n, t in alpha.terms.items()
        }
        return {
            "method": alpha.method.value,
            "weights": _lower(self.mean),
            "alpha": _lower(terms),
            "beta": _lower(self.beta),
            "reserve": [name.lower() for name in alpha.reserve],
            "black_marks": alpha.black_marks,
            "replaced": alpha.replaced,
            "history": [[games, _lower(weights)] for games, weights in self.history],
        }

    def load(self, data: Data) -> None:
        terms = {name: Active(*values) for name, values in _upper(data["alpha"]).items()}
        reserve = [name.upper() for name in data["reserve"]]
        self.alpha = Alpha(
            Method(data["method"]), terms, reserve, data["black_marks"], data["replaced"]
        )
        self.mean, self.beta = _upper(data["weights"]), _upper(data["beta"])
        self.history = [(games, _upper(weights)) for games, weights in data["history"]]

    def _settle(self, result: Result) -> None:
        """Update the mean weights and Beta after a game, which `record` already counts."""
        games, weights = self.record.games, self.alpha.weights
        for name in {**self.mean, **weights}:
            mean = self.mean.get(name, 0.0)
            self.mean[name] = mean + (weights.get(name, 0.0) - mean) / min(games, STEADINESS)
        if result == Result.WIN:
            self.beta, self.alpha.black_marks = weights, 0
        elif result == Result.LOSS:
            self.alpha.lose()
        remember(self.history, games, self.weights)


def _lower(by_term: Mapping[str, T]) -> dict[str, T]:
    """A learner file's keys are all in lower case."""
    return {name.lower(): value for name, value in by_term.items()}


def _upper(by_term: Mapping[str, T]) -> dict[str, T]:
    return {name.upper(): value for name, value in by_term.items()}
