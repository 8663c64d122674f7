"""Samuel's terms: 26 measures of a position, and 12 that connect two of them.

The definitions are second-hand. Where they leave something open, the comment says what we chose.
*Mover* is the side to move, which goes up the board; *waiter* is the side that has just moved.
"""

from functools import lru_cache
from operator import sub
from typing import NamedTuple

from engine.games.checkers.bitboard import ALL, CENTRE, Board, mask, passed

_ADVANCED, _BEHIND = mask(*range(9, 17)), mask(*range(17, 25))
_APEXES, _DOUBLE_CORNERS = mask(7, 26), mask(1, 5, 28, 32)
_BRIDGE, _OREO = mask(30, 32), mask(26, 30, 31)
_CRAMPER, _CRAMPERS_HELP, _CRAMPED = mask(20), mask(19, 24), mask(8, 11, 12, 16)
_DIAGONALS = mask(1, 6, 10, 15, 19, 24, 28, 5, 9, 14, 18, 23, 27, 32)
_NEXT_DIAGONALS = mask(2, 7, 11, 16, 20, 13, 17, 22, 26, 31)
_OUTER_DIAGONALS = mask(3, 8, 12, 21, 25, 30)
# The files through the mover's own squares 1 to 4.
_SYSTEM = mask(*(n for first in (1, 9, 17, 25) for n in range(first, first + 4)))


class Terms(NamedTuple):
    # Of the waiter's pieces.
    ADV: int
    BACK: int
    CENT: int
    CRAMP: int
    DIA: int
    DIAV: float
    DYKE: int
    EXPOS: int
    GAP: int
    GUARD: int
    HOLE: int
    KCENT: int
    NODE: int
    OREO: int
    POLE: int
    APEX: int
    # These count the pieces of the side to move.
    CNTR: int
    CORN: int
    DENY: int
    EXCH: int
    FORK: int
    MOB: int
    MOBIL: int
    RECAP: int
    THRET: int
    MOVE: int


WAITERS = Terms._fields.index("CNTR")
# Each pair gives four: both, the first without the second, the second without the first, neither.
_CONNECTIVES = {
    ("DENY", "MOB"): ("DEMO", "DEMMO", "DDEMO", "DDMM"),
    ("MOBIL", "DENY"): ("MODE1", "MODE2", "MODE3", "MODE4"),
    ("CENT", "MOBIL"): ("MOC1", "MOC2", "MOC3", "MOC4"),
}
NAMES = (*Terms._fields, *(name for names in _CONNECTIVES.values() for name in names))
_PAIRS = [(NAMES.index(one), NAMES.index(other)) for one, other in _CONNECTIVES]


def material(pieces: int, kings: int) -> int:
    """A man is 2, and a king 3."""
    return 2 * pieces.bit_count() + (pieces & kings).bit_count()


def openings(board: Board) -> tuple[int, int, int, int]:
    """Where the mover can step: at all, with a king, to be taken for nothing, and to trade.

    A square counts if any piece can reach it, and only the first capture each way is looked at.
    """
    mover, waiter, kings = board
    empty, own_kings, their_kings = ALL ^ (mover | waiter), mover & kings, waiter & kings
    up4, up5, down4, down5 = mover << 4, mover << 5, own_kings >> 4, own_kings >> 5
    steps = (up4 | up5 | down4 | down5) & empty
    guarded = up4 & empty >> 4 | up5 & empty >> 5 | down4 & empty << 4 | down5 & empty << 5
    # The taker lands on an empty square, or on the one that the piece has just left.
    by4, by5 = waiter >> 4 & (empty << 4 | up4), waiter >> 5 & (empty << 5 | up5)
    taken, for_nothing = by4 | by5, by4 & ~(guarded << 4) | by5 & ~(guarded << 5)
    if their_kings:
        by4, by5 = their_kings << 4 & (empty >> 4 | down4), their_kings << 5 & (empty >> 5 | down5)
        taken |= by4 | by5
        for_nothing |= by4 & ~(guarded >> 4) | by5 & ~(guarded >> 5)
    royal = (down4 | down5 | own_kings << 4 | own_kings << 5) & empty
    return steps, royal, steps & for_nothing, steps & taken & ~for_nothing


def _three_of(a: int, b: int, c: int, d: int) -> int:
    return a & b & (c | d) | c & d & (a | b)


_EDGE_UP4, _EDGE_UP5, _EDGE_DOWN4, _EDGE_DOWN5 = ~(ALL >> 4), ~(ALL >> 5), ~(ALL << 4), ~(ALL << 5)


