"""What a picture of cups shows, as plain values that can be sent to a worker."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from engine.game import Move


class _HasBeads(Protocol):
    @property
    def beads(self) -> Mapping[Move, int]: ...


_Cup = TypeVar("_Cup", bound=_HasBeads)


@dataclass(frozen=True, slots=True)
class DrawnCup:
    key: str
    name: str
    depth: int
    beads: Mapping[Move, int]
    # The earlier count of each colour that changed.
    before: Mapping[Move, int]
    best: Sequence[Move] = ()
    # Whether it still has its first beads, in a learner that has played.
    as_new: bool = False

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
    # Whether the cups come in twos: each as it was, and then as it is.
    paired: bool = False

    @property
    def has_changes(self) -> bool:
        return any(cup.before for cup in self.cups)


def share_of_row(moves: int) -> float:
    """How much of a picture's width a cup takes, if it has a stack of beads for each move."""
    return (max(moves, 2) + 1) / 11


def in_rows(
    cups: Sequence[_Cup], share: Callable[[int], float], paired: bool = False
) -> list[list[_Cup]]:
    """The cups in order, as many to a row as fit. `share` is given a cup's number of moves."""
    rows: list[list[_Cup]] = []
    for number, cup in enumerate(cups):
        starts_row = not rows or (paired and number % 2 == 0)
        if starts_row or sum(share(len(each.beads)) for each in (*rows[-1], cup)) > 1.001:
            rows.append([])
        rows[-1].append(cup)
    return rows
