"""The points at which a kind of match can step into the play flow."""

from bot.chat.context import Context
from bot.views import personal
from bot.views.board import Occasion
from engine.game import Seat
from engine.learner import Learner
from storage.database import Transaction
from storage.matches import Origin, StoredMatch


class Host:
    """Hosts a personal game. The other kinds override what they need."""

    teaches = True
    # Whether its games can be closed to moves, by a pause or a deadline.
    can_bar = False

    def occasion(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> Occasion:
        return personal.occasion(stored, seat, context.public_name)

    def starting(self, context: Context, tx: Transaction, origin: Origin) -> None:
        """Runs in the commit that opens a match. Raises Refusal to prevent it."""

    def taught(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat, learner: Learner
    ) -> None:
        """Runs in the commit that finishes a match, for the learner in `seat`."""
