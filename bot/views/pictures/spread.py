"""A class's scores, as one nameless dot for each student."""

from collections import Counter

from bot.i18n import lazy
from bot.views.pictures.axes import round_steps
from bot.views.pictures.blocks import LINE, MARGIN, MEDIUM, ROOM, SMALL, WIDTH
from bot.views.pictures.canvas import BEADS, FAINT, GOLD, INK, MUTED, Canvas
from bot.views.pictures.lettering import width_of
from bot.views.pictures.plot import Mark, Scorer, Spread

HEIGHT, TOP, BASE = 430, 100, 365
LINES = {Mark.GOLD: GOLD}
_MARKS = {
    # Translators: These label lines on a chart: the score of a machine that nobody has taught, and
    # the scores that earn each medal.
    Mark.UNTAUGHT: lazy("untaught {score}"),
    Mark.SILVER: lazy("silver {score}"),
    Mark.GOLD: lazy("gold {score}"),
}
_DOTS = {
    Scorer.STUDENT: lazy("one dot for each student"),
    Scorer.TEAM: lazy("one dot for each team"),
    Scorer.CUPS: lazy("one dot for each set of cups"),
}


def draw_spread(spread: Spread) -> bytes:
    title, dots = str(spread.title), str(_DOTS[spread.scorer])
    # The note on the dots goes under the title if there is no room beside it.
    drop = LINE * (width_of(title, MEDIUM, bold=True) + MARGIN + width_of(dots, SMALL) > ROOM)
    canvas, top, base = Canvas(WIDTH, HEIGHT + drop), TOP + drop, BASE + drop
    canvas.text((MARGIN, 44), title, MEDIUM, bold=True, anchor="lm", fit=ROOM)
    canvas.text((WIDTH - MARGIN, 46 + drop), dots, SMALL, MUTED, anchor="rm", fit=ROOM)
    values = [*spread.scores, *spread.marks.values()] or [0]
    low, high = max(min(values) - 2, 0), max(values) + 2
    step = (ROOM - 40) / (high - low + 1)

    def x_of(score: float) -> float:
        return MARGIN + 20 + (score - low + 0.5) * step

    # Each label has a row of its own, above the lines of the lower marks.
    for row, (mark, score) in enumerate(sorted(spread.marks.items(), key=lambda each: -each[1])):
        # The line stands just short of the lowest score that earns the medal.
        x, y = x_of(score - 0.5 * (mark != Mark.UNTAUGHT)), top + row * LINE
        label, colour = _MARKS[mark].format(score=score), LINES.get(mark, MUTED)
        canvas.stroke([(x, y + 20), (x, base)], colour, 4)
        width = canvas.measure(label, SMALL, bold=True)
        at = (min(max(x - width + 10, MARGIN), WIDTH - MARGIN - width), y)
        canvas.text(at, label, SMALL, colour, bold=True, anchor="lm")

    canvas.stroke([(MARGIN, base), (WIDTH - MARGIN, base)], FAINT, 4)
    for tick in round_steps(low, high, 9, least=1):
        canvas.text((x_of(tick), base + 32), f"{tick:.0f}", SMALL, INK)
    counts, radius = Counter(spread.scores), min(step * 0.46, 18)
    room = BASE - TOP - (len(spread.marks) - 0.5) * LINE - 2 * radius
    rise = min(2 * radius + 2, room / max(max(counts.values(), default=1) - 1, 1))
    for score, count in counts.items():
        for level in range(count):
            canvas.bead((x_of(score), base - radius - 4 - level * rise), radius, BEADS[0], "")
    return canvas.png()
