"""What winning might be, given the positions seen and how the games among them ended."""

from collections.abc import Iterable

from engine.evidence import Guess
from engine.game import Result
from engine.graph import Node
from engine.learners.goal.world import World, parts


class Conjecture:
    """Any shape of a winner's pieces wins, until it is seen with a side that has not won."""

    def __init__(self, world: World, seen: Iterable[Node]) -> None:
        self._world = world
        # The winner's shapes in each ending.
        self._wins: list[int] = []
        stuck: list[tuple[Result, int]] = []
        proposed = self._harmless = 0
        for node in seen:
            number, result, won = world.number[node.index], node.result, 0
            sides = (world.made[number], Result.LOSS), (world.facing[number], Result.WIN)
            for held, winning in sides:
                if result == winning:
                    self._wins.append(won := held)
                    proposed |= held
                else:
                    self._harmless |= held
            if result is not None and world.steps[number] == []:
                stuck.append((result, won))
        self.shapes = proposed & ~self._harmless
        # Where such endings disagree, those that a shape explains are left out.
        unexplained = {result for result, won in stuck if not won & self.shapes}
        results = unexplained or {result for result, _ in stuck}
        self.no_move = results.pop() if len(results) == 1 else None

    def result(self, number: int) -> Result | None:
        """The result for the player to move, if it takes the game to be over there."""
        if self._world.made[number] & self.shapes:
            return Result.LOSS
        if self._world.facing[number] & self.shapes:
            return Result.WIN
        return self.no_move if self._world.steps[number] == [] else None

    @property
    def guess(self) -> Guess:
        """The goal as it guesses it, less mirror images and shapes that add to a smaller one."""
        world = self._world
        support = {
            shape: sum(bool(won & bits) for won in self._wins)
            for shape, bits in world.shapes.items()
            if bits & self.shapes and not world.bits(parts(shape)[:-1]) & self.shapes
        }
        ranked = sorted(support, key=lambda shape: (-support[shape], len(shape), shape))
        return Guess(tuple(ranked), self.no_move)

    def refutes(self, earlier: Guess) -> Guess:
        """The part of `earlier` that no longer stands."""
        fallen = (each for each in earlier.shapes if self._world.bits([each]) & self._harmless)
        return Guess(tuple(fallen), None if earlier.no_move == self.no_move else earlier.no_move)
