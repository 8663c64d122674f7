"""What the bot shows, in no platform's terms."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import TypeAlias

from bot.chat.actions import Action
from bot.chat.board import Cell, Diagram, Layout, Role
from bot.chat.machine import CupGrid, Machine
from bot.chat.text import Text, paragraphs
from bot.i18n import current_language
from storage.cards import Card


class Tone(Enum):
    NORMAL = auto()
    PRIMARY = auto()
    DANGER = auto()


class Purpose(StrEnum):
    """What a screen is for, which tells a page what may stand beside it or take its place."""

    TELLING = auto()
    # A game that can still be played.
    PLAYING = auto()
    # A step of a quiz or a test, from which nothing should distract.
    EXERCISE = auto()
    # A choice that the whole class is making, which takes the place of whatever is on show.
    CHOOSING = auto()
    # How a class or a table of friends stands, which any notice puts out of date.
    WAITING = auto()
    # A code that is shown once, to be printed or written down. The page keeps no copy.
    ONCE = auto()
    # Words to pass on, which a page offers to print.
    HANDOUT = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Action
    tone: Tone = Tone.NORMAL
    # Where a press can't be answered privately, the button instead opens the private chat with
    # `/start` and this word.
    link: str | None = None
    # Left out where the bot can always edit its own messages.
    fallback: bool = False
    # The piece that it puts on the board, where there is a choice of them.
    mark: str = ""


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    png: bytes
    # The same facts in words, for screen readers and wherever a picture can't be shown.
    transcript: Text


@dataclass(frozen=True, slots=True)
class Sketch:
    """A picture that a worker has yet to draw. The conversation sees to that."""

    name: str
    draw: Callable[[], bytes]
    transcript: Text


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class TextField:
    """A box to type in, which sends `line` with what was typed after it."""

    label: str
    line: str
    # The label of its button.
    submit: str


@dataclass(frozen=True, slots=True)
class Share:
    """What a Share button passes on to another chat, on a platform that has one."""

    label: str
    # What to put after the bot's name there: a code of the sender's, or a game's name.
    query: str
    # Where the bot can't be called up like that, this is sent, with the screen's `copies`.
    pitch: str


Rows: TypeAlias = Sequence[Sequence[Button]]
# Rows, and buttons in a row, that every platform has room for.
ROOM = 5


@dataclass(frozen=True, slots=True)
class Keyboard:
    """The room that a platform has for the buttons of one message."""

    rows: int
    columns: int
    buttons: int

    def with_board(self, board: Diagram, buttons: Rows) -> Rows | None:
        """The cells as keys, then the buttons that no cell stands for, if they all fit."""
        if board.layout == Layout.PILE or board.columns > self.columns or board.rows > self.rows:
            return None
        keys, sent = _keys_of(board.cells), {cell.action for cell in board.cells}
        kept = ([button for button in row if button.action not in sent] for row in buttons)
        below: Rows = [row for row in kept if row]
        others = [button for row in below for button in row]
        if board.rows + len(below) > self.rows:
            below = rows_of(others, self.columns)
        if board.rows + len(below) > self.rows or len(keys) + len(others) > self.buttons:
            return None
        return [*rows_of(keys, board.columns), *below]


def _keys_of(cells: Sequence[Cell]) -> list[Button]:
    """A key for each cell. A suggested move's stand out, or else all that can be played."""
    lit = [cell.is_suggested or cell.role == Role.SELECTED for cell in cells]
    if not any(cell.is_suggested for cell in cells):
        lit = [cell.role != Role.NONE for cell in cells]
    return [
        Button(cell.label, cell.action, Tone.PRIMARY if is_lit else Tone.NORMAL)
        for cell, is_lit in zip(cells, lit, strict=True)
    ]


