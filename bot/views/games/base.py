"""What a game must say and draw to join the play flow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from bot.chat.board import Layout, Trace
from bot.chat.screen import Button, Rows
from bot.chat.text import Part, Text, lines
from bot.views.games.solutions import Worked
from bot.views.pictures.sheet import Sheet
from bot.views.words import either, sentence
from engine.game import Ending, Move, Position, Seat, SmallGame
from engine.learners.matchbox import Cup
from engine.match import UNSEEN, Match

# Makes the button for a move, given the move and its label.
Keypad: TypeAlias = Callable[[Move, str], Button]
# The squares that a move visits, by name. A move that only marks or takes a square has just one.
Route: TypeAlias = tuple[str, ...]


class Piece(NamedTuple):
    # A symbol that differs from the game's others in more than its hue.
    mark: str
    spoken: str
    # The number of its owner's seat.
    side: int | None = None


class Square(NamedTuple):
    row: int
    column: int
    # Empty for a gap in the board, whose key shows `filler`.
    name: str
    piece: Piece | None = None
    filler: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    position: Position
    # Whose side is nearest.
    seat: Seat
    # The latest moves by both sides, each with the position that it was made in.
    steps: Sequence[tuple[Position, Move]]
    # The moves on offer, and those of them that a first tap has picked out.
    choices: Mapping[Move, Route] = field(default_factory=dict)
    picked: Sequence[Move] = ()

    @property
    def selected(self) -> str | None:
        """The square of the piece that has been picked up, or the one that is to be marked."""
        if not self.picked:
            return None
        route, last = self.choices[self.picked[0]], self.choices[self.picked[-1]]
        return route[0] if len(route) > 1 or (len(self.picked) > 1 and route == last) else None


class GameView(ABC):
    title: str
    # One line for the menu.
    pitch: str
    rules: str
    # The person's seat unless they ask for the other.
    usual_seat = Seat.FIRST
    # Whether a game may start from a typed position.
    takes_position = False
    pictured = False
    # Whether `draw_board` stands in for the squares on a keyboard that is too small for them.
    pictured_if_cramped = False
    layout = Layout.SQUARES
    # The squares that lines join, in a layout of points.
    links: Sequence[tuple[str, str]] = ()
    # Whether its keypad has a button for every square, taken or not.
    squares_are_keys = False
    # Said in place of the written board, where the squares can be tapped.
    how_to_tap: str | None = None
    # Whether a square has several moves, so that a tap on it asks which. It is then their group.
    square_comes_first = False
    # Whether everyone makes one secret choice, so that seats don't matter and the end tells all.
    is_one_choice = False
    # Moves whose buttons should not catch the eye.
    seldom_played: Sequence[Move] = ()
    # Who takes a seat that is left over.
    usual_player = "random"
    why_no_hints: str | None = None

    @abstractmethod
    def board(self, position: Position, last_move: Move | None) -> Text: ...

    @abstractmethod
    def prompt(self, position: Position) -> str:
        """Asks the player to move for their move."""

    @abstractmethod
    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        """Why the game ended, as a clause in the past tense."""

    def second_prompt(self, square: str) -> str:
        """Asks for the rest of a move, once its square is selected."""
        return f"Choose where your piece on {square} goes."

    def summing_up(self, match: Match, called: Sequence[str]) -> str:
        """Why it ended, as a sentence, where each seat has a result of its own."""
        assert match.outcome
        return f"{sentence(self.ending(match.outcome.reason, '', ''))}."

    def showing_of(self, match: Match, seat: Seat) -> str | None:
        """What a seat did to get that result, as in "bid 4"."""
        return None

    def mark_of(self, seat: Seat) -> str | None:
        """A seat's mark in a game for three, if each has their own."""
        return None

    def mark_chosen(self, move: Move) -> str:
        """The mark that a move makes, in a game where the move says which."""
        return ""

    def rolled(self, move: Move) -> str:
        """Chance's move, as a sentence."""
        return "The die was rolled in secret." if move == UNSEEN else f"The die rolled {move}."

    def label(self, move: Move) -> str:
        return move

    def did(self, move: Move) -> str:
        return f"played {move}"

    def told(self, move: Move, after: Position, who: str) -> str:
        """A move as a sentence, without its full stop."""
        return f"{who} made a hidden move" if move == UNSEEN else f"{who} {self.did(move)}"

    def allowed(self, moves: Sequence[Move]) -> str:
        return f"You can play {either(moves)}."

    @abstractmethod
    def keypad(self, position: Position, button: Keypad) -> Rows:
        """Lays out a button for each legal move."""

    def group_of(self, move: Move) -> str | None:
        """Where moves take two taps, the label of the first. None for a move that takes one."""
        return None

    def status(self, position: Position) -> str:
        """What a front end that draws the squares has to say beside them."""
        return ""

    def squares(self, scene: Scene) -> Sequence[Square]:
        """The board in reading order, to be tapped on. With none, it is only written or drawn."""
        return ()

    def route(self, position: Position, move: Move) -> Route:
        """A move's route, which is empty if it is hidden or is not made on the board."""
        return ()

    def traces(self, before: Position, move: Move) -> Mapping[str, Trace]:
        """What a move that has a route did, by square."""
        route = self.route(before, move)
        return {route[0]: Trace.LEFT, route[-1]: Trace.ARRIVED}

    def draw_board(self, scene: Scene) -> bytes:
        """A PNG, if its board is `pictured`. Runs in a worker."""
        raise NotImplementedError

    def spelled_out(self, position: Position) -> Part:
        """What /why adds about the position."""
        return None

    def unsolved(self) -> Text:
        """What /solve says if it can't work backward. Runs in a worker."""
        return lines(
            "It has far too many positions for me to solve, so there is no perfect player and no "
            "exact win chance here. That is why its machine has to generalise."
        )

    def size_of(self, start: Position) -> int | None:
        """The size that gives this start, in a game that has several."""
        return None


