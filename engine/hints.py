"""A good move for a person who asks for one. No learner may import this."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from engine import hunt, line_solver
from engine.game import Game, Move, Position, SmallGame
from engine.games.checkers import Checkers, Draughts
from engine.games.churrpurr import ChurrPurr, State
from engine.games.lines import THREE_ON_FIFTEEN, LineGame, Marks
from engine.learner import Learner
from engine.learners.backward.learner import Backward
from engine.learners.backward.turns import FEATURES
from engine.learners.samuel.player import judge_by, player_for
from engine.learners.samuel.rote import WEIGHTS
from engine.learners.samuel.search import Effort
from engine.match import Match
from engine.players.teachers import teacher
from engine.solver import solve

SEARCH = Effort(3, 15_000)
CHURR_PURR_WEIGHTS = {"men": 0.3, "twos": 0.05, "own_threat": 0.1, "their_threat": -0.1}


@dataclass(frozen=True, slots=True)
class Adviser:
    knows: Callable[[Game[Position]], bool]
    find: Callable[[Any, Position], Move]
    # Whether it answers within a few milliseconds, and so needs no worker.
    quick: bool


def _solved(game: SmallGame[Position], position: Position) -> Move:
    """The best move that leaves the other side the most room to go wrong."""
    solution = solve(game)

    def share_of_good_replies(move: Move) -> float:
        replies = game.moves(after := game.play(position, move))
        return len(solution.best_moves(after)) / len(replies) if replies else 0

    return min(solution.best_moves(position), key=share_of_good_replies)


def _searched(game: Checkers, position: Draughts) -> Move:
    return player_for(judge_by(WEIGHTS), SEARCH)(position, Random(0)).move


def _solved_by_search(game: LineGame, position: Marks) -> Move:
    """Many moves only draw, so the teacher picks among them where it can."""
    liked = teacher(game)(position, Random(0)).move
    if -line_solver.value(game.play(position, liked)) == line_solver.value(position):
        return liked
    best = line_solver.best_moves(position)
    return best[len(best) // 2]


def _looked_ahead(game: ChurrPurr, position: State) -> Move:
    searcher = Backward(game)
    searcher.weights = [CHURR_PURR_WEIGHTS.get(name, 0.0) for name in FEATURES]
    return searcher.choose(position, Random(0)).move


ADVISERS = (
    Adviser(lambda game: isinstance(game, SmallGame), _solved, quick=True),
    Adviser(lambda game: game == THREE_ON_FIFTEEN, _solved_by_search, quick=False),
    Adviser(lambda game: isinstance(game, ChurrPurr), _looked_ahead, quick=False),
    Adviser(lambda game: isinstance(game, Checkers), _searched, quick=False),
)


def _adviser(game: Game[Position]) -> Adviser:
    return next(each for each in ADVISERS if each.knows(game))


def has_hints(game: Game[Position]) -> bool:
    return any(each.knows(game) for each in ADVISERS)


def is_quick(game: Game[Position]) -> bool:
    """Whether a game that has hints can give one without a worker."""
    return _adviser(game).quick


def hint(match: Match, opponent: Learner | None = None) -> Move:
    """A move for the side to move, found from only what it can see. The same each time.

    In a hunt, it steers to the `opponent`'s weak beads for as long as one is within reach.
    """
    position = match.seen_by(match.to_move)
    stalking = hunt.stalk(opponent, position) if hunt.is_on(opponent) else None
    return stalking or _adviser(match.game).find(match.game, position)
