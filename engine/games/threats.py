"""What a few marks threaten in k in a row. This is sight, not search: it looks two marks ahead."""

from dataclasses import dataclass

from engine.games.geometry import Geometry


@dataclass(frozen=True, slots=True)
class Threats:
    """One side's. `wins` and `forks` are sets of cells."""

    won: bool
    # Where one mark wins.
    wins: int
    # Where one mark makes two such cells.
    forks: int
    # The lines that it can still complete, by how many of its marks they hold.
    open_lines: tuple[int, ...]


def threats(shape: Geometry, own: int, other: int) -> Threats:
    open_lines, wins = [0] * (shape.length + 1), 0
    partners: dict[int, int] = {}
    for line in shape.lines:
        if not line & other:
            missing = (gap := line & ~own).bit_count()
            open_lines[shape.length - missing] += 1
            if missing == 1:
                wins |= gap
            elif missing == 2:
                low = gap & -gap
                partners[low] = partners.get(low, 0) | gap ^ low
                partners[gap ^ low] = partners.get(gap ^ low, 0) | low
    forks = sum(cell for cell, others in partners.items() if others & others - 1)
    return Threats(bool(open_lines[-1]), wins, forks, tuple(open_lines))
