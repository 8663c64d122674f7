"""What a bot notices about the position after a move.

The patterns hold some look-ahead of our own making. A bot learns what each is worth, and not how
to see it.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.evidence import Pattern
from engine.game import Move, Seat
from engine.games.geometry import MARKS, Geometry, bits, with_mark
from engine.games.threats import Threats, threats
from engine.impulses import Impulse
from engine.learners.teachable.settings import Senses, Settings

Features: TypeAlias = tuple[float, ...]


class Imagined(NamedTuple):
    """The board as the mover expects it to be after its move."""

    cells: str
    mover: Seat
    impulse: Impulse

    @classmethod
    def after(
        cls, shape: Geometry, cells: str, move: Move, mover: Seat, impulse: Impulse
    ) -> "Imagined":
        return cls(with_mark(cells, shape.cells[move], MARKS[mover]), mover, impulse)


def features(shape: Geometry, imagined: Imagined, settings: Settings) -> Features:
    cells, mover, impulse = imagined
    if settings.senses == Senses.SQUARES:
        seen: Features = tuple(
            float(cell == mark) for mark in (MARKS[mover], MARKS[mover.other]) for cell in cells
        )
    else:
        seen = notice(shape, cells, mover)[1]
    return (*seen, *map(float, impulse.flags)) if settings.impulses else seen


@lru_cache(maxsize=50_000)
def notice(shape: Geometry, cells: str, mover: Seat) -> tuple[Pattern, Features]:
    own, other = bits(cells, mover), bits(cells, mover.other)
    mine, theirs = threats(shape, own, other), threats(shape, other, own)
    pattern = _pattern(mine, theirs)
    # Counts are kept smaller than the flags, so that one lesson goes to the pattern that mattered.
    scale = len(shape.lines)
    counts = [n / scale for side in (mine, theirs) for n in side.open_lines[1 : shape.length - 1]]
    return pattern, (*(float(each == pattern) for each in Pattern), *counts)


def _pattern(mine: Threats, theirs: Threats) -> Pattern:
    if mine.won:
        return Pattern.WON
    if theirs.wins:
        return Pattern.THEY_WIN_NEXT
    if mine.wins.bit_count() > 1:
        return Pattern.DOUBLE_THREAT
    if mine.wins:
        return Pattern.RASH_THREAT if mine.wins & theirs.forks else Pattern.THREAT
    if theirs.forks:
        return Pattern.THEY_CAN_FORK
    return Pattern.I_CAN_FORK if mine.forks else Pattern.QUIET
