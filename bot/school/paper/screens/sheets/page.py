"""A page of a PDF, measured in millimetres from the top left of what is printed."""

import io
from collections.abc import Callable, Sequence
from itertools import accumulate

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrow, Rectangle

from bot.views.pictures.canvas import Point
from bot.views.pictures.lettering import wrap

# This fits both A4 and US Letter, with 12 mm or more to spare on every side.
WIDTH, HEIGHT = 186, 254
MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
BODY, LEADING = 10, 1.35
INK, PAPER = "black", "white"


class Page:
    """Sizes of type are in points. `y` is where the next paragraph or table goes."""

    def __init__(self, size: tuple[float, float]) -> None:
        width, height = size
        self.figure = Figure((width / MM_PER_INCH, height / MM_PER_INCH))
        self._axes = self.figure.add_axes((0, 0, 1, 1))
        self._axes.set_axis_off()
        self._axes.set_xlim((WIDTH - width) / 2, (WIDTH + width) / 2)
        self._axes.set_ylim((HEIGHT + height) / 2, (HEIGHT - height) / 2)
        self.y = 0.0

    def text(
        self, at: Point, text: str, size: float = BODY, *, bold: bool = False, align: str = "left"
    ) -> None:
        weight = "bold" if bold else "normal"
        # From the baseline, so that words with and without descenders line up.
        x, baseline = at[0], at[1] + 0.36 * size * MM_PER_POINT
        self._axes.text(x, baseline, text, size=size, weight=weight, ha=align, zorder=2)

    def title(self, title: str, blank: str = "") -> None:
        self.text((0, 4), title, 18, bold=True)
        self.text((WIDTH, 5), blank and f"{blank} {'_' * 30}", align="right")
        self.y = 11

    def paragraph(self, text: str, *, bold: bool = False, after: float = 2) -> None:
        step = BODY * MM_PER_POINT * LEADING
        for line in wrap(text, BODY * MM_PER_POINT, WIDTH - 1, bold):
            self.text((0, self.y + step / 2), line, bold=bold)
            self.y += step
        self.y += after

    def table(
        self, rows: Sequence[Sequence[str | None]], widths: Sequence[float], height: float
    ) -> None:
        """The first row is the heading. A cell that is None is not drawn."""
        for number, row in enumerate(rows):
            for cell, left, width in zip(row, accumulate([0, *widths]), widths, strict=False):
                if cell is not None:
                    self.box((left, self.y), width, height)
                    middle = (left + width / 2, self.y + height / 2)
                    self.text(middle, cell, 9, bold=not number, align="center")
            self.y += height
        self.y += 3

    def box(self, at: Point, width: float, height: float, *, to_cut: bool = False) -> None:
        style = "--" if to_cut else "-"
        self._axes.add_artist(Rectangle(at, width, height, fill=False, lw=0.6, ls=style))

    def disc(self, at: Point, radius: float, fill: str = PAPER, label: str = "") -> None:
        self._axes.add_artist(Circle(at, radius, fc=fill, ec=INK, lw=0.9))
        if label:
            self.text(at, label, radius * 3.7, bold=True, align="center")

    def arrow(self, start: Point, tip: Point) -> None:
        dx, dy = tip[0] - start[0], tip[1] - start[1]
        shape = FancyArrow(
            *start,
            dx,
            dy,
            width=0.4,
            length_includes_head=True,
            head_width=1.9,
            head_length=1.9,
            lw=0,
            fc=INK,
        )
        self._axes.add_artist(shape)


def bind(pages: Sequence[Callable[[Page], None]], size: tuple[float, float]) -> bytes:
    file = io.BytesIO()
    about = {"Title": "Matchbox", "CreationDate": None}
    # As TrueType, the text can be searched, copied and read aloud.
    with rc_context({"pdf.fonttype": 42}), PdfPages(file, metadata=about) as pdf:
        for draw in pages:
            draw(page := Page(size))
            pdf.savefig(page.figure)
    return file.getvalue()
