"""Learning curves, beside the best possible."""

import math
from itertools import cycle

from bot.i18n import _
from bot.views.pictures.axes import DASHED, Scale, Series, counting, key, line_chart, percentages
from bot.views.pictures.blocks import compose, heading, paragraph
from bot.views.pictures.canvas import BEADS, INK
from bot.views.pictures.curves import Curves
from bot.views.pictures.page import brief
from bot.views.words import percent

# Without the yellow, which is lost as a thin line.
COLOURS = (*BEADS[:5], *BEADS[6:9])
MARKERS = ("o", "s", "^", "D", "v", "*")
# From here on most of the learning would be squeezed against the left edge.
LOGARITHMIC_FROM = 300


def draw_chart(plot: Curves) -> bytes:
    games = [point.games for point in plot.curves[0].points]
    stretched = not games[0] and games[-1] >= LOGARITHMIC_FROM
    x = _by_tens(games[-1]) if stretched else counting(games[0], games[-1])
    x_label = (
        # Translators: A logarithmic axis: 1, 10, 100.
        _("Games played (each step is ten times the last)") if stretched else _("Games played")
    )
    together = zip(*(curve.points for curve in plot.curves), strict=True)
    ceiling: list[tuple[float, float]] = [
        (at[0].games, max(each.ceiling for each in at)) for at in together
    ]
    ceiling.append((x.high, best := ceiling[-1][1]))
    series = []
    for curve, colour, marker in zip(plot.curves, cycle(COLOURS), cycle(MARKERS), strict=False):
        points = [(point.games, point.win_chance) for point in curve.points]
        series += [Series(curve.name, colour, marker, points, percent(points[-1][1]))]
    # Translators: In a chart's key: the highest chance of winning that any player could have.
    series.insert(0, Series(_("best possible"), INK, DASHED, ceiling, percent(best)))
    return compose(
        [
            *heading(plot.title, plot.subtitle),
            paragraph(_("Exact chance of winning"), bold=True),
            line_chart(series, x, percentages(), x_label, tall=600),
            key(series),
        ]
    ).png()


def _by_tens(last: int) -> Scale:
    tens = (10**n for n in range(len(str(last))))
    ticks = {float(at): brief(at, least=1) for at in (0, *tens)}
    return Scale(0, last, ticks, lambda n: math.log10(n) + 0.4 if n >= 1 else 0)
