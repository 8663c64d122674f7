"""Rote learning: it stores each position played, with the score that a search gave it.

Met again at the end of a search, a stored score stands in for a guess, and adds its own plies.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from engine.evidence import Adjustment
from engine.fields import Count, Small
from engine.game import Game, Position, Result, Seat
from engine.games.checkers import Draughts
from engine.games.checkers.bitboard import Board, successors
from engine.learner import Data
from engine.learners.samuel import player as playing
from engine.learners.samuel.player import TEST, SamuelsPlayer, judge_by
from engine.learners.samuel.search import Effort, search
from engine.match import Choice

# Samuel's first evaluation: denial, mobility, and a blend of the centre with advancement.
WEIGHTS = {"DENY": -0.01, "MOB": 0.02, "CNTR": 0.02, "ADV": 0.01}
MOST_POSITIONS = 20_000
# Every age goes up by one in this many moves, and a position is forgotten at the greatest age.
MOVES_A_YEAR, GREATEST_AGE = 20, 1000
MEMORY = "MEMORY"
_guess = judge_by(WEIGHTS)


@dataclass(frozen=True, slots=True)
class Portrait:
    # How many positions it holds: by the plies that their scores saw, and by the pieces left.
    by_sight: Mapping[int, int]
    by_pieces: Mapping[int, int]
    forgotten: int


def key_of(board: Board) -> int:
    """The side to move is always turned the same way, so both colours share a memory."""
    return board[0] << 70 | board[1] << 35 | board[2]


class _File(BaseModel):
    moves: Count
    forgotten: Count
    memory: Annotated[
        list[tuple[Annotated[str, Field(pattern="^[0-9a-f]{1,27}$")], Small, Count, Count]],
        Field(max_length=MOST_POSITIONS),
    ]


class Rote(SamuelsPlayer):
    rule = "rote"
    shown_by = "bot.views.machines.samuel:RoteView"
    file_shape = _File

    def __init__(self, game: Game[Position]) -> None:
        super().__init__(game)
        # The score for the side to move, how many plies it saw, and the year its age counts from.
        self.memory: dict[int, tuple[float, int, int]] = {}
        self.moves = self.forgotten = 0

    def judge(self, board: Board) -> float:
        return held[0] if (held := self.memory.get(key_of(board))) else _guess(board)

    def sight(self, board: Board) -> int:
        """How many plies beyond `board` its memory reaches."""
        return held[1] if (held := self.memory.get(key_of(board))) else 0

    def decide(self, position: Draughts, rng: Random, effort: Effort) -> Choice:
        found = playing.think(position, self.judge, effort, rng, exact=2 if effort.nodes else 1)
        parts = []
        for line in found.lines[:2]:
            end, side = line.boards[-1], (-1) ** len(line.boards)
            recalled = {MEMORY: side * (self.judge(end) - _guess(end))}
            parts.append(playing.at_the_end(line, WEIGHTS) | recalled)
        return playing.outlook(position, found, parts, self.sight(found.lines[0].boards[-1]))

    def study(self, boards: Sequence[Board], seat: Seat, result: Result) -> Adjustment:
        """Study a game backward, so that what the ending showed reaches earlier positions."""
        known, forgotten, deepest = len(self.memory), self.forgotten, 0
        for board in reversed(boards):
            if moves := successors(board):
                best = search(moves, self._consult, TEST).lines[0]
                sight = len(best.boards) + self.sight(best.boards[-1])
                if sight >= self.sight(board):
                    self.memory[key_of(board)] = (round(best.score, 6), sight, self._year)
                deepest = max(deepest, sight)
                self.moves += 1
        stored = len(self.memory) - known
        self._forget()
        counts = {"stored": stored, "deepest": deepest, "forgotten": self.forgotten - forgotten}
        return Adjustment(result, counts=counts | {"held": len(self.memory)})

    def describe(self) -> Portrait:
        by_pieces = Counter((key >> 35).bit_count() for key in self.memory)
        return Portrait(
            Counter(each[1] for each in self.memory.values()), by_pieces, self.forgotten
        )

    def dump(self) -> Data:
        year = self._year
        rows = [[f"{key:x}", *held[:2], year - held[2]] for key, held in self.memory.items()]
        return {"moves": self.moves, "forgotten": self.forgotten, "memory": rows}

    def load(self, data: Data) -> None:
        self.moves, self.forgotten = data["moves"], data["forgotten"]
        year, rows = self._year, data["memory"]
        self.memory = {int(key, 16): (score, sight, year - age) for key, score, sight, age in rows}

    @property
    def _year(self) -> int:
        return self.moves // MOVES_A_YEAR

    def _consult(self, board: Board) -> float:
        """The score that `judge` gives. Using a position halves its age."""
        if held := self.memory.get(key := key_of(board)):
            self.memory[key] = (*held[:2], (held[2] + self._year + 1) // 2)
        return self.judge(board)

    def _forget(self) -> None:
        memory, cutoff = self.memory, self._year - GREATEST_AGE
        excess = max(len(memory) - MOST_POSITIONS, sum(h[2] <= cutoff for h in memory.values()))
        for key in nsmallest(excess, memory, key=lambda each: memory[each][2]):
            del memory[key]
        self.forgotten += excess
