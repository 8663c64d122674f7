"""A class's scores, as one nameless dot for each student."""

from collections import Counter

from bot.views.pictures.canvas import BEADS, FAINT, GOLD, INK, MUTED, Canvas
from bot.views.pictures.page import MARGIN, WIDTH
from bot.views.pictures.plot import Spread

HEIGHT, TOP, BASE = 470, 150, 385
LINES = {"gold": GOLD}


def draw_spread(spread: Spread) -> bytes:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.text((MARGIN, 52), "The spread of scores", 40, bold=True, anchor="lm")
    canvas.text((WIDTH - MARGIN, 54), "one dot for each student", 26, MUTED, anchor="rm")
    values = [*spread.scores, *spread.marks.values()] or [0]
    low, high = max(min(values) - 2, 0), max(values) + 2
    step = (WIDTH - 2 * MARGIN) / (high - low + 1)

    def x_of(score: float) -> float:
        return MARGIN + (score - low + 0.5) * step

    for row, (name, score) in enumerate(sorted(spread.marks.items(), key=lambda mark: mark[1])):
        # The line stands just short of the lowest score that earns the medal.
        x, y, colour = (
            x_of(score - 0.5 * (name != "untaught")),
            TOP - 34 + row % 2 * 32,
            LINES.get(name, MUTED),
        )
        canvas.stroke([(x, y - 12), (x, BASE)], colour, 3)
        side = 1 if x < WIDTH - 300 else -1
        canvas.text(
            (x + 10 * side, y),
            f"{name} {score}",
            26,
            colour,
            bold=True,
            anchor="lm" if side > 0 else "rm",
        )

    canvas.stroke([(MARGIN, BASE), (WIDTH - MARGIN, BASE)], FAINT, 4)
    for score in range(low, high + 1):
        if step > 60 or score % 5 == 0:
            canvas.text((x_of(score), BASE + 36), str(score), 28, INK)
    counts = Counter(spread.scores)
    radius = min(step * 0.46, 22)
    rise = min(
        2 * radius + 2, (BASE - TOP - 30 - 2 * radius) / max(max(counts.values(), default=1) - 1, 1)
    )
    for score, count in counts.items():
        for level in range(count):
            crowded = rise < radius * 1.5 and level == count - 1 and count > 1
            at = (x_of(score), BASE - radius - 4 - level * rise)
            canvas.bead(at, radius, BEADS[0], str(count) if crowded else "")
    return canvas.png()
