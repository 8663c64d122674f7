"""What it expects of a position: its memory, backed up, and two imagined plies beyond it."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from engine.evidence import Basis
from engine.graph import Node
from engine.learners.goal.conjecture import Conjecture
from engine.learners.goal.world import World
from engine.learners.prover import UNSEEN_REPLY, UNTRIED_MOVE

# Beyond the position that a move leads to, whether it is its next move or one from its memory.
PLIES = 2
# A win that it has seen counts for more than one that it only guesses at, and so does a loss. So
# when all else is proved to lose, it tries the move that it fears, and a false fear is found out.
GUESSED, SEEN = 1, 2


class Hunch(NamedTuple):
    # Bounds on the result for the player to move, from -SEEN to SEEN.
    at_least: int = -SEEN
    at_most: int = SEEN
    # As the prover's: the chance that it is not lost, on its own turn and on its opponent's.
    sound_to_move: float = UNSEEN_REPLY
    sound_to_wait: float = UNTRIED_MOVE
    # Its own expected result against uniform replies, likewise.
    hope_to_move: float = 0
    hope_to_wait: float = 0


UNKNOWN = Hunch()
_ENDINGS = {
    (result, weight): Hunch(
        result * weight, result * weight, result >= 0, result <= 0, result, -result
    )
    for result in (-1, 0, 1)
    for weight in (GUESSED, SEEN)
}


class Imagination:
    """Asks the Graph only about positions that were seen, and the one that it is to move in."""

    def __init__(self, world: World, seen: Iterable[Node], conjecture: Conjecture) -> None:
        self._world, self._conjecture = world, conjecture
        self._seen = {world.number[node.index]: node for node in seen}
        # By the plies still to imagine, then by number.
        self._hunches: list[dict[int, Hunch]] = [{} for _ in range(PLIES + 1)]
        self._ranks: dict[Node, tuple[float, ...]] = {}

    def best(self, node: Node) -> list[bool]:
        """Whether each colour looks as good as any other."""
        ranks = [self._ranks.get(child) or self._rank(child) for child in node.children]
        best = max(ranks)
        return [rank == best for rank in ranks]

    def basis(self, node: Node) -> Basis:
        onward = [self._after(child) for child in node.children]
        here = _backed_up(onward)
        if here.at_least > 0:
            return Basis.PROVEN_WIN if here.at_least == SEEN else Basis.GUESSED_WIN
        if here.at_least == 0:
            return Basis.GUESSED_SAFE
        if here.at_most < 0:
            return Basis.PROVEN_LOST if here.at_most == -SEEN else Basis.GUESSED_LOST
        return Basis.UNEXPLORED if all(self.best(node)) else Basis.BEST_GUESS

    def _rank(self, child: Node) -> tuple[float, ...]:
        after = self._after(child)
        self._ranks[child] = rank = (
            max(-after.at_most, -1),
            min(-after.at_least, 0),
            round(after.sound_to_wait, 12),
            round(after.hope_to_wait, 12),
        )
        return rank

    def _after(self, child: Node) -> Hunch:
        return self._hunch(self._world.number[child.index], PLIES)

    def _hunch(self, number: int, plies: int) -> Hunch:
        if number in self._seen:
            plies = PLIES
        if (hunch := self._hunches[plies].get(number)) is None:
            hunch = self._hunches[plies][number] = self._weigh(number, plies)
        return hunch

    def _weigh(self, number: int, plies: int) -> Hunch:
        if node := self._seen.get(number):
            if node.result is not None:
                return _ENDINGS[node.result, SEEN]
            return _backed_up([self._after(node.children[colour]) for colour in node.legal])
        if (result := self._conjecture.result(number)) is not None:
            return _ENDINGS[result, GUESSED]
        if not (plies and (steps := self._world.steps[number])):
            return UNKNOWN
        onward = [self._hunch(step, plies - 1) for step in steps]
        return UNKNOWN if all(each is UNKNOWN for each in onward) else _doubted(_backed_up(onward))


def _backed_up(onward: Sequence[Hunch]) -> Hunch:
    least, most, sound_to_move, sound_to_wait, hope_to_move, hope_to_wait = zip(
        *onward, strict=True
    )
    return Hunch(
        -min(most),
        -min(least),
        1 - prod([1 - each for each in sound_to_wait]),
        prod(sound_to_move),
        max(hope_to_wait),
        sum(hope_to_move) / len(onward),
    )


def _doubted(hunch: Hunch) -> Hunch:
    """The hunch with proofs made guesses, as the game may be over in an unseen position."""
    if hunch.at_least == SEEN:
        return hunch._replace(at_least=GUESSED, at_most=GUESSED)
    if hunch.at_most == -SEEN:
        return hunch._replace(at_least=-GUESSED, at_most=-GUESSED)
    return hunch
