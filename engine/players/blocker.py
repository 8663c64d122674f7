"""Steven Adler's yardstick at Churr-Purr."""

from random import Random

from engine.causes import PlayerCause
from engine.game import Game, GameError, Move, Position
from engine.games.churrpurr import PASS, ChurrPurr, State
from engine.games.geometry import members
from engine.games.morris import NEIGHBOURS, NUMBERS, closes
from engine.match import Choice, Player


def _could_close(men: int, in_hand: int, point: int) -> bool:
    if in_hand:
        return closes(men, point)
    return any(closes(men ^ 1 << origin, point) for origin in members(NEIGHBOURS[point] & men))


def blocker(game: Game[Position]) -> Player:
    """A player that makes a line, else blocks one that could close next turn, else guesses."""
    if not isinstance(game, ChurrPurr):
        raise GameError(PlayerCause.BLOCKER_NEEDS_CHURRPURR)

    def choose(position: State, rng: Random) -> Choice:
        moves, turn = game.moves(position), position.turn
        if position.removing or moves == [PASS]:
            return Choice(rng.choice(moves))

        def makes_a_line(move: Move) -> bool:
            left = 1 << NUMBERS[move[:2]] if "-" in move else 0
            return closes(position.men[turn] ^ left, NUMBERS[move[-2:]])

        def blocks(move: Move) -> bool:
            return _could_close(
                position.men[turn.other], position.in_hand[turn.other], NUMBERS[move[-2:]]
            )

        wanted = list(filter(makes_a_line, moves)) or list(filter(blocks, moves))
        return Choice(rng.choice(wanted or moves))

    return choose
