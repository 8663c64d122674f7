"""What each kind of match adds to the one play flow."""

from collections.abc import Mapping

from bot.chat.context import Context
from bot.commands.bots.hosting import CoachHost, SharedHost
from bot.commands.classroom.hosting import ChallengeHost
from bot.commands.host import Host
from bot.views import duels
from bot.views.board import Occasion
from engine.game import Seat
from storage.database import Transaction
from storage.matches import Kind, StoredMatch


class DuelHost(Host):
    def occasion(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> Occasion:
        names = context.services.duellists
        names.note(stored.seats[seat].person_id or 0, context.request.sender.name)
        return duels.duel(stored, names)


class FrozenHost(Host):
    def teaches(self, tx: Transaction, learner_id: int) -> bool:
        return False

    def occasion(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> Occasion:
        return duels.against_copy(stored, seat, context.public_name)


HOSTS: Mapping[Kind, Host] = {
    Kind.PERSONAL: Host(),
    Kind.CHALLENGE: ChallengeHost(),
    Kind.DUEL: DuelHost(),
    Kind.FROZEN: FrozenHost(),
    Kind.SHARED: SharedHost(),
    Kind.COACHED: CoachHost(),
}
