"""The part of a bot that memorises: how games went after each exact position."""

from engine.evidence import Label
from engine.game import Seat
from engine.games.geometry import MARKS, Geometry
from engine.learners.teachable.habits import LABELS, Chances
from engine.learners.teachable.senses import Imagined


class Memory:
    def __init__(self, shape: Geometry, by_impulse: bool) -> None:
        self._shape, self._by_impulse = shape, by_impulse
        # A count for each label, and then the day of the latest sighting.
        self._tallies: dict[str, list[int]] = {}

    def __len__(self) -> int:
        return len(self._tallies)

    def note(self, imagined: Imagined, label: Label, day: int) -> None:
        tally = self._tallies.setdefault(self._key(imagined), [0] * (len(LABELS) + 1))
        tally[LABELS.index(label)] += 1
        tally[-1] = max(tally[-1], day)

    def recall(self, imagined: Imagined) -> tuple[list[int], int | None]:
        """The counts, and the day. Mirror images are pooled."""
        tally = self._tallies.get(self._key(imagined))
        return (tally[:-1], tally[-1]) if tally else ([0] * len(LABELS), None)

    def boards(self, mover: Seat) -> list[str]:
        """Those that it has met just after a move by that seat, each in one orientation."""
        size = self._shape.size
        return [key[:size] for key in self._tallies if key[size] == MARKS[mover]]

    def _key(self, imagined: Imagined) -> str:
        key = max(self._shape.twins(imagined.cells)) + MARKS[imagined.mover]
        return key + imagined.impulse if self._by_impulse else key


def blend(habit: Chances, counts: list[int]) -> Chances:
    """Habit counts as one sighting, so experience soon outweighs it."""
    seen = sum(counts)
    return [(chance + n) / (1 + seen) for chance, n in zip(habit, counts, strict=True)]
