"""The frame of a line chart: its scales, its lines and markers, and its key."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.i18n import number
from bot.views.pictures.blocks import LINE, MARGIN, ROOM, SMALL, WIDTH, Block
from bot.views.pictures.canvas import CARD, FAINT, INK, MUTED, Canvas, Point
from bot.views.pictures.lettering import width_of, wrap

# Each marker's corners, around its centre. Any other marker is a disc.
_CORNERS = {
    "s": ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
    "^": ((0, -1.2), (1.15, 0.9), (-1.15, 0.9)),
    "v": ((0, 1.2), (1.15, -0.9), (-1.15, -0.9)),
    "D": ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)),
}
DASHED = "-"
CROWD = "#a39a8b"


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    colour: str
    # A letter of _CORNERS, "o", "*" or DASHED, so that colour is never the only signal.
    marker: str
    points: Sequence[Point]
    # The figure written where it ends. With none, its points are marked and not joined.
    end: str = ""


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    ticks: Mapping[float, str]
    warp: Callable[[float], float] = float

    def share(self, value: float) -> float:
        low, high = self.warp(self.low), self.warp(self.high)
        return (self.warp(value) - low) / (high - low)


def percentages() -> Scale:
    return Scale(-0.04, 1.04, {n / 4: number(n / 4, ".0%") for n in range(5)})


def round_steps(low: float, high: float, most: int, least: float) -> list[float]:
    """Round numbers from `low` to `high`: at most `most` steps, none smaller than `least`."""
    rough = max((high - low) / most, least)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= rough * 0.999)
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def counting(first: float, last: float) -> Scale:
    """A scale of whole numbers, such as games."""
    last = max(last, first + 1)
    ticks = round_steps(first, last, 5 if last < 10_000 else 3, least=1)
    return Scale(first, last, {tick: number(tick, ",.0f") for tick in ticks})


def kept_apart(heights: Sequence[float], gap: float) -> list[float]:
    """Rising heights from 0 to 1, each nudged to be at least `gap` above the last."""
    apart: list[float] = []
    for below, height in enumerate(heights):
        room_above = 1 - (len(heights) - 1 - below) * gap
        apart.append(max(min(height, room_above), apart[-1] + gap if apart else 0))
    return apart


def line_chart(
    series: Sequence[Series],
    x: Scale,
    y: Scale,
    x_label: str,
    tall: float,
    crowd: Sequence[Sequence[Point]] = (),
) -> Block:
    joined = sorted((each for each in series if each.end), key=lambda each: each.points[-1][1])
    tall = max(tall, len(joined) * LINE)
    left = MARGIN + 16 + max((width_of(tick, SMALL) for tick in y.ticks.values()), default=0)
    right = WIDTH - MARGIN - 24 - max([60, *(width_of(each.end, SMALL, True) for each in joined)])
    more_lines = len(wrap(x_label, SMALL, ROOM)[1:]) * LINE

    def draw(canvas: Canvas, top: float) -> None:
        bottom = top + 16 + tall

        def place(point: Point) -> Point:
            return left + x.share(point[0]) * (right - left), bottom - y.share(point[1]) * tall

        canvas.box((left, bottom - tall, right, bottom), 0, CARD)
        for value, tick in x.ticks.items():
            across = place((value, y.low))[0]
            canvas.stroke([(across, bottom - tall), (across, bottom)], FAINT, 2)
            canvas.text((across, bottom + 36), tick, SMALL, MUTED)
        for value, tick in y.ticks.items():
            down = place((x.low, value))[1]
            canvas.stroke([(left, down), (right, down)], FAINT, 2)
            canvas.text((left - 16, down), tick, SMALL, MUTED, anchor="rm")
        canvas.text((WIDTH / 2, bottom + 82 + more_lines / 2), x_label, SMALL, MUTED, fit=ROOM)
        for points in crowd:
            canvas.stroke([place(point) for point in (points[0], *points)], CROWD, 3)
        for each in series:
            _draw_series(canvas, each, [place(point) for point in each.points], len(joined) > 2)
        heights = kept_apart([y.share(each.points[-1][1]) for each in joined], LINE / tall)
        for each, height in zip(joined, heights, strict=True):
            at = (right + 24, bottom - height * tall)
            canvas.text(at, each.end, SMALL, each.colour, bold=True, anchor="lm")

    return Block(tall + 134 + more_lines, draw)


def key(series: Sequence[Series]) -> Block:
    """Each series' marker and name, as many to a line as fit."""
    entries, x, y = [], 0.0, 0.0
    for each in series:
        lines = wrap(each.name, SMALL, ROOM - 64) or [""]
        width = ROOM if len(lines) > 1 else 64 + width_of(each.name, SMALL)
        if x and x + width > ROOM:
            x, y = 0, y + LINE
        entries.append((each, lines, MARGIN + x, y + LINE / 2))
        x, y = x + width + 36, y + (len(lines) - 1) * LINE

    def draw(canvas: Canvas, top: float) -> None:
        for each, lines, left, down in entries:
            if each.end:
                _draw_line(canvas, each, [(left, top + down), (left + 52, top + down)])
            _draw_marker(canvas, each, (left + 26, top + down), 13)
            for row, line in enumerate(lines):
                canvas.text((left + 64, top + down + row * LINE), line, SMALL, INK, anchor="lm")

    return Block(y + LINE + 16, draw)


def _draw_series(canvas: Canvas, series: Series, points: Sequence[Point], crowded: bool) -> None:
    if series.end:
        _draw_line(canvas, series, points)
        points = points[:: -(len(points) // 8 + 1)] if crowded else points[-1:]
    for point in points:
        _draw_marker(canvas, series, point, 12 if len(points) <= 50 else 7)


def _draw_line(canvas: Canvas, series: Series, points: Sequence[Point]) -> None:
    if series.marker != DASHED:
        canvas.stroke([points[0], *points], series.colour, 7)
        return

    def height(x: float) -> float:
        return min(points, key=lambda point: abs(point[0] - x))[1]

    end = points[-1][0]
    for x in range(round(points[0][0]), round(end), 32):
        canvas.stroke([(x, height(x)), (min(x + 18, end), height(x + 18))], series.colour, 4)


def _draw_marker(canvas: Canvas, series: Series, at: Point, size: float) -> None:
    if corners := _CORNERS.get(series.marker):
        canvas.shape([(at[0] + dx * size, at[1] + dy * size) for dx, dy in corners], series.colour)
    elif series.marker == "*":
        canvas.disc(at, size, CARD, series.colour, 5)
    elif series.marker != DASHED:
        canvas.disc(at, size, series.colour)
