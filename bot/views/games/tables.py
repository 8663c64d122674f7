"""Tables of fixed-width text, whose columns widen to fit their headings in any language."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], layout: str) -> list[str]:
    """The lines, headings first. `layout` has each column's alignment and least width: ">4 <5"."""
    cells = [headings, *([str(cell) for cell in row] for row in rows)]
    specs = [
        f"{least[0]}{max(int(least[1:]), *map(len, column))}"
        for least, column in zip(layout.split(), zip(*cells, strict=True), strict=True)
    ]
    return [" ".join(map(format, row, specs)) for row in cells]
