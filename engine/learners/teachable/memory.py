"""The part of a bot that memorises: how games went after each exact position."""

from functools import cache, reduce
from operator import add
from typing import TypeAlias

from engine.game import SEATS, Seat
from engine.games.geometry import EMPTY, MARKS, Geometry
from engine.games.lines import LineGame
from engine.impulses import Impulse
from engine.learners.teachable.habits import LABELS, Chances
from engine.learners.teachable.lessons import Entry
from engine.learners.teachable.senses import Imagined

# A board as one number for each of its symmetries: X's cells as bits, and O's above them.
# A mark is added to all of them at once, so a whole log is remembered in a moment.
Images: TypeAlias = tuple[int, ...]


class Memory:
    def __init__(self, game: LineGame, by_impulse: bool) -> None:
        self._game, self._by_impulse = game, by_impulse
        self._marks, self._blank = _marks(game.geometry), (0,) * len(game.geometry.symmetries)
        # By mover and impulse, then by board: a count for each label, and the day last seen.
        self._tallies: dict[tuple[Seat, Impulse | None], dict[int, list[int]]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._tallies.values()))

    def note(self, entry: Entry) -> None:
        """Tally the same boards as `entry.examples` gives. A correction has no result to tally."""
        if entry.instead_of:
            return
        cells, views, taken = self._game.geometry.cells, [self._blank] * 2, set[int]()
        tallies = [self._shelf(seat, entry.impulses[seat]) for seat in SEATS]
        columns = [LABELS.index(label) if label else None for label in entry.labels]
        # An offer and its answer mark nothing, so the marks still alternate.
        marked = [(ply, cells[m]) for ply, m in enumerate(entry.moves.split()) if m in cells]
        for number, (ply, cell) in enumerate(marked):
            seat = number % 2
            imagined = _plus(views[seat], self._marks[seat][cell])
            if ply >= entry.since and (column := columns[seat]) is not None:
                tally = tallies[seat].setdefault(max(imagined), [0] * (len(LABELS) + 1))
                tally[column] += 1
                tally[-1] = max(tally[-1], entry.day)
            if not self._game.hides:
                views = [imagined, imagined]
            elif cell in taken:
                views[seat] = _plus(views[seat], self._marks[1 - seat][cell])
            else:
                views[seat] = imagined
                taken.add(cell)

    def recall(self, imagined: Imagined) -> tuple[list[int], int | None]:
        """The counts, and the day. Mirror images are pooled."""
        cells, mover, impulse = imagined
        marks = (self._marks[MARKS.index(m)][at] for at, m in enumerate(cells) if m != EMPTY)
        tally = self._shelf(mover, impulse).get(max(reduce(_plus, marks, self._blank)))
        return (tally[:-1], tally[-1]) if tally else ([0] * len(LABELS), None)

    def boards(self, mover: Seat) -> list[str]:
        """The boards that it has met just after a move by that seat, each in one orientation."""
        size = self._game.geometry.size
        return [
            "".join(
                MARKS[0] if board >> n & 1 else MARKS[1] if board >> n + size & 1 else EMPTY
                for n in range(size)
            )
            for (seat, _), tallies in self._tallies.items()
            if seat == mover
            for board in tallies
        ]

    def _shelf(self, mover: Seat, impulse: Impulse) -> dict[int, list[int]]:
        return self._tallies.setdefault((mover, impulse if self._by_impulse else None), {})


def blend(habit: Chances, counts: list[int]) -> Chances:
    """Habit counts as one sighting, so experience soon outweighs it."""
    seen = sum(counts)
    return [(chance + n) / (1 + seen) for chance, n in zip(habit, counts, strict=True)]


@cache
def _marks(shape: Geometry) -> list[list[Images]]:
    """The bit of a mark under each symmetry, by seat and by cell."""
    return [
        [
            tuple(1 << each.index(cell) + seat * shape.size for each in shape.symmetries)
            for cell in range(shape.size)
        ]
        for seat in SEATS
    ]


def _plus(one: Images, other: Images) -> Images:
    return tuple(map(add, one, other))
