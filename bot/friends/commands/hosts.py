"""What a frozen copy, a duel and a table each add to the play flow."""

from collections.abc import Mapping
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.request import Pressed
from bot.chat.screen import Refusal, Screen
from bot.friends.commands import naming, tallies
from bot.friends.commands.amendments import amend, require_same_seats, with_absence
from bot.friends.commands.delivery import FriendsHost, is_by_code
from bot.friends.screens import duels, offers, tables
from bot.friends.screens.tables import Table
from bot.play.commands import favours
from bot.play.commands.hosts import Host
from bot.play.screens import refusals
from bot.play.screens.seated import Board, BoardOptions
from bot.views.games import VIEWS
from engine.game import GameError, Move, Seat
from engine.match import RESIGN
from storage import duels as invitations
from storage import matches, rematches, table_rounds
from storage.database import Transaction
from storage.matches import StoredMatch
from storage.table_rounds import Absence


class FrozenHost(Host):
    def teaches(self, tx: Transaction, learner_id: int) -> bool:
        return False

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        invitation_id = stored.origin.invitation_id or 0
        offer, owner = (
            invitations.load(tx, invitation_id),
            naming.host_of(context, tx, invitation_id),
        )
        is_own = offer is not None and offer.person_id == stored.seats[seat].person_id
        return duels.against_copy(stored, seat, context.public_name, owner, is_own)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        if stored.match.outcome:
            tallies.outdate(tx, stored.origin.invitation_id or 0)


class DuelHost(FriendsHost):
    def shared(
        self, tx: Transaction, stored: StoredMatch, seat: Seat, names: Mapping[int, str] | None
    ) -> BoardOptions:
        return duels.shared(stored, rematches.series_at(tx, stored), names, seat)

    def own(self, tx: Transaction, stored: StoredMatch, seat: Seat) -> BoardOptions:
        return duels.own(stored, rematches.series_at(tx, stored), seat)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        for seat in {turn.seat for turn in stored.match.turns if turn.move != RESIGN}:
            rematches.take_up(tx, stored.id, seat)
        super().moved(context, tx, stored)

    def is_news(self, stored: StoredMatch, mover: Seat | None) -> bool:
        # A turn of several steps is news only when it ends, and a hidden step must stay hidden.
        match = stored.match
        return bool(not match.ply or match.outcome or match.to_move != mover)

    def screen(self, board: Board, group: str | None = None) -> Screen:
        show = offers.own_board if is_by_code(board.stored) else super().screen
        return show(board, group)


class TableHost(FriendsHost):
    """The host of a social game, which has sealed choices, and bots that stand in."""

    keeps_own_ledger = True

    def shared(
        self, tx: Transaction, stored: StoredMatch, seat: Seat, names: Mapping[int, str] | None
    ) -> BoardOptions:
        table = replace(table_of(tx, stored), names=names or {})
        return tables.shared(table, favours.after(stored.match))

    def own(self, tx: Transaction, stored: StoredMatch, seat: Seat) -> BoardOptions:
        table, before = table_of(tx, stored), None
        # Later than this, the board has no brief to put it in.
        if stored.match.ply < len(table.seats):
            earlier = table_rounds.match_id(tx, table.round.table_id, table.round.number - 1)
            if earlier and (last := matches.load(tx, earlier)):
                before = table_of(tx, last)
        return tables.own(table, seat, favours.after(stored.match), before)

    def is_news(self, stored: StoredMatch, mover: Seat | None) -> bool:
        # That someone has chosen is not worth a message.
        return bool(stored.match.outcome) or not VIEWS[stored.match.game.name].is_one_choice

    async def intercept(self, context: Context, board: Board, text: str) -> Screen | None:
        if board.stored.seats[board.seat].is_machine:
            raise Refusal(tables.bot_has_your_seat())
        if text != RESIGN and not board.view.is_one_choice:
            return None
        table, seat = await context.read(lambda tx: table_of(tx, board.stored)), board.seat
        if text == RESIGN:
            return await amend(context, table, seat, with_absence(table, [seat], Absence.LEFT))
        if context.request.in_group and not isinstance(context.running, Pressed):
            raise Refusal(tables.not_in_secret())
        if seat not in table.awaited:
            raise Refusal(tables.already_chosen())
        chairs = list(table.round.chairs)
        chairs[seat] = replace(chairs[seat], sealed=_choice(board, text))
        return await amend(context, table, seat, tuple(chairs))

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        # A seat can change hands between two moves, which the count of moves does not show.
        require_same_seats(tx, stored)
        table_rounds.mark_active(tx, stored.id, context.now)
        super().moved(context, tx, stored)


def table_of(tx: Transaction, stored: StoredMatch) -> Table:
    return Table(stored, table_rounds.load(tx, stored.id))


def _choice(board: Board, text: str) -> Move:
    """The move that `text` names. Every seat has the same options, so the first's serve."""
    game, start = board.match.game, board.match.start
    try:
        game.play(start, move := game.find_move(start, text))
    except GameError as error:
        raise Refusal(refusals.bad_move(board.match, error)) from error
    return move
