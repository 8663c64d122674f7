"""What a con, played by a person on one of their bots, adds to the play flow."""

from dataclasses import replace
from functools import partial

from bot.bots.commands import rivals
from bot.bots.commands.hosts import legal
from bot.bots.screens import cons as views
from bot.bots.screens.coaching import Word
from bot.chat.context import Context
from bot.chat.screen import Screen
from bot.play.commands import pending_boards
from bot.play.commands.hosts import Host, MoveWithLesson
from bot.play.screens.seated import Board, BoardOptions
from engine.game import Move, Seat
from engine.learners.teachable.bot import TeachableBot
from engine.match import RESIGN, Match
from engine.teaching.conning import ConGame, Watched, prompt, watch
from storage import bots, coachings, learners, matches, people
from storage.database import Transaction
from storage.errors import Conflict
from storage.learners import Handle
from storage.matches import Status, StoredMatch


class ConHost(Host):
    """The host of a con: the person is the house, and the match's learner is the victim."""

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        con = coachings.load_con(tx, stored.id)
        victim = bots.load(tx, stored.seats[seat.other].learner_id or 0)
        pupil = bots.load(tx, con.pupil_id)
        return views.board_options(stored, seat, con, victim, pupil, context.public_name)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        coachings.save_con(tx, stored.id, coachings.load_con(tx, stored.id).next_step())

    async def show(self, context: Context, board: Board, group: str | None = None) -> Screen:
        if board.stored.status != Status.OPEN:
            # The pupil's lesson is noted after the last move's board is made.
            options = partial(self.board_options, context, stored=board.stored, seat=board.seat)
            board = replace(board, options=await context.read(options))
            return await super().show(context, board)
        con = await context.read(lambda tx: coachings.load_con(tx, board.stored.id))
        return views.show(board, con, prompt(con.shown(board.match), board.seat), group)

    async def hear(
        self, context: Context, board: Board, text: str
    ) -> Move | MoveWithLesson | Screen:
        if text == RESIGN:
            return text
        con, pupil = await context.read(partial(_load, board))
        match = con.shown(board.match)
        move = prompt(match, board.seat).move if text == Word.GO else legal(match, text)
        match = match.with_moves([move])
        if not con.forced:
            match = await rivals.moved_by(context, board.opponent.learner_id or 0, match)
        elif not (con.pending or match.outcome):
            await _hold(context, board, con, move)
            return await self.show(context, board)
        watched = state = None
        if match.outcome and pupil:
            watching = partial(_watching, match, board.seat)
            watched, state = await rivals.consult(context, pupil, watching)

        def note(tx: Transaction) -> None:
            if pupil and state:
                learners.replace_state(tx, pupil, state)
                moved = coachings.load_con(tx, board.stored.id)
                coachings.save_con(tx, board.stored.id, replace(moved, watched=watched))

        own, *replies = match.turns[board.match.ply :]
        return MoveWithLesson(own.move, None, note, tuple(replies))


def _load(board: Board, tx: Transaction) -> tuple[ConGame, Handle | None]:
    """The con's state, and its pupil if it has one that has not been deleted."""
    matches.require_unchanged(tx, board.stored)
    con = coachings.load_con(tx, board.stored.id)
    return con, learners.handle(tx, con.pupil_id) if bots.load(tx, con.pupil_id) else None


async def _hold(context: Context, board: Board, con: ConGame, move: Move) -> None:
    """Keep the house's move until the person has chosen the reply, so that both are one step."""

    def save(tx: Transaction) -> None:
        if _load(board, tx)[0] != con:
            raise Conflict
        coachings.save_con(tx, board.stored.id, con.next_step(move))
        people.touch(tx, board.person_id, board.stored.id)

    await context.commit(save, lambda _: pending_boards.board(context, board.stored.id))


def _watching(match: Match, house: Seat, pupil: TeachableBot) -> tuple[Watched | None, bool]:
    watched = watch(pupil, match, house)
    return watched, watched is not None
