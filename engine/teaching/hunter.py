"""Searches every game of 3on15line that a bot could play for one that it loses.

There are some hundred thousand, so it goes a move at a time over arrays of boards. A board is
the bot's cells as 15 bits, with the hunter's 15 above them.
"""

from random import Random
from typing import Any, TypeAlias

from engine.game import SEATS, Seat
from engine.games.geometry import EMPTY, MARKS, bits
from engine.games.lines import THREE_ON_FIFTEEN as GAME
from engine.impulses import Impulse
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.senses import Imagined
from engine.match import Backdrop, Match

Array: TypeAlias = Any
SIZE = GAME.geometry.size
SIDE = (1 << SIZE) - 1


def _imagined(board: int, seat: Seat) -> Imagined:
    own, other = MARKS[seat], MARKS[seat.other]
    cells = (
        own if board >> n & 1 else other if board >> n + SIZE & 1 else EMPTY for n in range(SIZE)
    )
    return Imagined("".join(cells), seat, Impulse.BASIC_COMMON)


def _looks(boards: Array) -> Array:
    """A number for each board, which is the same only if a bot's senses can't tell them apart."""
    import numpy as np

    free, sides = ~(boards | boards >> SIZE) & SIDE, []
    for marks in (boards & SIDE, boards >> SIZE):
        left, right, left2, right2 = marks << 1, marks >> 1, marks << 2, marks >> 2
        wins = free & (left & left2 | left & right | right & right2)
        pairs = (free >> 1 & (right2 | left), free << 1 & (left2 | right))
        gaps = (right & free >> 2, left & free << 2)
        either, both = pairs[0] | pairs[1], pairs[0] & pairs[1] | gaps[0] & gaps[1]
        forks = free & (both | either & (gaps[0] | gaps[1]))
        lone = marks & free >> 1 & free >> 2 | free & (right & free >> 2 | free >> 1 & right2)
        sides.append((marks & right & right2, wins, forks, np.bitwise_count(lone)))
    (won, wins, forks, lone), (_, their_wins, their_forks, their_lone) = sides
    flags = (won, wins, wins & wins - 1, wins & their_forks, forks, their_wins, their_forks)
    counts = (lone.astype(np.int64) * SIZE + their_lone) << len(flags)
    return counts + sum((flag > 0) << n for n, flag in enumerate(flags))


def _scores(bot: TeachableBot, seat: Seat, boards: Array) -> Array:
    """The bot's own scores for the boards: by habit alone, unless it has met that very board."""
    import numpy as np

    _, first, kinds = np.unique(_looks(boards), return_index=True, return_inverse=True)
    by_habit = [bot.score(bot.habit(_imagined(each, seat))) for each in boards[first].tolist()]
    scores = np.array(by_habit)[kinds]
    met = [
        bits(cells, seat) | bits(cells, seat.other) << SIZE
        for each in bot.memory.boards(seat)
        for cells in (each, each[::-1])
    ]
    for at in np.flatnonzero(np.isin(boards, met)):
        scores[at] = bot.weigh("", _imagined(int(boards[at]), seat)).score
    return scores


def hunt(bot: TeachableBot, seat: Seat, rng: Random) -> Match | None:
    """A shortest game that it may lose from `seat`, however its ties fall.

    For a bot that sees threats and takes no notice of impulses.
    """
    import numpy as np

    boards: Array = np.zeros(1, dtype=np.int64)
    levels: list[tuple[Array, Array]] = []
    for ply in range(SIZE):
        shift = 0 if ply % 2 == seat else SIZE
        parents, cells = np.nonzero(~(boards | boards >> SIZE)[:, None] >> np.arange(SIZE) & 1)
        after = boards[parents] | 1 << cells + shift
        if not shift:
            scores = _scores(bot, seat, after).reshape(len(boards), SIZE - ply)
            chosen = (scores == scores.max(axis=1, keepdims=True)).ravel()
            parents, cells, after = parents[chosen], cells[chosen], after[chosen]
        marks, room = after >> shift & SIDE, ~after & SIDE
        won = marks & marks >> 1 & marks >> 2 > 0
        if shift and won.any():
            at = rng.choice(np.flatnonzero(won).tolist())
            return _traced([*levels, (parents, cells)], at)
        going_on = np.flatnonzero(~won & (room & room >> 1 & room >> 2 > 0))
        boards, first = np.unique(after[going_on], return_index=True)
        levels.append((parents[going_on[first]], cells[going_on[first]]))
    return None


def _traced(levels: list[tuple[Array, Array]], at: int) -> Match:
    moves = []
    for parents, cells in reversed(levels):
        moves.append(GAME.geometry.names[cells[at]])
        at = parents[at]
    match = Match.begin(GAME, GAME.start(), Backdrop(players=("hunter", "hunter")))
    return match.with_moves(reversed(moves))


def beat_once(bot: TeachableBot, rng: Random) -> bool:
    """Beat it, and let it learn from that. False if it can't be beaten in either seat."""
    for seat in SEATS[:: -1 if len(bot.log) % 2 else 1]:
        if match := hunt(bot, seat, rng):
            bot.learn(match, seat)
            return True
    return False
