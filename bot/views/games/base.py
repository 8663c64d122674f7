"""What a game must say and draw to join the play flow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from bot.chat.board import Layout, Trace
from bot.chat.screen import Button, Rows
from bot.chat.text import Part, Text, fill
from bot.i18n import Lazy, Noun, Words, _, either, lazy, ngettext
from bot.views.games import endings
from bot.views.games.endings import Reason
from bot.views.games.solutions import Worked
from bot.views.participants import Participant, Saying
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move, Position, Result, Seat, SmallGame
from engine.games.typed import tidy
from engine.learners.matchbox import Cup
from engine.match import RESIGN, UNSEEN, Match

# Makes the button for a move, given the move and its label.
Keypad: TypeAlias = Callable[[Move, str], Button]
# The squares that a move visits, by name. A move that only marks or takes a square has just one.
Route: TypeAlias = tuple[str, ...]

# Translators: Here and in every such pair, {who} is a person's name, or such as "your machine" or
# "it". Choose a form that needs no gender, such as the present tense. {move} is such as "a1-a2".
_PLAYED = Saying(lazy("You played {move}."), lazy("{who} played {move}."))
_HID = Saying(lazy("You made a hidden move."), lazy("{who} made a hidden move."))
_RESIGNED = Saying(lazy("You resigned."), lazy("{who} resigned."))
WENT = {
    Result.WIN: Saying(lazy("You won."), lazy("{who} won.")),
    # Translators: The game was a draw for this player.
    Result.DRAW: Saying(lazy("You drew."), lazy("{who} drew.")),
    Result.LOSS: Saying(lazy("You lost."), lazy("{who} lost.")),
}


class Piece(NamedTuple):
    # A symbol that differs from the game's others in more than its hue.
    mark: str
    spoken: Words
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
    # What else people type for it, with commas between.
    other_names = ""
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
    # What to say of each way in which it ends, other than by resignation.
    reasons: Mapping[Ending, Reason] = MappingProxyType({})

    @abstractmethod
    def board(self, position: Position, last_move: Move | None) -> Text: ...

    @abstractmethod
    def prompt(self, position: Position) -> str:
        """Asks the player to move for their move."""

    def reason_for(self, ending: Ending) -> Reason:
        if ending == Ending.RESIGNED:
            return endings.RESIGNED
        return self.reasons.get(ending, endings.OVER)

    def ending(self, reason: Ending, winner: Participant, loser: Participant) -> Text:
        """Why the game ended, as a sentence. That of a draw names nobody."""
        return endings.capitalised(endings.worded(self.reason_for(reason), winner, loser))

    def second_prompt(self, square: str) -> str:
        """Asks for the rest of a move, once its square is selected."""
        return _("Choose where your piece on {square} goes.", square=square)

    def summing_up(self, match: Match, called: Sequence[Participant]) -> Text | str:
        """Why it ended, as a sentence, where each seat has a result of its own."""
        return endings.capitalised(fill(endings.OVER))

    def went(self, match: Match, seat: Seat, who: Participant) -> Text:
        """A seat's result, with what it did to get it, in a game that was played to its end."""
        return WENT[match.result_for(seat)].about(who)

    def mark_of(self, seat: Seat) -> str | None:
        """A seat's mark in a game for three, if each has their own."""
        return None

    def mark_chosen(self, move: Move) -> str:
        """The mark that a move makes, in a game where the move says which."""
        return ""

    def rolled(self, move: Move) -> str:
        """Chance's move, as a sentence."""
        if move == UNSEEN:
            return _("The die was rolled in secret.")
        return _("The die rolled {number}.", number=move)

    def label(self, move: Move) -> str:
        return move

    def move_labelled(self, text: str, moves: Sequence[Move]) -> Move | None:
        """The move whose button has these words, where they are more than its notation."""
        labels = {tidy(label): move for move in moves if (label := self.label(move)) != move}
        return labels.get(tidy(text)) if labels else None

    def told(self, move: Move, after: Position, who: Participant) -> Text:
        """A turn as a sentence."""
        if move == RESIGN:
            return _RESIGNED.about(who)
        return _HID.about(who) if move == UNSEEN else self.played(move, who)

    def played(self, move: Move, who: Participant) -> Text:
        """The same, for a move that the reader may see."""
        return _PLAYED.about(who, move=move)

    def allowed(self, moves: Sequence[Move]) -> str:
        # Translators: {moves} is a list, such as "a1, b2 or c3".
        return _("You can play {moves}.", moves=either(moves))

    @abstractmethod
    def keypad(self, position: Position, button: Keypad) -> Rows:
        """Lays out a button for each legal move."""

    def group_of(self, move: Move) -> str | None:
        """Where moves take two taps, an id for the first. None for a move that takes one."""
        return None

    def group_label(self, move: Move) -> str:
        """The label of that first tap."""
        return self.group_of(move) or ""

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
        return fill(
            "It has far too many positions for me to solve, so there is no perfect player and no "
            "exact win chance here. That is why its machine has to generalise."
        )

    def size_of(self, start: Position) -> int | None:
        """The size that gives this start, in a game that has several."""
        return None


