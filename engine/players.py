"""The built-in opponents. They never learn."""

from collections.abc import Callable, Mapping
from random import Random

from engine.game import Game, GameError, Position, SmallGame
from engine.match import Choice, Player
from engine.solver import solve


def random_player(game: Game[Position]) -> Player:
    """Uniform over the legal moves."""

    def choose(position: Position, rng: Random) -> Choice:
        return Choice(rng.choice(game.moves(position)))

    return choose


def perfect_player(game: Game[Position]) -> Player:
    """Uniform over the best moves, so it moves at random when it is lost."""
    if not isinstance(game, SmallGame):
        raise GameError("This game is too big to have a perfect player.")
    solution = solve(game)

    def choose(position: Position, rng: Random) -> Choice:
        return Choice(rng.choice(solution.best_moves(position)))

    return choose


PLAYERS: Mapping[str, Callable[[Game[Position]], Player]] = {
    "perfect": perfect_player,
    "random": random_player,
}
