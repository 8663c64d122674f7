"""What a classmate's bot, and a person coaching their own, add to the play flow."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.bots.commands import rivals
from bot.bots.screens import coaching as views
from bot.bots.screens import collection
from bot.bots.screens.coaching import Word
from bot.chat.context import Context
from bot.chat.screen import Refusal, Screen
from bot.play.commands import pending_boards
from bot.play.commands.hosts import Host, MoveWithLesson
from bot.play.screens import refusals
from bot.play.screens.seated import Board, BoardOptions
from bot.workers import Overloaded
from engine.evidence import Skipped
from engine.game import GameError, Move, Seat
from engine.learners.teachable.bot import TeachableBot
from engine.match import RESIGN, Match
from engine.teaching.coaching import Advice, Coaching, Mode, advise, leaves_a_reply, rehearse
from engine.teaching.correction import Correction, correct
from engine.teaching.rehearsal import Aim
from storage import bots, coachings, learners, matches, people
from storage.database import Transaction
from storage.errors import Conflict
from storage.learners import Handle
from storage.matches import Status, StoredMatch


class SharedHost(Host):
    can_bar = True

    def teaches(self, tx: Transaction, learner_id: int) -> bool:
        return bool((listing := bots.load(tx, learner_id)) and listing.classmates_teach)

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        listing = bots.shared(
            tx, stored.seats[seat.other].learner_id, stored.seats[seat].person_id or 0
        )
        return collection.against_shared(listing, seat)


class CoachHost(Host):
    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        rival = bots.load(tx, rivals.rival_id(stored, seat) or 0)
        coaching = coachings.load(tx, stored.id)
        return views.board_options(stored, seat, coaching, context.public_name, rival)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        coachings.save(tx, stored.id, coachings.load(tx, stored.id).next_move(context.now))

    async def show(self, context: Context, board: Board, group: str | None = None) -> Screen:
        if board.stored.status != Status.OPEN or board.options.barred:
            with suppress(Conflict):
                coaching, _ = await context.read(partial(_load, board))
                return views.finished(board, coaching)
            return await super().show(context, board)
        try:
            coaching, handle = await context.read(partial(_load, board))
            advice = await _advice(context, board, coaching, handle)
        except (Conflict, Overloaded):
            # A move may just have been saved, so this must not be refused or run again.
            return views.without_advice(board)
        return views.show(board, coaching, advice, group)

    async def hear(
        self, context: Context, board: Board, text: str
    ) -> Move | MoveWithLesson | Screen:
        if text == RESIGN:
            return text
        heard = await self._decide(context, board, text)
        if isinstance(heard, Screen) or not (rival := rivals.rival_id(board.stored, board.seat)):
            return heard
        if isinstance(heard, str):
            heard = MoveWithLesson(heard, None, lambda tx: None)
        return await rivals.answered(context, board, rival, heard)

    async def _decide(
        self, context: Context, board: Board, text: str
    ) -> Move | MoveWithLesson | Screen:
        """The bot's real move, or the next screen of its rehearsal."""
        coaching, handle = await context.read(partial(_load, board))
        late, rehearsed = context.now > coaching.deadline, coaching.rehearsed(board.match)
        if coaching.mode == Mode.REVIEW and not (late or text == Word.GO):
            return await _review(context, board, coaching, handle, legal(board.match, text))
        if coaching.mode == Mode.REVIEW or (text == Word.GO and not rehearsed):
            wanted = (await _advice(context, board, coaching, handle)).move
            is_ready = coaching.mode == Mode.REVIEW or coaching.debrief
            if is_ready or not leaves_a_reply(board.match, wanted):
                return wanted

        state, now = None, replace(coaching, step=coaching.step + 1)
        if rehearsed:
            hurried = late or text == Word.SKIP
            if text == Word.GO:
                text = (await _advice(context, board, coaching, handle)).move
            move = None if hurried else legal(rehearsed, text)
            now, state = await _rehearse(context, board, coaching, handle, move, hurried)
        elif text in (Word.BEGIN, Word.SKIP):
            timed = replace(coaching, deadline=context.now + coaching.seconds)
            now, state = await _rehearse(context, board, timed, handle, None, text == Word.SKIP)
        elif text == Word.FORGET:
            now = replace(now, decisions={})
        elif text == Word.AIM:
            now = replace(now, adopted=None, aim=[*Aim, Aim.WIN][[*Aim].index(now.aim) + 1])
        else:
            raise Refusal(views.not_your_move(coaching.mode))

        def save(tx: Transaction) -> None:
            matches.require_unchanged(tx, board.stored)
            if coachings.load(tx, board.stored.id) != coaching:
                raise Conflict
            coachings.save(tx, board.stored.id, now)
            people.touch(tx, board.person_id, board.stored.id)
            if state:
                learners.replace_state(tx, handle, state)

        await context.commit(save, lambda _: pending_boards.board(context, board.stored.id))
        return await self.show(context, board)


def _load(board: Board, tx: Transaction) -> tuple[Coaching, Handle]:
    matches.require_unchanged(tx, board.stored)
    bot_id = board.stored.seats[board.seat].learner_id or 0
    return coachings.load(tx, board.stored.id), learners.handle(tx, bot_id)


def legal(match: Match, text: str) -> Move:
    try:
        match.with_moves([move := match.game.find_move(match.seen_by(match.to_move), text)])
    except GameError as error:
        raise Refusal(refusals.bad_move(match, error)) from error
    return move


async def _advice(context: Context, board: Board, coaching: Coaching, handle: Handle) -> Advice:
    advice, _ = await rivals.consult(context, handle, partial(_advising, board.match, coaching))
    return advice


def _advising(real: Match, coaching: Coaching, bot: TeachableBot) -> tuple[Advice, bool]:
    return advise(bot, real, coaching), False


async def _review(
    context: Context, board: Board, coaching: Coaching, handle: Handle, move: Move
) -> MoveWithLesson:
    thought = partial(_correcting, board.match, coaching, move)
    correction, state = await rivals.consult(context, handle, thought)

    def note(tx: Transaction) -> None:
        moved = coachings.load(tx, board.stored.id)
        coachings.save(tx, board.stored.id, replace(moved, correction=correction))

    return MoveWithLesson(move, state, note)


def _correcting(
    real: Match, coaching: Coaching, move: Move, bot: TeachableBot
) -> tuple[Correction | Skipped | None, bool]:
    correction = correct(bot, real, advise(bot, real, coaching).move, move)
    return correction, isinstance(correction, Correction)


async def _rehearse(
    context: Context,
    board: Board,
    coaching: Coaching,
    handle: Handle,
    move: Move | None,
    hurried: bool,
) -> tuple[Coaching, str | None]:
    rng = Random(context.services.rng.getrandbits(64))
    thought = partial(_rehearsing, board.match, coaching, move, hurried, rng)
    return await rivals.consult(context, handle, thought)


def _rehearsing(
    real: Match,
    coaching: Coaching,
    move: Move | None,
    hurried: bool,
    rng: Random,
    bot: TeachableBot,
) -> tuple[Coaching, bool]:
    after = rehearse(bot, real, coaching, move, hurried, rng)
    return after, bool(after.moves is None and after.debrief and not after.debrief.skipped)