def measure(board: Board) -> Terms:
    mover, waiter, kings = board
    empty, men, kingless = ALL ^ (mover | waiter), waiter & ~kings, not mover & kings
    # The squares whose neighbour, in each direction, is empty or is the waiter's.
    e4, e5, f4, f5 = empty >> 4, empty >> 5, empty << 4, empty << 5
    w4, w5, v4, v5 = waiter >> 4, waiter >> 5, waiter << 4, waiter << 5
    steps, royal, denied, trades = openings(board)
    up4, up5, down4, down5 = w4 & e4 >> 4, w5 & e5 >> 5, v4 & f4 << 4, v5 & f5 << 5
    gaps = w4 & (v4 | _EDGE_DOWN4) | v4 & _EDGE_UP4 | w5 & (v5 | _EDGE_DOWN5) | v5 & _EDGE_UP5
    own, theirs = material(mover, kings), material(waiter, kings)
    bridge, oreo = waiter & _BRIDGE == _BRIDGE, waiter & _OREO == _OREO
    cramps = waiter & _CRAMPER and waiter & _CRAMPERS_HELP and mover & _CRAMPED == _CRAMPED
    diagonal, near = (waiter & _DIAGONALS).bit_count(), (waiter & _NEXT_DIAGONALS).bit_count()
    mobility, denial, exchanges = steps.bit_count(), denied.bit_count(), trades.bit_count()
    return Terms(
        ADV=(men & _ADVANCED).bit_count() - (men & _BEHIND).bit_count(),
        BACK=int(kingless and bridge),
        CENT=(men & CENTRE).bit_count(),
        CRAMP=2 if cramps else 0,
        DIA=diagonal,
        DIAV=1.5 * diagonal + near + 0.5 * (waiter & _OUTER_DIAGONALS).bit_count(),
        DYKE=(waiter & w4 & v4).bit_count() + (waiter & w5 & v5).bit_count(),
        EXPOS=(waiter & (e4 & f4 | e5 & f5)).bit_count(),
        GAP=(empty & gaps).bit_count(),
        GUARD=int(kingless and (bridge or oreo)),
        HOLE=(empty & _three_of(w4, w5, v4, v5)).bit_count(),
        KCENT=(waiter & kings & CENTRE).bit_count(),
        # Beyond the edge is not empty, so a piece on the edge is never a node or a pole.
        NODE=(waiter & _three_of(e4, e5, f4, f5)).bit_count(),
        OREO=int(oreo and men == waiter),
        POLE=(men & e4 & e5 & f4 & f5).bit_count(),
        APEX=-1 if not kings and mover & _APEXES and not waiter & _APEXES else 0,
        CNTR=((mover | steps) & CENTRE).bit_count(),
        CORN=1 if own < theirs and own <= 6 and steps & _DOUBLE_CORNERS else 0,
        DENY=denial,
        EXCH=exchanges,
        FORK=(steps & up4 & up5 | royal & down4 & down5).bit_count(),
        MOB=mobility,
        MOBIL=mobility - denial,
        RECAP=exchanges,
        THRET=(steps & (up4 | up5) | royal & (down4 | down5)).bit_count(),
        # The 24 is for both sides together.
        MOVE=((mover | waiter) & _SYSTEM).bit_count() % 2 if own == theirs < 12 else 0,
    )


@lru_cache(maxsize=40_000)
def leads(board: Board) -> tuple[float, ...]:
    """How much more of each term the mover has than the waiter, in the order of NAMES.

    Measuring both sides makes a score mean the same at any depth. Only the mover can have MOVE.
    """
    now, swapped = measure(board), measure(passed(board))
    found = [
        *map(sub, swapped[:WAITERS], now[:WAITERS]),
        *map(sub, now[WAITERS:-1], swapped[WAITERS:-1]),
        now.MOVE,
    ]
    for one, other in _PAIRS:
        found += _CONNECTED[(found[one] > 0) - (found[one] < 0)][
            (found[other] > 0) - (found[other] < 0)
        ]
    return tuple(found)


def _connected(one: int, other: int) -> list[int]:
    """A side has a term, for this purpose, if it has more of it than the other side."""
    own, theirs = (2 * (side * one <= 0) + (side * other <= 0) for side in (1, -1))
    return [(n == own) - (n == theirs) for n in range(4)]


_CONNECTED = [[_connected(one, other) for other in (0, 1, -1)] for one in (0, 1, -1)]