@dataclass(frozen=True, slots=True)
class Shelf:
    """The cups that share a picture."""

    title: str
    cups: Sequence[Cup]
    # Shelves with one title are its pages.
    page: int = 1
    pages: int = 1

    @property
    def heading(self) -> str:
        return f"{self.title}, page {self.page} of {self.pages}" if self.pages > 1 else self.title


def in_pages(title: str, cups: Sequence[Cup], size: int) -> list[Shelf]:
    starts = range(0, len(cups), size)
    return [Shelf(title, cups[at : at + size], n, len(starts)) for n, at in enumerate(starts, 1)]


class MatchboxGameView(GameView):
    """A game small enough for matchboxes also names, sorts and draws its cups."""

    # What one cup is called, and several.
    cup_words = ("cup", "cups")
    # How a position can differ from the one on its cup.
    twin = "a mirror image"
    twin_shapes = "mirror images"
    # How many cups fit a picture when each is beside its earlier self.
    rows_pictured = 3
    # How many cups can be read in one picture on a phone.
    cups_pictured = 4

    @property
    @abstractmethod
    def variations(self) -> Mapping[str, SmallGame[Position]]:
        """The game, then any other versions worth solving, by their buttons' labels."""

    @abstractmethod
    def worked_solution(self, game: Any) -> Worked:
        """The worked solution of `game`, which is one of the variations."""

    @abstractmethod
    def cup_name(self, key: str) -> str: ...

    @abstractmethod
    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        """The cups in groups. `used` holds the keys of the cups used last."""

    @abstractmethod
    def draw(self, sheet: Sheet) -> bytes:
        """A PNG. Runs in a worker, and imports its drawing code only there."""

    def cup_in_play(self, key: str) -> str:
        """What a cup is called when a move is drawn from it, or a game has changed it."""
        return self.cup_name(key)

    def cup_heading(self, key: str) -> str:
        """Enough to tell which position a cup is for, without the picture."""
        return self.cup_name(key)

    def bead_name(self, move: Move) -> str:
        return move
