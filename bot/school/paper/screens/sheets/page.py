"""A page of a PDF, measured in millimetres from the top left of what is printed."""

import io
import math
from collections.abc import Callable, Sequence
from itertools import accumulate

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bot.views.pictures.canvas import Point
from bot.views.pictures.lettering import width_of, wrap
from bot.views.pictures.typefaces import FOLDER, USUAL, USUAL_BOLD

# This fits both A4 and US Letter, with 12 mm or more to spare on every side.
WIDTH, HEIGHT = 186, 254
MM_PER_POINT = 1 / mm
BODY, LEADING = 10, 1.35
# The sizes of paragraphs that are tried in turn, until a page holds all of its words.
_BODIES = (BODY, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
INK, PAPER = "black", "white"
# How much of a text's width is to the left of its place.
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
_ARROW_HEAD = 1.9
# The blank that follows a page's last table or paragraph, which need not fit.
_TRAILING_GAP = 2

for _font in (USUAL, USUAL_BOLD):
    registerFont(TTFont(_font, FOLDER / _font))


class Page:
    """One sheet. Sizes of type are in points, and `y` is where the next paragraph or table goes."""

    def __init__(self, pdf: Canvas, body: float = BODY) -> None:
        self._pdf, self._body = pdf, body
        self.y = 0.0

    def text(
        self,
        at: Point,
        text: str,
        size: float = BODY,
        *,
        bold: bool = False,
        align: str = "left",
        room: float = WIDTH,
    ) -> None:
        """One line, which shrinks if it is wider than `room`."""
        size *= MM_PER_POINT
        size *= room / max(width_of(text, size, bold), room)
        left = at[0] - _ALIGNMENTS[align] * width_of(text, size, bold)
        # From the baseline, so that words with and without descenders line up.
        baseline = at[1] + 0.36 * size
        self._pdf.setFont(USUAL_BOLD if bold else USUAL, size)
        self._pdf.setFillColor(INK)
        self._pdf.drawString(left, baseline, text, shaping=True)

    def title(self, title: str, blank: str = "") -> None:
        blank = blank and f"{blank} {'_' * 30}"
        self.text(
            (0, 4), title, 18, bold=True, room=WIDTH - width_of(blank, BODY * MM_PER_POINT) - 3
        )
        self.text((WIDTH, 5), blank, align="right")
        self.y = 11

    def paragraph(self, text: str, *, bold: bool = False, after: float = 2) -> None:
        step = self._body * MM_PER_POINT * LEADING
        for line in wrap(text, self._body * MM_PER_POINT, WIDTH - 1, bold):
            self.text((0, self.y + step / 2), line, self._body, bold=bold)
            self.y += step
        self.y += after

    def rule(self, *, after: float) -> None:
        """A line to write on."""
        step = self._body * MM_PER_POINT * LEADING
        self.text((0, self.y + step / 2), "_" * 104)
        self.y += step + after

    def table(
        self, rows: Sequence[Sequence[str | None]], widths: Sequence[float], height: float
    ) -> None:
        """The first row is the heading. A cell that is None is not drawn."""
        for number, row in enumerate(rows):
            for cell, left, width in zip(row, accumulate([0, *widths]), widths, strict=False):
                if cell is not None:
                    self.box((left, self.y), width, height)
                    middle = (left + width / 2, self.y + height / 2)
                    self.text(middle, cell, 9, bold=not number, align="center", room=width - 1)
            self.y += height
        self.y += 3

    def box(self, at: Point, width: float, height: float, *, to_cut: bool = False) -> None:
        self._pdf.setLineWidth(0.2)
        self._pdf.setDash([0.8, 0.35] if to_cut else [])
        self._pdf.rect(*at, width, height)
        self._pdf.setDash([])

    def disc(self, at: Point, radius: float, fill: str = PAPER, label: str = "") -> None:
        self._pdf.setLineWidth(0.32)
        self._pdf.setFillColor(fill)
        self._pdf.circle(*at, radius, fill=1)
        if label:
            self.text(at, label, radius * 3.7, bold=True, align="center")

    def arrow(self, start: Point, tip: Point) -> None:
        self._pdf.saveState()
        self._pdf.translate(*tip)
        self._pdf.rotate(math.degrees(math.atan2(start[1] - tip[1], start[0] - tip[0])))
        self._pdf.setLineWidth(0.4)
        self._pdf.line(_ARROW_HEAD / 2, 0, math.dist(start, tip), 0)
        head = self._pdf.beginPath()
        head.moveTo(0, 0)
        head.lineTo(_ARROW_HEAD, _ARROW_HEAD / 2)
        head.lineTo(_ARROW_HEAD, -_ARROW_HEAD / 2)
        self._pdf.setFillColor(INK)
        self._pdf.drawPath(head, stroke=0, fill=1)
        self._pdf.restoreState()


def bind(pages: Sequence[Callable[[Page], None]], size: tuple[float, float]) -> bytes:
    """A PDF of these pages, with its fonts embedded, on paper of that size in millimetres."""
    width, height = size
    file = io.BytesIO()
    pdf = Canvas(
        file,
        (width * mm, height * mm),
        bottomup=0,
        invariant=1,
        initialFontName=USUAL,  # type: ignore[arg-type]  # the stubs say that it is a number
    )
    # Not translated: it is the product's name.
    name = "Matchbox"
    pdf.setTitle(name)
    pdf.setAuthor("")
    pdf.setSubject("")
    pdf.setCreator(name)
    for draw in pages:
        pdf.scale(mm, mm)
        pdf.translate((width - WIDTH) / 2, (height - HEIGHT) / 2)
        draw(Page(pdf, _largest_body(draw)))
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _largest_body(draw: Callable[[Page], None]) -> float:
    """The largest type in which the page fits, found by drawing it on scrap."""
    for body in _BODIES:
        draw(scrap := Page(Canvas(io.BytesIO()), body))
        if scrap.y <= HEIGHT + _TRAILING_GAP:
            break
    return body
