"""Our boards in the terms of clatsop, an independent move generator (MIT; tests only)."""

from engine.games.checkers.bitboard import squares
from engine.games.checkers.notation import from_black


def _mask(bits):
    return sum(1 << n - 1 for n in squares(bits))


def key_of(board, turn):
    return (*map(_mask, from_black(board, turn)), 1 - turn)
