"""A numbered checkerboard, with the last moves and the choices marked on it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageColor

from bot.views.pictures.canvas import (
    GOLD,
    INK,
    MUTED,
    PAPER,
    STAR,
    WHITE,
    Canvas,
    Point,
    as_png,
    blend,
)
from engine.games.checkers.bitboard import Board, mask

SQUARE, EDGE, STRIP = 104, 24, 64
LIGHT, DARK, FRAME = "#f0e4c8", "#4f7a5b", "#3b3226"
BLACK_MAN, WHITE_MAN = "#2b2724", "#fbf7ee"
CHOICE, EARLIER, TAKEN = "#7fd4ff", "#c9d6c6", "#b3261e"
LIT = blend(DARK, STAR, 0.45)
RADIUS = 33
SIDE = 8 * SQUARE + 2 * EDGE
CAPTION = STRIP - 8


class _Square(NamedTuple):
    """How a dark square looks."""

    number: int
    # The colour of the piece on it, if there is one.
    piece: str | None
    is_king: bool
    on_last_route: bool
    just_moved: bool
    # Whether a move on offer starts here, and whether one ends here.
    may_leave: bool
    may_arrive: bool


# A route's points, measured from the corner of one tile, and its colour.
_Trace: TypeAlias = tuple[tuple[Point, ...], str]


def draw_board(
    board: Board,
    routes: Sequence[Sequence[int]],
    black_below: bool,
    captions: tuple[str, str],
    offered: Sequence[Sequence[int]] = (),
) -> bytes:
    """`board` is Black's pieces, White's and the kings. The last route is the one to stress.

    `offered` holds the routes of the moves to choose from.
    """

    def place(square: int) -> tuple[int, int]:
        row, column = divmod((33 - square if black_below else square) - 1, 4)
        return 2 * column + 1 - row % 2, row

    last = routes[-1] if routes else ()
    dark = {place(number): _look_of(number, board, last, offered) for number in range(1, 33)}
    paths = [([*map(place, route)], GOLD if route is last else EARLIER) for route in routes]
    picture = _frame().copy()
    for caption, top in zip(captions, (0, picture.height - CAPTION), strict=True):
        picture.paste(_caption(caption), (0, top))
    for column, row in product(range(8), repeat=2):
        traces = tuple(
            (tuple(((x - column + 0.5) * SQUARE, (y - row + 0.5) * SQUARE) for x, y in path), ink)
            for path, ink in paths
            if _passes(path, column, row)
        )
        if (square := dark.get((column, row))) or traces:
            picture.paste(_tile(square, traces), (EDGE + column * SQUARE, STRIP + row * SQUARE))
    return as_png(picture)


def _look_of(
    number: int, board: Board, last: Sequence[int], offered: Sequence[Sequence[int]]
) -> _Square:
    black, white, king = (bool(mask(number) & each) for each in board)
    piece = BLACK_MAN if black else WHITE_MAN if white else None
    leaves, arrives = (any(route[end] == number for route in offered) for end in (0, -1))
    return _Square(number, piece, king, number in last, number in last[-1:], leaves, arrives)


def _passes(path: Sequence[tuple[int, int]], column: int, row: int) -> bool:
    """Whether a route comes near enough to a tile to leave a mark on it."""
    return any(
        min(x0, x1) <= column <= max(x0, x1) and min(y0, y1) <= row <= max(y0, y1)
        for (x0, y0), (x1, y1) in pairwise(path)
    )


def _indexed(canvas: Canvas) -> Image.Image:
    """Every part has the same palette, so a board is pasted together and packed as it is."""
    return canvas.image().quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """The board's colours, and those of the smooth edges between them."""
    on_squares = (DARK, LIT, INK, WHITE, GOLD, CHOICE, EARLIER, STAR)
    others = [(PAPER, MUTED), (PAPER, FRAME), (WHITE, TAKEN), (LIGHT, GOLD), (LIGHT, EARLIER)]
    for man in (BLACK_MAN, WHITE_MAN):
        others += [(man, blend(man, MUTED, 0.5)), (blend(man, INK, 0.45), DARK)]
    edges = (*combinations(on_squares, 2), *others)
    colours = dict.fromkeys(blend(*pair, step / 7) for pair in edges for step in range(8))
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for each in colours for level in ImageColor.getrgb(each)])
    return palette


@cache
def _frame() -> Image.Image:
    canvas = Canvas(SIDE, 8 * SQUARE + 2 * STRIP)
    canvas.box((EDGE - 8, STRIP - 8, SIDE - EDGE + 8, STRIP + 8 * SQUARE + 8), 12, FRAME)
    canvas.box((EDGE, STRIP, SIDE - EDGE, STRIP + 8 * SQUARE), 0, LIGHT)
    return _indexed(canvas)


@lru_cache(maxsize=64)
def _caption(text: str) -> Image.Image:
    canvas = Canvas(SIDE, CAPTION)
    canvas.text((SIDE / 2, CAPTION / 2), text, 28, MUTED, bold=True, fit=8 * SQUARE)
    return _indexed(canvas)


@lru_cache(maxsize=1024)
def _tile(square: _Square | None, traces: tuple[_Trace, ...]) -> Image.Image:
    """One of the 64, light if there is no `square`. Few change from one move to the next."""
    canvas, lit = Canvas(SQUARE, SQUARE), square and square.on_last_route
    fill = LIT if lit else DARK if square else LIGHT
    canvas.box((0, 0, SQUARE, SQUARE), 0, fill)
    for points, colour in traces:
        _route(canvas, points, colour)
    if square:
        at = (SQUARE / 2 + 5, SQUARE / 2 + 7)
        if square.may_leave:
            canvas.disc((at[0], at[1] + 1), RADIUS + 10, CHOICE)
        if square.may_arrive:
            canvas.disc(at, 14, CHOICE, INK, 2)
        if square.piece:
            _piece(canvas, at, square.piece, square.is_king, square.just_moved)
        number = str(square.number)
        canvas.box((0, 0, canvas.measure(number, 27, bold=True) + 5, 29), 6, fill)
        canvas.text((2, 0), number, 27, INK if lit else WHITE, bold=True, anchor="la")
    return _indexed(canvas)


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
                canvas.stroke([(x - 11, y - lean), (x + 11, y + lean)], TAKEN, 7)


def _piece(canvas: Canvas, at: Point, colour: str, is_king: bool, just_moved: bool) -> None:
    x, y = at
    canvas.disc((x, y + 4), RADIUS, blend(colour, INK, 0.45))
    canvas.disc(at, RADIUS, colour, GOLD if just_moved else INK, 6 if just_moved else 1.5)
    if is_king:
        corners = ((-19, 14), (-23, -12), (-10, -1), (0, -19), (10, -1), (23, -12), (19, 14))
        canvas.shape([(x + dx, y + dy) for dx, dy in corners], STAR, INK, 2)
    else:
        canvas.disc(at, RADIUS * 0.62, None, blend(colour, MUTED, 0.5), 2)
