"""The lines, bars and grids of a figure, as plain values that can be sent to a worker."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.chat.text import Part, Span, Style, Text, inline
from bot.i18n import _, number
from engine.graphemes import cut


def write(figure: float, how: str) -> str:
    """The figure as text, with a real minus sign, and never a negative zero."""
    return number(float(figure), re.sub(r"^\+?", r"\g<0>z", how)).replace("-", "−")


def _label(name: str) -> Text:
    """A label, which may hold a person's words. Those are already tidy and `isolated`."""
    return Text((Span(cut(name, 90), Style.QUOTED),))


@dataclass(frozen=True, slots=True)
class Lines:
    title: str
    x_label: str
    series: Mapping[str, Sequence[tuple[float, float]]]
    # How a figure is written. A percentage also fixes the axis from 0 to 100.
    written: str = ".0%"
    # Unnamed lines, drawn in grey behind the others.
    crowd: Sequence[Sequence[tuple[float, float]]] = ()
    # The least that the x axis covers, so that lines can grow across it.
    reach: float = 0
    # The y axis, if its figures have a least and a most.
    limits: tuple[float, float] | None = None

    def in_words(self) -> list[Part]:
        return [
            inline(
                _label(name),
                f": {write(points[0][1], self.written)} → {write(points[-1][1], self.written)}",
            )
            for name, points in self.series.items()
            if points
        ]


@dataclass(frozen=True, slots=True)
class Bars:
    title: str
    values: Mapping[str, float]
    written: str = ".0%"
    # The figures behind each bar, drawn as dots.
    dots: Mapping[str, Sequence[float]] = field(default_factory=dict)
    # Shown in place of a bar's figure.
    notes: Mapping[str, str] = field(default_factory=dict)
    # The least that the axis covers.
    reach: float = 1e-9
    # Whether the bars take the colours of a Lines panel with the same names.
    like_lines: bool = False

    def figure(self, name: str) -> str:
        return self.notes.get(name) or write(self.values[name], self.written)

    def in_words(self) -> list[Part]:
        return [inline(_label(name), f": {self.figure(name)}") for name in self.values]


@dataclass(frozen=True, slots=True)
class Grid:
    """Cells shaded from bad to good around zero. None is a cell with nothing to show."""

    title: str
    values: Sequence[Sequence[float | None]]
    row_names: Sequence[str]
    column_names: Sequence[str]
    written: str = "+.2f"
    # The figure that gets the deepest shade.
    reach: float = 1.0
    x_label: str = ""

    def in_words(self) -> list[Part]:
        def row(name: str, values: Sequence[float | None]) -> Part:
            cells = zip(self.column_names, values, strict=True)
            told = (f"{at} ({write(each, self.written)})" for at, each in cells if each is not None)
            listed = ", ".join(told) or _("nothing", context="an empty row of a table")
            return inline(_label(name), ": " if name else None, listed)

        return [self.x_label, *map(row, self.row_names, self.values)]


Panel: TypeAlias = Lines | Bars | Grid


@dataclass(frozen=True, slots=True)
class Panels:
    title: str
    subtitle: str
    panels: Sequence[Panel]
    footer: str = ""


@dataclass(frozen=True, slots=True)
class Squares:
    """A figure for each square of a checkerboard, which is drawn from Black's side."""

    by_square: Mapping[int, float]
    written: str = "+.0f"
    # The least figure that gets the deepest shade.
    reach: float = 10
    # What the squares with no figure say, and a line to go under the board.
    far_row: str = ""
    note: str = ""
