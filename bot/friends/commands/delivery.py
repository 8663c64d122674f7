"""How a duel's or a table's board reaches its players.

In a group they share one message. By code each has a board of their own, and is sent the news.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from bot.chat import browsers
from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import naming, shared_language
from bot.friends.screens import duels as duel_views
from bot.friends.screens import offers, tables
from bot.friends.screens.offers import RefreshDuel
from bot.play.commands import lookup
from bot.play.commands.hooks import HOSTS
from bot.play.commands.hosts import Host
from bot.play.screens import board as boards
from bot.play.screens.seated import Board, BoardOptions
from engine.game import Seat
from storage import duels, matches, owed_messages, people, rematches
from storage.database import Transaction
from storage.matches import Kind, StoredMatch
from storage.owed_messages import OwedMessage, Topic

router = Router()


class FriendsHost(Host, ABC):
    """The host of a match between people. A subclass says how its boards look."""

    @abstractmethod
    def shared(
        self, tx: Transaction, stored: StoredMatch, seat: Seat, names: Mapping[int, str] | None
    ) -> BoardOptions:
        """The options of a group's one board. With no `names`, it is being shown in private."""

    @abstractmethod
    def own(self, tx: Transaction, stored: StoredMatch, seat: Seat) -> BoardOptions:
        """The options of one player's board, by code."""

    @abstractmethod
    def is_news(self, stored: StoredMatch, mover: Seat | None) -> bool:
        """Whether the change just made is worth a message to the others."""

    def screen(self, board: Board, group: str | None = None) -> Screen:
        return boards.show(board, group)

    async def show(self, context: Context, board: Board, group: str | None = None) -> Screen:
        return self.screen(board, group)

    def language(self, context: Context, tx: Transaction, stored: StoredMatch) -> str | None:
        return None if is_by_code(stored) else shared_language.here(context, tx)

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        if is_by_code(stored):
            return self.own(tx, stored, seat)
        players = [each.person_id for each in stored.seats if each.person_id]
        names = naming.known(context, tx, players) if context.request.in_group else None
        return self.shared(tx, stored, seat, names)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        if not is_by_code(stored):
            naming.note_sender(context, tx)
            shared_language.settle(context, tx)
        announce(context, tx, stored, self.is_news(stored, stored.seat_of(context.person_id(tx))))


def announce(context: Context, tx: Transaction, stored: StoredMatch, is_news: bool = True) -> None:
    """For a commit in which the sender changes the match: see that the others get to know."""
    if not is_by_code(stored):
        # Another player's older board must not be written over this one.
        for each in stored.seats:
            owed_messages.drop_board(tx, each.person_id or 0, stored.id)
        return
    sender_id = context.ensure_person(tx).id
    owed_messages.waive(tx, sender_id, _topic(stored), stored.id)
    if is_news:
        owe_boards(tx, stored, apart_from=sender_id)


def is_by_code(stored: StoredMatch) -> bool:
    return stored.origin.kind in (Kind.REMOTE, Kind.REMOTE_TABLE)


def _topic(stored: StoredMatch) -> Topic:
    return Topic.DUEL if stored.origin.kind == Kind.REMOTE else Topic.TABLE


def owe_boards(tx: Transaction, stored: StoredMatch, apart_from: int | None = None) -> None:
    """Have the board sent to each person who makes their own moves."""
    for each in stored.seats:
        if not each.is_machine and each.person_id != apart_from:
            owed_messages.owe(tx, each.person_id or 0, _topic(stored), stored.id)


async def owed_board(services: Services, owed: OwedMessage) -> Screen | None:
    """The match as it stands, from the seat of the person who is owed it."""

    def load(tx: Transaction) -> tuple[FriendsHost, Board] | Screen | None:
        stored = matches.load(tx, owed.subject_id)
        if stored is None or (seat := stored.seat_of(owed.person_id)) is None:
            # A duel is deleted with either player, but a table outlives those who leave it.
            return offers.duel_deleted() if owed.topic == Topic.DUEL else None
        if not is_by_code(stored):
            return tables.changed_in_group(stored.match.game.name)
        # A typed move means the newest board in a chat. A page stays on the game that it shows.
        if people.account_of(tx, owed.person_id)[0] != browsers.PLATFORM:
            is_asked = rematches.series_at(tx, stored).invited == seat
            (rematches.touch_if_free if is_asked else people.touch)(tx, owed.person_id, stored.id)
        host = HOSTS[stored.origin.kind]
        assert isinstance(host, FriendsHost)
        return host, Board(stored, seat, host.own(tx, stored, seat))

    if not isinstance(found := await services.database.write(load), tuple):
        return found
    host, board = found
    return host.screen(board)


@router.button(RefreshDuel)
async def refresh(context: Context, action: RefreshDuel) -> Reply:
    def load(tx: Transaction) -> Board | None:
        if (stored := matches.load(tx, action.match_id)) is None:
            return None
        board = lookup.board_of(context, tx, stored)
        owed_messages.waive(tx, board.person_id, _topic(stored), stored.id)
        people.touch(tx, board.person_id, stored.id)
        return board

    board = await context.write(load)
    screen = await lookup.shown(context, board) if board else offers.duel_deleted()
    return Reply(screen, in_place=True)


async def board_from(context: Context, invitation_id: int) -> Reply:
    """The sender's board in the match that an invitation has become. Raises Refusal."""

    def find(tx: Transaction) -> int | None:
        return duels.match_from(tx, context.person_id(tx), invitation_id)

    if (match_id := await context.read(find)) is None:
        raise Refusal(duel_views.lapsed())
    return await refresh(context, RefreshDuel(match_id))
