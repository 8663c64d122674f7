"""A match from one seat, which every screen of it is made from."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from bot.chat.screen import Button, Rows, Screen
from bot.chat.text import Part, Text
from bot.i18n import Noun, reading_in
from bot.views.games import VIEWS
from bot.views.games.base import GameView
from bot.views.participants import Participant
from engine.game import Seat, seats_after
from engine.match import Match
from storage.matches import Occupant, Status, StoredMatch


@dataclass(frozen=True, slots=True)
class BoardOptions:
    """All that differs between a personal game, a challenge and a duel."""

    # What follows the game's name, and who is in each seat.
    heading: Part
    called: tuple[Participant, ...]
    # Added to the rules before the first move, put before the prompt, and added to the result.
    brief: Part = None
    addressee: Part = None
    footer: Part = None
    # Why it was abandoned, if there is more to say than that.
    ended: Part = None
    # Why no move may be made just now, though the game is unfinished.
    barred: Text | str | None = None
    # What a finished game offers first, and in further rows.
    again: Button | None = None
    offers: Rows = ()
    # Whether it may be abandoned for a new game.
    restartable: bool = False
    undoable: bool = False
    secret: bool = False
    # Whether two people share this one message.
    shared: bool = False
    allows_hints: bool = False
    # Whether it may be started again at another level.
    has_levels: bool = False
    # The favours that are owed, once it is over.
    owed: Part = None
    # Said in place of the moves while it is for others to play. Unlike a bar, it refuses nothing.
    waiting: Part = None
    # In place of Cups, Why?, Undo and Resign.
    tools: Sequence[Button] | None = None
    # Who made each turn, where a seat can change hands.
    movers: Sequence[Participant] = ()


@dataclass(frozen=True, slots=True)
class Board:
    """A match from the seat of the person looking at it."""

    stored: StoredMatch
    seat: Seat
    options: BoardOptions
    # The code of its language, if several people share it. Otherwise it is in its reader's.
    language: str | None = None

    def reading(self) -> AbstractContextManager[None]:
        """A block in which to write whatever goes on the board's own message."""
        return reading_in(self.language) if self.language else nullcontext()

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def view(self) -> GameView:
        return VIEWS[self.match.game.name]

    @property
    def other_seats(self) -> tuple[Seat, ...]:
        return seats_after(self.match.game.seats, self.seat)

    @property
    def others(self) -> tuple[Occupant, ...]:
        """The other occupants, round the table."""
        return tuple(self.stored.seats[seat] for seat in self.other_seats)

    @property
    def opponent(self) -> Occupant:
        """The occupant of the next seat."""
        return self.stored.seats[self.other_seats[0]]

    @property
    def person_id(self) -> int:
        return self.stored.seats[self.seat].person_id or 0

    @property
    def is_under_way(self) -> bool:
        return self.stored.status == Status.OPEN and not self.options.barred

    @property
    def undo_ply(self) -> int | None:
        """The person's last move, if they may take it back."""
        own = [ply for ply, turn in enumerate(self.match.turns) if turn.seat == self.seat]
        # Where marks are hidden, playing on and going back would be a way to peek.
        return own[-1] if own and self.options.undoable and not self.match.game.hides else None

    def called(self, seat: Seat) -> Noun:
        return self.options.called[seat].name

    def mover(self, ply: int) -> Participant:
        movers = self.options.movers
        return movers[ply] if movers else self.options.called[self.match.turns[ply].seat]

    def screen(self, text: Text, buttons: Rows = ()) -> Screen:
        """Something about this match, for the same eyes as the board."""
        return Screen(text, buttons, secret=self.options.secret)
