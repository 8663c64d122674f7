"""A numbered checkerboard, with the last moves marked on it."""

from collections.abc import Sequence
from itertools import pairwise

from bot.views.pictures.canvas import GOLD, INK, MUTED, STAR, WHITE, Canvas, Point, blend
from engine.games.checkers.bitboard import Board, mask

SQUARE, EDGE, STRIP = 104, 24, 64
LIGHT, DARK, FRAME = "#f0e4c8", "#4f7a5b", "#3b3226"
BLACK_MAN, WHITE_MAN = "#2b2724", "#fbf7ee"
RADIUS = 35


def draw_board(
    board: Board, routes: Sequence[Sequence[int]], black_below: bool, captions: tuple[str, str]
) -> bytes:
    """`board` is Black's pieces, White's and the kings. The last route is the one to stress."""
    side = 8 * SQUARE + 2 * EDGE
    canvas = Canvas(side, side + 2 * STRIP - 2 * EDGE)

    def centre(square: int) -> Point:
        row, column = divmod((33 - square if black_below else square) - 1, 4)
        return EDGE + (2 * column + 1.5 - row % 2) * SQUARE, STRIP + (row + 0.5) * SQUARE

    canvas.box((EDGE - 8, STRIP - 8, side - EDGE + 8, STRIP + 8 * SQUARE + 8), 12, FRAME)
    canvas.box((EDGE, STRIP, side - EDGE, STRIP + 8 * SQUARE), 0, LIGHT)
    for caption, y in zip(captions, (STRIP / 2 - 4, canvas.height - STRIP / 2 + 4), strict=True):
        canvas.text((side / 2, y), caption, 28, MUTED, bold=True, fit=side - 2 * EDGE)
    last, half = routes[-1] if routes else (), SQUARE / 2
    for square in range(1, 33):
        x, y = centre(square)
        fill = blend(DARK, STAR, 0.45) if square in last else DARK
        canvas.box((x - half, y - half, x + half, y + half), 0, fill)
    for route in routes:
        _route(canvas, [centre(square) for square in route], GOLD if route is last else "#c9d6c6")
    for square in range(1, 33):
        (x, y), bit = centre(square), mask(square)
        if bit & (board[0] | board[1]):
            colour = BLACK_MAN if bit & board[0] else WHITE_MAN
            _piece(canvas, (x + 5, y + 7), colour, bool(bit & board[2]), last[-1:] == (square,))
        ink = INK if square in last else WHITE
        canvas.text((x - half + 4, y - half + 2), str(square), 23, ink, bold=True, anchor="la")
    return canvas.png()


def _route(canvas: Canvas, points: Sequence[Point], colour: str) -> None:
    """A line from a ring where the piece stood, with a cross on each piece that it took."""
    points = [(x + 5, y + 7) for x, y in points]
    canvas.stroke(points, colour, 9)
    canvas.disc(points[0], 15, colour, INK, 2)
    for (x0, y0), (x1, y1) in pairwise(points):
        if abs(x1 - x0) > 1.5 * SQUARE:
            x, y = (x0 + x1) / 2, (y0 + y1) / 2
            canvas.disc((x, y), 24, WHITE, INK, 2)
            for lean in (11, -11):
                canvas.stroke([(x - 11, y - lean), (x + 11, y + lean)], "#b3261e", 7)


def _piece(canvas: Canvas, at: Point, colour: str, is_king: bool, just_moved: bool) -> None:
    x, y = at
    canvas.disc((x, y + 4), RADIUS, blend(colour, INK, 0.45))
    canvas.disc(at, RADIUS, colour, GOLD if just_moved else INK, 6 if just_moved else 1.5)
    if is_king:
        corners = ((-19, 14), (-23, -12), (-10, -1), (0, -19), (10, -1), (23, -12), (19, 14))
        canvas.shape([(x + dx, y + dy) for dx, dy in corners], STAR, INK, 2)
    else:
        canvas.disc(at, RADIUS * 0.62, None, blend(colour, MUTED, 0.5), 2)
