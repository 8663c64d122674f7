"""What a picture of cups shows, as plain values that can be sent to a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.game import Move


@dataclass(frozen=True, slots=True)
class DrawnCup:
    key: str
    name: str
    depth: int
    beads: Mapping[Move, int]
    # The earlier count of each colour that changed.
    before: Mapping[Move, int]
    best: Sequence[Move] = ()

    @property
    def is_empty(self) -> bool:
        return not any(self.beads.values())


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    subtitle: str
    footer: str
    cups: Sequence[DrawnCup]
    # Whether best moves are starred.
    marked: bool = False
    change_key: str = "changed by the last game"

    @property
    def has_changes(self) -> bool:
        return any(cup.before for cup in self.cups)
