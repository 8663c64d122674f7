"""What `import engine` offers for training, measuring, saving and solving. One call each."""

from random import Random

from engine import solver
from engine.files import WRITERS, read_learner_file
from engine.game import Game, GameError, Position, Seat, SmallGame
from engine.games import GAMES
from engine.games.social.base import SocialGame, is_head_to_head
from engine.lab.methods import EXACTLY, Order, method_of
from engine.lab.run import Progress, Run
from engine.lab.table import sit
from engine.learner import Learner, Record
from engine.learners import load_learner
from engine.learners.matchbox import Matchbox
from engine.match import Backdrop, Match
from engine.players import PLAYERS, players_for


def train(
    learner: Learner,
    games: int | None = None,
    against: str | None = None,
    seed: int = 0,
    *,
    seat: Seat | None = None,
    size: int | None = None,
) -> Record:
    """Train it in place, and return how those games went. The same seed gives the same learner.

    `seat` is the learner's, and `size` is Nim's pile. What is left out is as for /train.
    """
    method = method_of(learner)
    _require_opponent(against, method.opponents(learner.game))
    learner.game.start(size)  # refuses a size that the game does not have
    if seat not in (None, *learner.game.seats):
        raise GameError(f"{learner.game.name} has no such seat.")
    if games is not None and games < 0:
        raise GameError("The number of games can't be negative.")
    return method.practise(learner, Order(games, against, seat, size), seed)


def win_chance(
    learner: Learner, against: str = "random", *, seat: Seat | None = None, size: int | None = None
) -> float:
    """The exact chance that a learner with cups wins, over every game that could be played."""
    if not isinstance(learner, Matchbox):
        raise GameError(f"A {learner.rule} learner has no exact win chance. Use play_match.")
    _require_opponent(against, EXACTLY.opponents(learner.game))
    plan = EXACTLY.plan(learner, Order(0, against, seat, size))
    return Run(learner, plan, Progress.seeded(0)).progress.curve[0].win_chance


def play_match(learner: Learner, games: int, against: str = "random", seed: int = 0) -> Record:
    """How it does against a built-in player, taking each seat in turn. It learns nothing."""
    game, rng, record = learner.game, Random(seed), Record()
    _require_opponent(against, players_for(game))
    opponent = PLAYERS[against](game)
    if isinstance(game, SocialGame):
        return sit(learner, opponent, against, range(games), rng)
    for number in range(games):
        seat = game.seats[number % len(game.seats)]
        match = Match.begin(game, game.start(), Backdrop(luck=rng.getrandbits(32)))
        players = dict.fromkeys(game.seats, opponent) | {seat: learner.player(match, seat)}
        record = record.after(match.played_on(players, rng).result_for(seat))
    return record


def solve(game: Game[Position] | str) -> solver.Solution:
    """Every position's `value` and `best_moves`. Raises GameError if the game is too big."""
    game = GAMES[game] if isinstance(game, str) else game
    if not is_head_to_head(game):
        raise GameError(f"{game.name} has no solution: it is not one side against another.")
    if not isinstance(game, SmallGame):
        raise GameError(f"{game.name} has too many positions to solve.")
    return solver.solve(game)


def dumps(learner: Learner) -> str:
    """The learner file, which /import takes."""
    return WRITERS["json"](learner).decode()


def loads(text: str | bytes) -> Learner:
    """The learner in a JSON or CSV learner file. Raises FileError, naming the place and cause."""
    content = text.encode() if isinstance(text, str) else text
    return load_learner(read_learner_file("learner.json", content))


def _require_opponent(name: str | None, allowed: list[str]) -> None:
    if name is not None and name not in allowed:
        raise GameError(f"There is no {name} opponent here. There are {', '.join(allowed)}.")