@dataclass(frozen=True, slots=True)
class Shelf:
    """The cups that share a picture."""

    # Shelves with one name are its pages.
    name: Lazy
    cups: Sequence[Cup]
    page: int = 1
    pages: int = 1

    @property
    def title(self) -> str:
        return str(self.name)

    @property
    def heading(self) -> str:
        if self.pages == 1:
            return self.title
        return _(
            "{title}, page {page} of {pages}", title=self.title, page=self.page, pages=self.pages
        )


def in_pages(name: Lazy, cups: Sequence[Cup], size: int) -> list[Shelf]:
    starts = range(0, len(cups), size)
    return [Shelf(name, cups[at : at + size], n, len(starts)) for n, at in enumerate(starts, 1)]


class Twin(Enum):
    """How a position can differ from the one on its cup."""

    # Translators: In brackets after a box's name: how the board differs from the box's picture.
    MIRRORED = lazy("a mirror image")
    # Translators: In brackets after a box's name: how the board differs from the box's picture.
    TURNED = lazy("turned or mirrored")
    # Translators: In brackets after a cup's name: the cup is for another position like this one.
    MATCHING = lazy("a matching position")

    @property
    def label(self) -> str:
        return str(self.value)


class CupSaying(NamedTuple):
    """One sentence, for each way of naming a cup. Its field `{cup}` is a number or a position."""

    cup: Lazy
    box: Lazy
    position: Lazy


_IN_PLAY = CupSaying(
    # Translators: A cup of beads, as a label or a subject. {cup} is its number.
    lazy("cup {cup}"),
    # Translators: A matchbox of beads, as a label or a subject. {cup} is its number.
    lazy("box {cup}"),
    # Translators: As a label or a subject. {cup} is a position, as its game writes it.
    lazy("the cup for “{cup}”"),
)


class MatchboxGameView(GameView):
    """A game small enough for matchboxes also names, sorts and draws its cups."""

    # Whether its cups are called boxes.
    has_boxes = False
    twin = Twin.MIRRORED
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
    def cup_id(self, key: str) -> str:
        """What follows the word "cup" or "box" in its name."""

    @abstractmethod
    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        """The cups in groups. `used` holds the keys of the cups used last."""

    @abstractmethod
    def draw(self, sheet: Sheet) -> bytes:
        """A PNG. Runs in a worker, and imports its drawing code only there."""

    def cups_counted(self, count: int) -> str:
        """A figure that stands alone, or in a list."""
        if self.has_boxes:
            return ngettext("{n} box", "{n} boxes", count)
        return ngettext("{n} cup", "{n} cups", count)

    def cup_name(self, key: str) -> Noun:
        """Like a cup's other names, it is only for a label or a sentence's subject."""
        return Noun((_IN_PLAY.box if self.has_boxes else _IN_PLAY.cup).format(cup=self.cup_id(key)))

    def cup_in_play(self, key: str) -> Noun:
        """What a cup is called when a move is drawn from it, or a game has changed it."""
        return Noun(self.of_cup_in_play(_IN_PLAY, key))

    def of_cup_in_play(self, saying: CupSaying, key: str, **fields: object) -> str:
        """A sentence that calls it so."""
        return (saying.box if self.has_boxes else saying.cup).format(cup=self.cup_id(key), **fields)

    def cup_heading(self, key: str) -> Noun:
        """Enough to tell which position a cup is for, without the picture."""
        return self.cup_name(key)

    def bead_name(self, move: Move) -> str:
        return move
