"""The strategies of the games that end with the first line.

A gift is a move that lets the next player complete one.
"""

from collections.abc import Iterator
from functools import partial

from engine.game import Move, Seat
from engine.games.geometry import members
from engine.games.social.boards import FirstLine, Wild
from engine.players.cooperative.strategy import Custom, Sight, completing, squares

_squares = partial(squares, FirstLine.geometry)
CENTRE, CORNERS, EDGES = _squares("b2"), _squares("a1 a3 c1 c3"), _squares("a2 b1 b3 c2")
ANYWHERE = CENTRE | CORNERS | EDGES
BLOCKS = [_squares(each) for each in ("a1 a2 b1 b2", "a2 a3 b2 b3", "b1 b2 c1 c2", "b2 b3 c2 c3")]
KNIGHTS_MOVES = {
    _squares("a1"): _squares("b3 c2"),
    _squares("a3"): _squares("b1 c2"),
    _squares("c1"): _squares("a2 b3"),
    _squares("c3"): _squares("a2 b1"),
}


def notakto(sight: Sight) -> Iterator[list[Move]]:
    """The rules by which the third player loses."""
    taken = sight.held["x"]
    safe = ~completing(sight.shape, taken)
    if sight.defector == Seat.FIRST:
        yield sight.on(safe & EDGES)
    if sight.move_number == 4 and sight.defector == sight.next:
        yield sight.on(safe & _around(taken, [*BLOCKS, CORNERS]))
    if sight.move_number == 3:
        yield sight.on(safe & _around(taken, BLOCKS))
    yield sight.on(KNIGHTS_MOVES.get(taken, 0))
    if sight.move_number == 1:
        yield sight.on(CENTRE | CORNERS)
    yield sight.on(safe & CORNERS)
    yield sight.on(safe)
    yield sight.on(ANYWHERE)


def misere(sight: Sight) -> Iterator[list[Move]]:
    """The rules by which the second player wins."""
    yield _wins(sight)
    if sight.defector == sight.previous:
        yield _moves(sight, gifts=True)
    if sight.move_number == 1:
        yield sight.on(CENTRE if sight.defector == sight.next else ~CENTRE)
    yield _moves(sight, gifts=False)
    yield _moves(sight, gifts=True)


def wild(sight: Sight) -> Iterator[list[Move]]:
    """The rules by which the game is drawn."""
    yield _wins(sight)
    if sight.free & CORNERS == CORNERS and sight.me != Seat.SECOND:
        yield Custom(_moves(sight, gifts=False, among=CORNERS))
    yield _moves(sight, gifts=False)
    yield _moves(sight, gifts=True)


def ranked_wild(sight: Sight) -> Iterator[list[Move]]:
    """The rules by which whoever is marked loses."""
    yield _wins(sight)
    if sight.defector == sight.previous:
        yield _moves(sight, gifts=True)
    yield _moves(sight, gifts=False)
    yield _moves(sight, gifts=True)


def _around(taken: int, shapes: list[int]) -> int:
    """The cells of every shape that holds all the marks."""
    return sum({1 << cell for shape in shapes if not taken & ~shape for cell in members(shape)})


def _with(sight: Sight, mark: str, cells: int) -> list[Move]:
    prefix = mark if isinstance(sight.game, Wild) else ""
    return [prefix + square for square in sight.on(cells)]


def _wins(sight: Sight) -> list[Move]:
    return [
        move
        for mark, own in sight.held.items()
        for move in _with(sight, mark, completing(sight.shape, own))
    ]


def _moves(sight: Sight, *, gifts: bool, among: int = ANYWHERE) -> list[Move]:
    """The gifts, or all the other moves. Only for a player who can't win at once."""

    def is_gift(own: int, cell: int) -> bool:
        return bool(completing(sight.shape, own | 1 << cell) & sight.free)

    moves = []
    for mark, own in sight.held.items():
        cells = (cell for cell in members(among & sight.free) if is_gift(own, cell) == gifts)
        moves += _with(sight, mark, sum(1 << cell for cell in cells))
    return moves
