"""Solves 3on15line by search: it has too many positions to list. No learner may import this."""

from functools import cache

from engine.game import Move, Result
from engine.games.geometry import bits, members
from engine.games.lines import THREE_ON_FIFTEEN as GAME
from engine.games.lines import Marks
from engine.games.threats import threats

_SHAPE = GAME.geometry


def value(position: Marks) -> Result:
    """The result for the player to move, if both sides play perfectly."""
    if outcome := GAME.outcome(position):
        return outcome.result_for(position.turn)
    mover, waiter = bits(position.cells, position.turn), bits(position.cells, position.turn.other)
    if _wins(mover, waiter):
        return Result.WIN
    return Result.DRAW if _holds(mover, waiter) else Result.LOSS


def best_moves(position: Marks) -> list[Move]:
    best = value(position)
    return [move for move in GAME.moves(position) if -value(GAME.play(position, move)) == best]


def _worth_trying(mover: int, waiter: int) -> list[int]:
    """A cell in no open line is never better than one that is: an extra mark can't hurt."""
    live = 0
    for line in _SHAPE.lines:
        if not (line & mover and line & waiter):
            live |= line
    cells = threats(_SHAPE, waiter, mover).wins or live & ~(mover | waiter)
    beside = waiter << 1 | waiter >> 1
    return [1 << cell for cell in (*members(cells & beside), *members(cells & ~beside))]


@cache
def _wins(mover: int, waiter: int) -> bool:
    mine = threats(_SHAPE, mover, waiter)
    if mine.wins or not any(mine.open_lines):
        return bool(mine.wins)
    return any(not _holds(waiter, mover | cell) for cell in _worth_trying(mover, waiter))


@cache
def _holds(mover: int, waiter: int) -> bool:
    """Whether the player to move can avoid losing."""
    if threats(_SHAPE, mover, waiter).wins or not any(threats(_SHAPE, waiter, mover).open_lines):
        return True
    return any(not _wins(waiter, mover | cell) for cell in _worth_trying(mover, waiter))
