"""What a board that a whole group shares adds to the play flow."""

from bot.chat.context import Context
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.text import quoted
from bot.friends.rules import together as rules
from bot.friends.rules.together import GROUP_SEAT, MACHINE_SEAT
from bot.friends.screens import together as views
from bot.play.commands import lookup
from bot.play.commands.groups import group_here, is_for_a_class
from bot.play.commands.hosts import Host
from bot.play.screens.seated import Board, BoardOptions
from engine.assessment import Report
from engine.game import Seat
from engine.learners.matchbox import Matchbox
from engine.match import RESIGN
from storage import group_languages, groups
from storage.database import Transaction
from storage.matches import StoredMatch


class GroupHost(Host):
    """The seat is the group's and no person's, so nobody's last game or missions change."""

    def seat_of(self, context: Context, tx: Transaction, stored: StoredMatch) -> Seat | None:
        # A pending reply was allowed when it was made, and its chat may have a new id since.
        if context.resumed:
            return GROUP_SEAT
        if is_for_a_class(context, tx):
            raise Refusal(views.for_a_class())
        if (group := group_here(context, tx)) is None or group.id != stored.origin.group_id:
            raise Refusal(views.only_in_its_group())
        return GROUP_SEAT

    def language(self, context: Context, tx: Transaction, stored: StoredMatch) -> str | None:
        return group_languages.of_group(tx, _group_id(stored))

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        finished = groups.finishes(tx, _group_id(stored))
        onward = rules.next_game(finished) if stored.match.game.name in finished else None
        return views.board_options(stored, groups.moves_in(tx, stored), onward)

    async def show(self, context: Context, board: Board, group: str | None = None) -> Screen:
        return views.show(board)

    async def too_late(self, context: Context, board: Board, ply: int) -> Reply:
        """Tells only the presser, since whoever was first has had the board redrawn."""

        def load(tx: Transaction) -> tuple[Screen, Board | None]:
            moves = groups.moves_in(tx, board.stored)
            first = next((each for each in moves if each.ply == ply), None)
            if first and rules.is_race(first.made_at, context.now):
                return views.too_late(first, first.person_id == context.person_id(tx)), None
            newest = groups.newest_match(tx, _group_id(board.stored), board.match.game.name)
            return views.too_late(first, is_own=False), lookup.board_of(context, tx, newest)

        notice, newest = await context.read(load)
        screen = await lookup.shown(context, newest) if newest else None
        return Reply(screen, in_place=True, notice=notice)

    async def intercept(self, context: Context, board: Board, text: str) -> Screen | None:
        if text == RESIGN:
            raise Refusal(views.no_resigning())
        return None

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        # Another player's older board must not be written over this one.
        groups.drop_pending_boards(tx, stored.id)
        ply = max(at for at, turn in enumerate(stored.match.turns) if turn.seat == GROUP_SEAT)
        name = str(quoted(context.request.sender.name, views.NAME_LENGTH))
        groups.note_move(
            tx, stored, groups.Move(ply, context.ensure_person(tx).id, name, context.now)
        )
        machine = stored.seats[MACHINE_SEAT]
        if machine.report and rules.has_taught(machine.report):
            groups.award_points(tx, stored.id)
        if machine.report and rules.has_finished_learning(machine.report):
            groups.note_finish(tx, machine.learner_id or 0, stored.id)

    def may_celebrate(self, report: Report) -> bool:
        return rules.has_finished_learning(report)

    async def celebration(
        self, context: Context, board: Board, learner: Matchbox, report: Report
    ) -> Screen | None:
        """Only with the reply to the last move, though others' replies may show the same board."""

        def load(tx: Transaction) -> tuple[dict[str, int], bool]:
            last = groups.moves_in(tx, board.stored)[-1:]
            is_own = any(each.person_id == context.person_id(tx) for each in last)
            return groups.finishes(tx, _group_id(board.stored)), is_own

        finished, made_last_move = await context.read(load)
        if not (made_last_move and board.stored.id in finished.values()):
            return None
        with board.reading():
            return views.celebration(learner, report, rules.next_game(finished))


def _group_id(stored: StoredMatch) -> int:
    return stored.origin.group_id or 0
