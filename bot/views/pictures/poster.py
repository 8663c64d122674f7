"""The picture that goes with a "beat my machine" code."""

from dataclasses import dataclass
from textwrap import shorten

from bot.views.pictures.canvas import (
    BEADS,
    CARD,
    GLOW,
    GOLD,
    INK,
    MUTED,
    STAR,
    WHITE,
    Canvas,
    Point,
    blend,
)

WIDTH, HEIGHT = 720, 830
# In letters: what fits in two lines of a phone's smallest text. Only a plug-in's can be longer.
LONGEST_TITLE = 80
# Each matchbox's colour, and how far its drawer is pulled out, in rows of beads.
MATCHBOXES = ((BEADS[0], 1), (BEADS[1], 2), (BEADS[2], 1))


@dataclass(frozen=True, slots=True)
class Poster:
    first_line: str
    second_line: str
    game: str
    caption: str
    code: str
    # Where to send the code, and the bot's address if it has one.
    directions: str
    address: str

    def draw(self) -> bytes:
        canvas, middle, room = Canvas(WIDTH, HEIGHT), WIDTH / 2, WIDTH - 60
        canvas.box((20, 20, WIDTH - 20, 210), 28, INK)
        canvas.text((middle, 78), self.first_line, 60, WHITE, bold=True, fit=room)
        canvas.text((middle, 150), self.second_line, 68, STAR, bold=True, fit=room)
        for n, (colour, rows) in enumerate(MATCHBOXES):
            _matchbox(canvas, (middle + (n - 1) * 190, 330), colour, rows, first_bead=n * 2)
        title = shorten(self.game, LONGEST_TITLE, placeholder="…")
        canvas.text((middle, 492), title, 46, bold=True, fit=room)
        canvas.text((middle, 544), self.caption, 30, MUTED, fit=room)
        canvas.text((middle, 616), self.directions, 34, bold=True, fit=room)
        canvas.box((40, 652, WIDTH - 40, 752), 24, GLOW, GOLD, 4)
        canvas.text((middle, 702), f"/join {self.code}", 56, bold=True, fit=room - 60)
        canvas.text((middle, 790), self.address, 30, fit=room)
        return canvas.png()


def _matchbox(canvas: Canvas, top: Point, colour: str, rows: int, first_bead: int) -> None:
    """`top` is the middle of the sleeve's upper edge."""
    x, y = top
    canvas.box((x - 68, y - 12 - 42 * rows, x + 68, y + 20), 8, CARD, INK, 3)
    for n in range(3 * rows):
        bead = BEADS[(first_bead + n) % len(BEADS)]
        at = (x + (n % 3 - 1) * 41, y - 25 - 42 * (n // 3))
        canvas.disc(at, 18, bead, blend(bead, INK, 0.3), 2)
        canvas.disc((at[0] - 6, at[1] - 7), 4, blend(bead, WHITE, 0.6))
    canvas.box((x - 76, y, x + 76, y + 116), 10, colour, INK, 3)
    canvas.oval((x - 48, y + 20, x + 48, y + 96), CARD, INK, 2)
    canvas.text((x, y + 59), "?", 52, bold=True)
