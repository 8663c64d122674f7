"""What a social bot notices about a move.

In a secret game that is only who is at the table. On a board it is what the move leaves, which
holds a little look-ahead of our own making: the bot learns what each effect is worth.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from engine.evidence import Effect
from engine.game import THREE_SEATS, Game, Move, Position, Seat
from engine.games.geometry import EMPTY, MARKS, Geometry, members, with_mark
from engine.games.lines import LineGame
from engine.games.social.boards import FirstLine, Grid, GridGame, has_line, longest_line
from engine.games.social.choices import HELP, SecretGame, Shopping
from engine.learners.teachable.senses import notice
from engine.social.company import PlayerType

# How a player sees the others at its table, in no order of seats. Empty among strangers.
Types: TypeAlias = tuple[PlayerType, ...]
# Whom a move helps, and whom it hurts.
Touched: TypeAlias = tuple[tuple[Seat, ...], tuple[Seat, ...]]
STRANGERS = "strangers"


class Place(StrEnum):
    CORNER = "corner"
    EDGE = "edge"
    MIDDLE = "middle"


class Sight(NamedTuple):
    """How one move looks."""

    # What its memory files the move under.
    key: str
    # What its habits go by. On a board: the effect, and the place.
    flags: tuple[str, ...]


def types_of(seen: Iterable[PlayerType]) -> Types:
    return tuple(sorted(seen))


def among(types: Types, move: Move) -> Sight:
    present = types or (STRANGERS,)
    flags = tuple(f"{each}: {move}" for each in dict.fromkeys(present))
    return Sight(f"{' '.join(present)}: {move}", flags)


class Senses(ABC):
    @abstractmethod
    def sights(self, position: Position, types: Types) -> Mapping[Move, Sight]:
        """Each legal move of the player whose turn it is."""

    def touched(self, position: Position, move: Move) -> Touched:
        """The seats that the move helps and hurts, as far as can be seen when it is made."""
        return (), ()


class _Secret(Senses):
    def __init__(self, game: SecretGame) -> None:
        self._game, self._known = game, dict[Types, Mapping[Move, Sight]]()

    def sights(self, position: Position, types: Types) -> Mapping[Move, Sight]:
        if types not in self._known:
            self._known[types] = {move: among(types, move) for move in self._game.options}
        return self._known[types]

    def touched(self, position: Position, move: Move) -> Touched:
        game = self._game
        others = tuple(each for each in game.seats if each != game.turn(position))
        gives = int(move) * 2 < game.budget if isinstance(game, Shopping) else move == HELP
        return (others, ()) if gives else ((), others)


class _Board(Senses):
    """Senses whose memory's key is the board that a move leaves. Mirror images are pooled."""

    def __init__(self, shape: Geometry) -> None:
        self._shape, self._known = shape, lru_cache(maxsize=1024)(self._look)
        self._places = [_place(shape, cell) for cell in range(shape.size)]
        # By cell: where it is in each mirror image.
        self._images = [[each.index(at) for each in shape.symmetries] for at in range(shape.size)]

    def sights(self, position: Position, types: Types) -> Mapping[Move, Sight]:
        return self._known(position.cells, position.turn)

    @abstractmethod
    def _marks(self, seat: Seat) -> Mapping[str, str]:
        """Each mark that it may make, by how the move begins."""

    @abstractmethod
    def _judge(self, cells: str, seat: Seat) -> Callable[[int, str], str]:
        """Gives the effect of a move here, from its cell and the board that it leaves."""

    def _look(self, cells: str, seat: Seat) -> Mapping[Move, Sight]:
        twins, marks = self._shape.twins(cells), self._marks(seat).items()
        judge, sights = self._judge(cells, seat), {}
        for square, cell in self._shape.cells.items():
            if cells[cell] == EMPTY:
                images = zip(twins, self._images[cell], strict=True)
                gapped = [f"{twin[:at]}?{twin[at + 1 :]}" for twin, at in images]
                for prefix, mark in marks:
                    after = min([each.replace("?", mark) for each in gapped])
                    sights[prefix + square] = Sight(after, (judge(cell, after), self._places[cell]))
        return sights


class _TwoSeats(_Board):
    """The teachable bot's patterns, so that a community can play tic-tac-toe too."""

    def _marks(self, seat: Seat) -> Mapping[str, str]:
        return {"": MARKS[seat]}

    def _judge(self, cells: str, seat: Seat) -> Callable[[int, str], str]:
        return lambda cell, after: notice(self._shape, after, seat)[0]