@dataclass(frozen=True, slots=True)
class Screen:
    """One message. It fits every platform if it has at most five rows of five buttons and 2,000
    characters, or 1,024 beside an attachment."""

    text: Text
    buttons: Rows = ()
    attachment: Picture | Document | None = None
    # Names what it shows, if only the newest state of that is worth sending.
    subject: str | None = None
    # Never to be shown to anyone but the sender.
    secret: bool = False
    sketch: Sketch | None = None
    # Shown instead of `buttons` on a platform that has no room for them all.
    fewer_buttons: Rows = ()
    # Whether its buttons are the moves of a game.
    is_board: bool = False
    # The board that it shows. `text` and `buttons` are whole without it.
    board: Diagram | None = None
    # Drawn only for a keyboard that has no room for `board`.
    spare_sketch: Sketch | None = None
    # Whether a new message is to arrive without a sound.
    hushed: bool = False
    # The cups that the board's game has opened. Only a front end that draws them pays for this.
    machine: Callable[[], Machine | None] | None = None
    # Only in a browser: the label of a button that makes the request again, with the sender's name.
    asks_name: str = ""
    # Only in a browser: the path that the page goes on to.
    leads_to: str = ""
    # What a Copy button puts on the clipboard, on a front end that has one.
    copies: str = ""
    shares: Share | None = None
    purpose: Purpose = Purpose.TELLING
    # Only in a browser: a box for the words that it asks for.
    asks_text: TextField | None = None
    # Shows the same board as it then stands, and changes nothing.
    reopens: Action | None = None
    # What its sketch shows, for a front end that draws cups itself.
    cups: CupGrid | None = None
    # Only in a browser: the label of a button that sends a file.
    asks_file: str = ""
    # The code of the language that it was written in, and in which its picture is to be drawn.
    language: str = field(default_factory=lambda: current_language().code)

    @property
    def is_drawn_by_page(self) -> bool:
        """Whether a browser draws what its sketch shows, and so needs no picture."""
        return bool(self.cups or (self.is_board and self.board))

    @property
    def text_in_words(self) -> Text:
        """Its text, with any picture that is yet to be drawn written out."""
        return paragraphs(self.text, self.sketch.transcript) if self.sketch else self.text

    def on(self, keyboard: Keyboard) -> "Screen":
        """The same screen with its board as the first rows of buttons, if there is room."""
        if not (rows := self._keys(keyboard)):
            return self
        return replace(self, text=self.beside_board(), buttons=rows, fewer_buttons=(), board=None)

    def pictured_for(self, keyboard: Keyboard) -> "Screen":
        """The same screen with its spare sketch to be drawn, if the keyboard can't be its board."""
        if not (self.board and self.spare_sketch) or self._keys(keyboard):
            return self
        return replace(self, text=self.beside_board(), sketch=self.spare_sketch, spare_sketch=None)

    def _keys(self, keyboard: Keyboard) -> Rows | None:
        if not self.board or self.board.is_figure:
            return None
        rows = keyboard.with_board(self.board, self.buttons)
        if rows or not self.fewer_buttons:
            return rows
        return keyboard.with_board(self.board, self.fewer_buttons)

    def beside_board(self) -> Text:
        """The text for a front end that shows the board some other way."""
        spans, written = self.text.spans, self.board.written.spans if self.board else ()
        if not (self.board and written and written[0] in spans):
            return self.text
        # A board is a paragraph, so the span on either side of it is a blank line.
        at = spans.index(written[0])
        before, after = spans[: max(at - 1, 0)], spans[at + len(written) + 1 :]
        return paragraphs(Text(before), self.board.guide, Text(after))

    def in_words(self) -> "Screen":
        """The same screen with its picture, if any, written out."""
        if not isinstance(self.attachment, Picture):
            return self
        text = paragraphs(self.text, self.attachment.transcript)
        return replace(self, text=text, attachment=None)


@dataclass(frozen=True, slots=True)
class Article:
    """A message that someone may post in any chat, as listed when they type the bot's name."""

    title: str
    description: str
    screen: Screen


@dataclass(frozen=True, slots=True)
class Reply:
    screen: Screen | None = None
    # Whether `screen` takes the place of the message that was pressed.
    in_place: bool = False
    # A word for the sender alone, where the platform allows that.
    notice: Screen | None = None
    # Whether `screen`, too, is for the sender alone.
    personal: bool = False
    # Set if `screen` is the first showing of this live card.
    card: Card | None = None
    # What a long job goes on to say, while the person is free to do other things. In these
    # replies `in_place` means in place of the one before.
    then: "AsyncIterator[Reply] | None" = None


class Refusal(Exception):
    """The end of a request, with a notice that says why. Nothing has changed."""

    def __init__(self, notice: Screen) -> None:
        super().__init__(str(notice.text))
        self.notice = notice


def rows_of(buttons: Sequence[Button], widest: int) -> list[Sequence[Button]]:
    """The fewest rows that will do, evenly filled."""
    if not buttons:
        return []
    rows = -(-len(buttons) // widest)
    width = -(-len(buttons) // rows)
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]
