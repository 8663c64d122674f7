"""English draughts on bitboards.

Square n is bit (n - 1) + (n - 1) // 8. That leaves bits 8, 17 and 26 unused, and makes every step a
shift by 4 or 5. A board is always turned so that the side to move starts from squares 1 to 12.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

# The pieces of the side to move, those of the other side, and the kings of both.
Board: TypeAlias = tuple[int, int, int]
# The bits that a piece visits.
Path: TypeAlias = tuple[int, ...]


def mask(*squares: int) -> int:
    return sum(1 << n - 1 + (n - 1) // 8 for n in squares)


SQUARES = {mask(n): n for n in range(1, 33)}
ALL, FAR_ROW, HOME_ROW = sum(SQUARES), mask(29, 30, 31, 32), mask(1, 2, 3, 4)
CENTRE = mask(10, 11, 14, 15, 18, 19, 22, 23)
START: Board = (mask(*range(1, 13)), mask(*range(21, 33)), 0)
_TURNED = {bit: mask(33 - n) for bit, n in SQUARES.items()}
_REVERSED = [int(f"{n:012b}"[::-1], 2) for n in range(1 << 12)]


def turned(bits: int) -> int:
    """The same squares, seen from the other side."""
    return (
        _REVERSED[bits & 4095] << 23
        | _REVERSED[bits >> 12 & 4095] << 11
        | _REVERSED[bits >> 24] >> 1
    )


def passed(board: Board) -> Board:
    """The same position with the other side to move."""
    mover, waiter, kings = board
    return turned(waiter), turned(mover), kings and turned(kings)


def squares(bits: int) -> list[int]:
    return [n for bit, n in SQUARES.items() if bits & bit]


def jumpers(board: Board) -> int:
    mover, waiter, kings = board
    empty = ALL ^ (mover | waiter)
    found = mover & (waiter >> 4 & empty >> 8 | waiter >> 5 & empty >> 10)
    if kings := kings & mover:
        found |= kings & (waiter << 4 & empty << 8 | waiter << 5 & empty << 10)
    return found


def can_move(board: Board) -> bool:
    mover, waiter, kings = board
    empty = ALL ^ (mover | waiter)
    steps = mover & (empty >> 4 | empty >> 5) or mover & kings & (empty << 4 | empty << 5)
    return bool(steps or jumpers(board))


def successors(board: Board) -> list[Board]:
    """The board after each legal move. This is the search's hot loop, written for speed."""
    mover, waiter, kings = board
    empty, own_kings = ALL ^ (mover | waiter), mover & kings
    may_jump = own_kings or mover & (waiter >> 4 & empty >> 8 | waiter >> 5 & empty >> 10)
    if may_jump and (starts := jumpers(board)):
        return [after for _, after in _jumps(board, starts)]
    # The board is turned once, and the moves are made on that.
    next_mover, next_waiter, next_kings = turned(waiter), turned(mover), kings and turned(kings)
    men = mover ^ own_kings
    steps = _steps(men & empty >> 4, 4) + _steps(men & empty >> 5, 5)
    found = [(next_mover, next_waiter ^ move, next_kings | crown) for move, crown in steps]
    if own_kings:
        for step, room in ((4, empty >> 4), (5, empty >> 5), (-4, empty << 4), (-5, empty << 5)):
            for move, _ in _steps(own_kings & room, step):
                found.append((next_mover, next_waiter ^ move, next_kings ^ move))
    return found


@lru_cache(maxsize=1 << 14)
def _steps(origins: int, step: int) -> tuple[tuple[int, int], ...]:
    """Each move's two squares on the turned board, and the square if a man is crowned there."""
    starts = (turned_bit for bit, turned_bit in _TURNED.items() if bit & origins)
    ends = ((start, start >> step if step > 0 else start << -step) for start in starts)
    return tuple((start | end, end & HOME_ROW) for start, end in ends)


def paths(board: Board) -> list[tuple[Path, Board]]:
    """Each legal move, and where it leads."""
    if starts := jumpers(board):
        return list(_jumps(board, starts))
    moved = ((turned(after[1]), after) for after in successors(board))
    return [((board[0] & ~now, now & ~board[0]), after) for now, after in moved]


def perft(board: Board, depth: int) -> int:
    if depth == 2:
        return sum(map(len, map(successors, successors(board))))
    return sum([perft(after, depth - 1) for after in successors(board)]) if depth else 1


def _jumps(board: Board, starts: int) -> list[tuple[Path, Board]]:
    mover, waiter, kings = board
    found = []
    while starts:
        starts ^= (origin := starts & -starts)
        # A king may come round to its own square again, so that counts as empty.
        empty, is_king = ALL ^ (mover | waiter) | origin, bool(origin & kings)
        for path, left in _onward((origin,), waiter, empty, is_king):
            crown = path[-1] if is_king else path[-1] & FAR_ROW
            crowns = kings & (left | mover ^ origin) | crown
            found.append((path, passed((mover ^ origin | path[-1], left, crowns))))
    return found


def _onward(path: Path, prey: int, empty: int, is_king: bool) -> Iterator[tuple[Path, int]]:
    """A man has no forward jump from the far row, so crowning ends its move."""
    at, ended = path[-1], True
    hops = [(at << 4, at << 8), (at << 5, at << 10)]
    for over, onto in [*hops, (at >> 4, at >> 8), (at >> 5, at >> 10)] if is_king else hops:
        if over & prey and onto & empty:
            ended = False
            yield from _onward((*path, onto), prey ^ over, empty, is_king)
    if ended:
        yield path, prey
