"""Whole turns of Churr-Purr, removal included, and what the learner notices about a position."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.game import Move
from engine.games import morris
from engine.games.churrpurr import BEATEN, PASS, State
from engine.games.geometry import members
from engine.games.morris import FULL, LINES, NAMES, NEIGHBOURS, closes, removable

FEATURES = (
    *("men", "lines", "twos", "mobility"),
    *("own_threat", "own_threats", "their_threat", "their_threats"),
)


class Sides(NamedTuple):
    """A position at the start of a turn, from the side to move."""

    own: int
    other: int
    own_hand: int
    other_hand: int

    @classmethod
    def of(cls, state: State) -> "Sides":
        turn = state.turn
        return cls(
            state.men[turn], state.men[turn.other], state.in_hand[turn], state.in_hand[turn.other]
        )

    @property
    def is_lost(self) -> bool:
        return self.own.bit_count() + self.own_hand <= BEATEN

    @property
    def to_take(self) -> int:
        """How many removals would win."""
        return self.other.bit_count() + self.other_hand - BEATEN


# The moves of a turn, and the position that the other side then has.
Turn = tuple[tuple[Move, ...], Sides]


def removals(sides: Sides, first: tuple[Move, ...] = ()) -> list[Turn]:
    own, other, own_hand, other_hand = sides
    return [
        ((*first, f"x{NAMES[point]}"), Sides(other ^ 1 << point, own, other_hand, own_hand))
        for point in members(removable(other))
    ]


def turns(sides: Sides) -> Iterator[Turn]:
    own, other, own_hand, other_hand = sides
    empty, hand = FULL ^ (own | other), max(own_hand - 1, 0)
    if own_hand:
        steps = [(NAMES[to], own | 1 << to, to) for to in members(empty)]
    else:
        steps = [
            (f"{NAMES[at]}-{NAMES[to]}", own ^ (1 << at | 1 << to), to)
            for at in members(own)
            for to in members(NEIGHBOURS[at] & empty)
        ]
    for move, men, to in steps:
        taking = closes(men, to) and removals(Sides(men, other, hand, other_hand), (move,))
        yield from taking or [((move,), Sides(other, men, other_hand, hand))]
    if not steps:
        yield (PASS,), Sides(other, own, other_hand, own_hand)


def forced_win(sides: Sides, within: int, options: list[Turn] | None = None) -> Turn | None:
    """A turn that wins within that many of its own turns, whatever the other side does."""
    if sides.to_take > within:
        return None
    options = list(turns(sides)) if options is None else options
    if at_once := next((turn for turn in options if turn[1].is_lost), None):
        return at_once
    for turn in options if within > 1 else ():
        if all(not after.is_lost and forced_win(after, within - 1) for _, after in turns(turn[1])):
            return turn
    return None


@lru_cache(maxsize=1 << 15)
def _shape(men: int) -> tuple[int, list[tuple[int, bool]], list[int]]:
    """The men's lines; each line's one gap, and whether a man can slide in; their neighbours."""
    gaps = [(line & ~men, line) for line in LINES if (line & men).bit_count() == 2]
    twos = [(gap, bool(NEIGHBOURS[gap.bit_length() - 1] & men & ~line)) for gap, line in gaps]
    return sum(men & line == line for line in LINES), twos, [NEIGHBOURS[p] for p in members(men)]


def _side(men: int, hand: int, empty: int) -> tuple[int, int, int, int, int]:
    lines, twos, neighbours = _shape(men)
    open_twos = [(gap, in_reach) for gap, in_reach in twos if gap & empty]
    threats = len({gap for gap, in_reach in open_twos if hand or in_reach})
    mobility = sum([(each & empty).bit_count() for each in neighbours])
    return men.bit_count() + hand, lines, len(open_twos), mobility, threats


def features(sides: Sides) -> tuple[float, ...]:
    """The values of FEATURES, which are the same for all 16 symmetric positions."""
    own, other, own_hand, other_hand = sides
    empty = FULL ^ (own | other)
    a, b = _side(own, own_hand, empty), _side(other, other_hand, empty)
    leads = ((a[0] - b[0]) / 2, (a[1] - b[1]) / 2, (a[2] - b[2]) / 2, (a[3] - b[3]) / 8)
    return *leads, a[4] > 0, a[4] > 1, b[4] > 0, b[4] > 1


@cache
def _images() -> list[list[list[int]]]:
    """The image of each set of a ring's points, by symmetry and by ring."""
    return [
        [[sum(1 << to[ring + p] for p in members(n)) for n in range(256)] for ring in (0, 8, 16)]
        for to in morris.symmetries()
    ]


def folded(sides: Sides) -> int:
    """One number for all 16 symmetric forms of a sliding position."""
    own, other = sides.own, sides.other
    return min(
        (a[own & 255] | b[own >> 8 & 255] | c[own >> 16]) << 24
        | a[other & 255]
        | b[other >> 8 & 255]
        | c[other >> 16]
        for a, b, c in _images()
    )
