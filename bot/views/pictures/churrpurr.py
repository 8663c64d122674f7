"""The three rings, with every point named and the last turns and the choices marked."""

from collections.abc import Sequence

from bot.views.pictures.canvas import GOLD, INK, Canvas, Point, blend, ink_on
from engine.games.morris import EDGES, LINES, NAMES, NUMBERS, PLACES, POINTS, TRIPLES

GAP, MARGIN, STRIP = 122, 84, 84
WOOD, RED, CHOICE = "#ecd9b0", "#b3261e", "#0072b2"
COLOURS = ("#fbf7ee", "#2b2724")
RADIUS = 42


def _at(point: int) -> Point:
    x, y = PLACES[point]
    return MARGIN + GAP * x, STRIP + MARGIN - 20 + GAP * (6 - y)


def draw_board(
    men: Sequence[int],
    moves: Sequence[str],
    captions: Sequence[str],
    offered: Sequence[Sequence[str]] = (),
) -> bytes:
    """`men` and `captions` are by seat. `offered` holds the points of each move to choose from."""
    width = 6 * GAP + 2 * MARGIN
    canvas = Canvas(width, width + STRIP - 20)
    canvas.box((20, STRIP, width - 20, canvas.height - 20), 24, WOOD, blend(WOOD, INK, 0.3), 3)
    for seat, caption in enumerate(captions):
        left = 44 + seat * (width / 2 - 10)
        canvas.disc((left, STRIP / 2), 17, COLOURS[seat], INK, 2)
        canvas.text((left + 28, STRIP / 2), caption, 28, anchor="lm", fit=width / 2 - 80)
    for one, other in EDGES:
        canvas.stroke([_at(one), _at(other)], blend(WOOD, INK, 0.6), 5)
    for seat in (0, 1):
        for line, triple in zip(LINES, TRIPLES, strict=True):
            if men[seat] & line == line:
                canvas.stroke([_at(triple[0]), _at(triple[2])], INK, 24)
                canvas.stroke([_at(triple[0]), _at(triple[2])], COLOURS[seat], 18)
    for origin, _, target in (move.partition("-") for move in moves if "-" in move):
        canvas.stroke([_at(NUMBERS[origin]), _at(NUMBERS[target])], GOLD, 13)
    arrived = {move[-2:] for move in moves if not move.startswith("x")}
    choices = {name for route in offered for name in route}
    for point in POINTS:
        at, name = _at(point), NAMES[point]
        colour = next((COLOURS[seat] for seat in (0, 1) if men[seat] >> point & 1), None)
        if name in choices:
            canvas.disc(at, RADIUS + 12 if colour else 36, WOOD, CHOICE, 9 if colour else 5)
        if colour:
            canvas.disc((at[0], at[1] + 4), RADIUS, blend(WOOD, INK, 0.5))
            canvas.disc(at, RADIUS, colour, *((GOLD, 8) if name in arrived else (INK, 2)))
            canvas.text(at, name, 29, ink_on(colour), bold=True)
        elif f"x{name}" in moves:
            for lean in (31, -31):
                canvas.stroke([(at[0] - 31, at[1] - lean), (at[0] + 31, at[1] + lean)], RED, 11)
            canvas.disc(at, 25, WOOD)
            canvas.text(at, name, 28, RED, bold=True)
        else:
            canvas.disc(at, 28, WOOD)
            canvas.text(at, name, 28, blend(WOOD, INK, 0.75))
    return canvas.png()
