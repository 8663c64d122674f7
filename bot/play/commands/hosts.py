"""The points at which a kind of match can step into the play flow."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.i18n import reading_in
from bot.play.commands import defaults, favours
from bot.play.screens import board as boards
from bot.play.screens import hunt, personal, refusals
from bot.play.screens.seated import Board, BoardOptions
from engine.assessment import Report
from engine.game import Seat
from engine.learners.matchbox import Matchbox
from engine.match import Turn
from storage import bots, learners
from storage.database import Transaction
from storage.matches import Origin, StoredMatch


@dataclass(frozen=True, slots=True)
class MoveWithLesson:
    """A move, with what it has taught and any reply that the host makes. All are saved, or none."""

    move: str
    # The learner's, if it has changed.
    state: str | None
    # Runs last in the move's commit.
    note: Callable[[Transaction], None]
    replies: tuple[Turn, ...] = ()


class Host:
    """The host of a personal game. The other kinds override what they need."""

    # Whether its games can be closed to moves, by a pause or a deadline.
    can_bar = False
    # Whether a finished game shows the learner's strength.
    has_meter = True
    # Whether its favours stay out of each person's own ledger.
    keeps_own_ledger = False

    def teaches(self, tx: Transaction, learner_id: int) -> bool:
        return True

    def seat_of(self, context: Context, tx: Transaction, stored: StoredMatch) -> Seat | None:
        """The seat from which the sender may play this match, if any."""
        person = context.person(tx)
        return stored.seat_of(person.id) if person else None

    def language(self, context: Context, tx: Transaction, stored: StoredMatch) -> str | None:
        """The code of the board's language, if several people share it."""
        return None

    def board(self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat) -> Board:
        """The match from that seat, in its own language if it has one."""
        if (language := self.language(context, tx, stored)) is None:
            return Board(stored, seat, self.board_options(context, tx, stored, seat))
        with reading_in(language):
            return Board(stored, seat, self.board_options(context, tx, stored, seat), language)

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        learner_id = next(filter(None, (each.learner_id for each in stored.seats)), None)
        bot = bots.load(tx, learner_id) if learner_id else None
        match = stored.match
        is_settled = match.outcome and match.backdrop.company
        ledger = favours.between_players(tx, stored, seat) if is_settled else None
        rule = learners.game_and_rule(tx, learner_id)[1] if learner_id else None
        person_id, way_back = stored.seats[seat].person_id or 0, None
        if rule and match.outcome:
            way_back = defaults.way_back(tx, person_id, match.game, rule)
        name = context.public_name
        return personal.board_options(stored, seat, name, bot, ledger, way_back, rule)

    async def show(self, context: Context, board: Board, group: str | None = None) -> Screen:
        """The board's screen. `group` names the moves to offer, where they take two taps."""
        return boards.show(board, group)

    async def too_late(self, context: Context, board: Board, ply: int) -> Reply:
        """The answer to a move that was pressed at `ply`, in a game that has gone on or closed."""
        # The move may have been saved and never seen, so this also redraws the board.
        notice = refusals.closed(board) or refusals.stale()
        with board.reading():
            return Reply(await self.show(context, board), in_place=True, notice=notice)

    async def intercept(self, context: Context, board: Board, text: str) -> Screen | None:
        """The answer to input that is not to be played at once, and so may come out of turn."""
        return None

    async def hear(
        self, context: Context, board: Board, text: str
    ) -> str | MoveWithLesson | Screen:
        """The move to make for what was typed or pressed, or else the whole answer to it."""
        return text

    def may_celebrate(self, report: Report) -> bool:
        return report.hunt_over

    async def celebration(
        self, context: Context, board: Board, learner: Matchbox, report: Report
    ) -> Screen | None:
        """What follows the result of a game that `may_celebrate`."""
        return hunt.celebration(learner, report, board)

    def watched(self, context: Context, tx: Transaction, stored: StoredMatch) -> Board | None:
        """Someone else's match, if the sender may look at it."""
        return None

    def starting(self, context: Context, tx: Transaction, origin: Origin) -> None:
        """Runs in the commit that opens a match. Raises Refusal to prevent it."""

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        """Runs in every commit that opens a match or adds to it."""

    def taught(self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat) -> None:
        """Runs in the commit that finishes a match, for the learner in `seat`."""