class _FirstLine(_Board):
    def __init__(self, game: FirstLine) -> None:
        super().__init__(game.geometry)
        self._line_wins, self._every_mark = game.line_wins, "".join(sorted(set(game.marks)))
        self._effect = lru_cache(maxsize=16_384)(self._effect_of)
        lines = map(members, game.geometry.lines)
        self._pairs = [each for a, b, c in lines for each in ((a, b, c), (a, c, b), (b, c, a))]

    def touched(self, position: Grid, move: Move) -> Touched:
        following, last = THREE_SEATS[position.turn - 2], THREE_SEATS[position.turn - 1]
        effect, others = self.sights(position, ())[move].flags[0], (following, last)
        if effect == Effect.LINE:
            return ((), tuple(sorted(others))) if self._line_wins else (tuple(sorted(others)), ())
        to_following, to_last = ((following,), (last,)), ((last,), (following,))
        if not self._line_wins:
            return to_last if effect == Effect.ONLY_LINES else ((), ())
        if effect == Effect.QUIET:
            return (), ()
        return to_last if effect == Effect.ONLY_GIFTS else to_following

    def _marks(self, seat: Seat) -> Mapping[str, str]:
        return {mark if len(self._every_mark) > 1 else "": mark for mark in self._every_mark}

    def _judge(self, cells: str, seat: Seat) -> Callable[[int, str], str]:
        return lambda cell, after: self._effect(after)

    def _effect_of(self, cells: str) -> Effect:
        if has_line(self._shape, cells):
            return Effect.LINE
        free = [at for at, each in enumerate(cells) if each == EMPTY]
        if lines := self._completions(cells):
            is_forced = len(lines) == len(free) * len(self._every_mark)
            return Effect.ONLY_LINES if is_forced else Effect.GIFT
        replies = (with_mark(cells, at, mark) for at in free for mark in self._every_mark)
        return Effect.ONLY_GIFTS if free and all(map(self._completions, replies)) else Effect.QUIET

    def _completions(self, cells: str) -> set[tuple[int, str]]:
        """Each cell and mark that would complete a line."""
        pairs = self._pairs
        return {
            (gap, cells[a]) for a, b, gap in pairs if cells[gap] == EMPTY != cells[a] == cells[b]
        }


class _LongestLine(_Board):
    def __init__(self, game: GridGame) -> None:
        super().__init__(game.geometry)
        self._game, self._lengthening = game, cache(self._lengthening_of)
        self._only = [
            str.maketrans({m: "x" if m == own else EMPTY for m in game.marks}) for own in game.marks
        ]

    def touched(self, position: Grid, move: Move) -> Touched:
        cell, wanted = self._shape.cells[move], self._wanted(position.cells)
        return (), tuple(s for s in THREE_SEATS if s != position.turn and cell in wanted[s])

    def _marks(self, seat: Seat) -> Mapping[str, str]:
        return {"": self._game.marks[seat]}

    def _judge(self, cells: str, seat: Seat) -> Callable[[int, str], str]:
        wanted, own = self._wanted(cells), cells.translate(self._only[seat])
        free = {at for at, each in enumerate(cells) if each == EMPTY}

        def effect(cell: int, after: str) -> Effect:
            blocks = cell in wanted[seat - 1] or cell in wanted[seat - 2]
            if length := wanted[seat].get(cell):
                three = Effect.THREE_AND_BLOCK if blocks else Effect.THREE
                return Effect.FOUR if length > self._shape.length else three
            if blocks:
                return Effect.BLOCK
            ways = len(free.intersection(self._lengthening(with_mark(own, cell, "x"))))
            return Effect.TWO_WAYS if ways > 1 else Effect.ONE_WAY if ways else Effect.QUIET

        return effect

    def _wanted(self, cells: str) -> Sequence[Mapping[int, int]]:
        return [self._lengthening(cells.translate(only)) for only in self._only]

    def _lengthening_of(self, own: str) -> Mapping[int, int]:
        """The three or four that a mark in each cell would make, if that beats its longest."""
        shape = self._shape
        least = max(longest_line(shape, own, "x") + 1, shape.length)
        lengths = {
            at: longest_line(shape, with_mark(own, at, "x"), "x") for at in range(shape.size)
        }
        return {at: length for at, length in lengths.items() if length >= least}


@cache
def senses_for(game: Game[Position]) -> Senses:
    if isinstance(game, SecretGame):
        return _Secret(game)
    if isinstance(game, GridGame):
        return _FirstLine(game) if isinstance(game, FirstLine) else _LongestLine(game)
    assert isinstance(game, LineGame)
    return _TwoSeats(game.geometry)


def _place(shape: Geometry, cell: int) -> Place:
    y, x = divmod(cell, shape.width)
    sides = (x in (0, shape.width - 1)) + (y in (0, shape.height - 1))
    return (Place.MIDDLE, Place.EDGE, Place.CORNER)[sides]
