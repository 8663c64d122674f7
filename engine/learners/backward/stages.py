"""Where training games start: first a move or two from the end, and at last on the empty board."""

from random import Random
from typing import NamedTuple

from engine.game import Seat
from engine.games.churrpurr import MEN, State
from engine.games.morris import POINTS


class Stage(NamedTuple):
    # The learner's men on the board, its opponent's, and how many each has in hand.
    own: int
    other: int
    in_hand: int = 0

    def deal(self, seat: Seat, rng: Random) -> State:
        """A random position. The learner slides first; men are placed in the usual order."""
        points = [1 << point for point in rng.sample(POINTS, self.own + self.other)]
        own, other = sum(points[: self.own]), sum(points[self.own :])
        turn = Seat.FIRST if self.in_hand else seat
        return State((other, own) if seat else (own, other), (self.in_hand, self.in_hand), turn)


STAGES = (
    *(Stage(8, 3), Stage(7, 4), Stage(7, 5), Stage(7, 7)),
    *(Stage(MEN - hand, MEN - hand, hand) for hand in (3, 6, MEN)),
)
# A stage is mastered by this many wins in that many games running.
WINS_NEEDED, WINDOW = 5, 6
