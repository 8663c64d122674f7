"""The bead rules: what goes into a new cup, and what a finished game does to the beads drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.game import Result


@dataclass(frozen=True, slots=True)
class BeadRule:
    name: str
    # Beads per colour on the learner's first move, its second, and so on. The last repeats.
    start: tuple[int, ...] = (1,)
    win: int = 0
    draw: int = 0
    loss: int = -1
    # Whether every bead drawn takes the credit and the blame, or just the last.
    every_bead: bool = False
    # A colour never drops below this.
    floor: int = 0
    # Whether a win clears the other colours out of the last cup.
    prunes: bool = False

    def beads_at(self, move_number: int) -> int:
        """Beads per colour in a new cup. `move_number` counts from 0."""
        return self.start[min(move_number, len(self.start) - 1)]

    def apply(self, draws: Sequence[tuple[list[int], int]], result: Result) -> None:
        """Reward or punish each (cup, colour) drawn, in place."""
        if not draws:
            return
        if self.prunes and result > 0:
            cup, colour = draws[-1]
            cup[:] = [max(count, 1) if c == colour else 0 for c, count in enumerate(cup)]
        change = self.win if result > 0 else self.loss if result else self.draw
        for cup, colour in draws if self.every_bead else draws[-1:]:
            # A colour already under the floor (a class's real cups may be) is not topped up.
            cup[colour] = max(cup[colour] + change, min(cup[colour], self.floor))


BEAD_RULES: Mapping[str, BeadRule] = {
    rule.name: rule
    for rule in (
        BeadRule("cups", start=(3,), win=2, every_bead=True, floor=1),
        BeadRule("gardner"),
        BeadRule("prune", prunes=True),
    )
}
