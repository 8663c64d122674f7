"""Draws a figure's panels one above another, in a shape that suits a phone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import dist

from bot.views.pictures.axes import (
    Scale,
    Series,
    counting,
    key,
    line_chart,
    percentages,
    round_steps,
)
from bot.views.pictures.blocks import (
    LINE,
    MARGIN,
    ROOM,
    SMALL,
    WIDTH,
    Block,
    heading,
    paragraph,
    png_of,
)
from bot.views.pictures.canvas import BEADS, CARD, INK, MUTED, Canvas, Point, blend, ink_on
from bot.views.pictures.chart import COLOURS, MARKERS
from bot.views.pictures.lettering import width_of, wrap
from bot.views.pictures.panel_data import Bars, Grid, Lines, Panels, write

# The space above each panel's title, and the size of that title.
HEADING, PANEL_TITLE = 14, 36
GOOD, BAD = BEADS[0], BEADS[1]
# Enough for a community of nine.
LINE_COLOURS = (*COLOURS, INK)
# The width of a letter, which is left between columns.
LETTER = 18
# The radius of a single run's dot, and the least distance between two dots' centres.
DOT, DOTS_APART = 7, 17


def draw_figure(figure: Panels) -> bytes:
    strips = [[*heading(figure.title, figure.subtitle), Block(HEADING)]]
    # A learner that has yet to play may have no bars or cells at all.
    for panel in (each for each in figure.panels if isinstance(each, Lines) or each.values):
        body: Iterable[Block]
        if isinstance(panel, Lines):
            body = _lines(panel, tall=520 if len(figure.panels) == 1 else 320)
        else:
            body = _bars(panel) if isinstance(panel, Bars) else _grid(panel)
        strips.append([paragraph(panel.title, PANEL_TITLE, bold=True), *body, Block(HEADING)])
    return png_of([*strips, [paragraph(figure.footer, colour=MUTED)]])


def _widest(texts: Iterable[str], most: float = ROOM, bold: bool = False) -> float:
    return min(max((width_of(text, SMALL, bold) for text in texts), default=0) + 1, most)


def _height(text: str, room: float, bold: bool = False) -> float:
    return max(len(wrap(text, SMALL, room, bold)), 1) * LINE


def _lines(panel: Lines, tall: float) -> list[Block]:
    named = [(name, points) for name, points in panel.series.items() if points]
    series = [
        Series(
            name,
            LINE_COLOURS[n % len(LINE_COLOURS)],
            MARKERS[n % 6],
            points,
            write(points[-1][1], panel.written),
        )
        for n, (name, points) in enumerate(named)
    ]
    xs, ys = zip(*([at for _, points in named for at in points] or [(0, 0)]), strict=True)
    low, high = panel.limits or (min(ys), max(ys))
    y = percentages() if panel.written.endswith("%") else _scale(low, high, panel.written)
    first = min([*xs, *(points[0][0] for points in panel.crowd)])
    x = counting(first, max(*xs, panel.reach))
    chart = line_chart(series, x, y, panel.x_label, tall, panel.crowd)
    return [chart, key(series)] if series else [chart]


def _scale(low: float, high: float, written: str) -> Scale:
    """Widened for a nearly flat line, whose ticks would otherwise all be written alike."""
    least = 10.0 ** -len(format(0.0, written).partition(".")[2])
    margin = max(5 * least - (high - low), 0.1 * (high - low)) / 2
    low, high = low - margin, high + margin
    return Scale(low, high, {at: write(at, written) for at in round_steps(low, high, 6, least)})


def swarm(places: Sequence[float]) -> list[Point]:
    """Dots in three lanes, none touching. Any with no room are left out, but never the ends."""
    ordered, dots = sorted(places), list[Point]()
    for x in (*ordered[-1:], *ordered[:-1]):
        spots = ((x, lane * DOTS_APART) for lane in (0, -1, 1))
        free = (spot for spot in spots if all(dist(spot, dot) >= DOTS_APART for dot in dots))
        dots += islice(free, 1)
    return dots


def _bars(panel: Bars) -> Iterator[Block]:
    names = _widest(panel.values, most=0.55 * ROOM)
    figures = _widest(map(panel.figure, panel.values), most=0.25 * ROOM, bold=True)
    left, right = MARGIN + names + LETTER, WIDTH - MARGIN - figures - LETTER
    every = [*panel.values.values(), *(dot for dots in panel.dots.values() for dot in dots)]
    whole = 1 if panel.written.endswith("%") and min(every) >= 0 else panel.reach
    reach = max(*map(abs, every), whole) * 1.03
    scale = Scale(-reach if min(every) < 0 else 0, reach, {})

    def x_of(value: float) -> float:
        return left + scale.share(value) * (right - left)

    def draw(name: str, colour: str, height: float, canvas: Canvas, top: float) -> None:
        y, (start, end) = top + height / 2, sorted((x_of(0), x_of(panel.values[name])))
        canvas.box((left, top, right, top + height), 0, CARD)
        canvas.box((start, y - 16, end, y + 16), 0, colour)
        canvas.stroke([(x_of(0), top), (x_of(0), top + height)], MUTED, 2)
        for x, lane in swarm([x_of(dot) for dot in panel.dots.get(name, ())]):
            canvas.disc((x, y + lane), DOT, CARD, INK, 2)
        canvas.text((left - LETTER, y), name, SMALL, anchor="rm", fit=names)
        figure = panel.figure(name)
        canvas.text((right + LETTER, y), figure, SMALL, bold=True, anchor="lm", fit=figures)

    for number, (name, value) in enumerate(panel.values.items()):
        colour = COLOURS[number % 6] if panel.like_lines else BAD if value < 0 else GOOD
        height = max(_height(name, names), _height(panel.figure(name), figures, True)) + 8
        height += DOTS_APART if panel.dots else 0
        yield Block(height, partial(draw, name, colour, height))


def _grid(panel: Grid) -> Iterator[Block]:
    """Columns that don't fit across go on below."""
    names, count = _widest(panel.row_names, most=0.36 * ROOM), len(panel.column_names)
    left = MARGIN + names + LETTER
    written = (
        write(each, panel.written) for row in panel.values for each in row if each is not None
    )
    across = max(min(int((WIDTH - MARGIN - left) / (_widest(written) + LETTER)), count), 1)
    cell = (WIDTH - MARGIN - left) / across

    def draw_row(row: int, columns: range, height: float, canvas: Canvas, top: float) -> None:
        y = top + height / 2
        canvas.text((left - LETTER, y), panel.row_names[row], SMALL, anchor="rm", fit=names)
        for place, column in enumerate(columns):
            value, x = panel.values[row][column], left + place * cell
            depth = 0 if value is None else min(abs(value) / panel.reach, 1)
            fill = blend("#f1ebdf", BAD if value and value < 0 else GOOD, depth)
            canvas.box((x + 3, top + 3, x + cell - 3, top + height - 3), 8, fill)
            if value is not None:
                canvas.text((x + cell / 2, y), write(value, panel.written), SMALL, ink_on(fill))

    def draw_names(columns: range, height: float, canvas: Canvas, top: float) -> None:
        for place, column in enumerate(columns):
            at = (left + (place + 0.5) * cell, top + height / 2)
            canvas.text(at, panel.column_names[column], SMALL, fit=cell - 8)

    for first in range(0, count, across):
        columns = range(first, min(first + across, count))
        for row, name in enumerate(panel.row_names):
            height = _height(name, names) + 16
            yield Block(height, partial(draw_row, row, columns, height))
        height = max(_height(panel.column_names[n], cell - 8) for n in columns) + 8
        yield Block(height, partial(draw_names, columns, height))
    yield paragraph(panel.x_label, colour=MUTED)
