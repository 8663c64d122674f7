"""Another duel between the same two people, with the seats swapped.

One press opens it, and the other player takes it up by moving or by pressing too. Until they do it
counts for nobody, and whoever asked can't ask again.
"""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.friends.commands import amendments, delivery
from bot.friends.screens import duels as views
from bot.play.commands import flow, lookup, pending_boards
from bot.play.commands.machines import Step
from bot.play.screens import refusals
from bot.play.screens.seated import Board
from bot.views import voice
from bot.views.actions import DeclineRematch, Rematch
from engine.match import Match
from storage import matches, people, rematches
from storage.database import Transaction
from storage.errors import Conflict
from storage.matches import Kind, Status
from storage.rematches import Series

router = Router()


@router.button(Rematch)
async def rematch(context: Context, action: Rematch) -> Reply:
    def load(tx: Transaction) -> tuple[Board, Series]:
        _, series = _look(context, tx, action.match_id)
        return _look(context, tx, rematches.latest(tx, series.first_id))

    last, series = await context.read(load)
    # A shared message goes on to the next game. By code, the result stays above it.
    in_place = last.options.shared
    if last.stored.status == Status.OPEN:
        board = await context.write(lambda tx: _join(context, tx, last.stored.id))
    elif last.stored.id != action.match_id and series.invited is None:
        board = last  # the rematch of that game has been played already
    elif series.invited == last.seat.other:
        raise Refusal(views.not_taken_up())
    else:
        board = await _begin_after(context, last, series, in_place)
    return Reply(await lookup.shown(context, board), in_place)


def _join(context: Context, tx: Transaction, match_id: int) -> Board:
    board, _ = _look(context, tx, match_id)
    if board.stored.status != Status.OPEN:
        raise Conflict
    rematches.take_up(tx, match_id, board.seat)
    people.touch(tx, board.person_id, match_id)
    return lookup.board_of(context, tx, board.stored)


async def _begin_after(context: Context, last: Board, series: Series, in_place: bool) -> Board:
    old, seats = last.stored, last.stored.seats[::-1]
    match = await amendments.played_on(context, Match.begin(old.match.game, old.match.start), seats)

    def start(tx: Transaction) -> Board:
        matches.require_unchanged(tx, old)
        if rematches.latest(tx, series.first_id) != old.id:
            raise Conflict
        stored = matches.create(tx, match, seats, f"rematch {series.first_id}", old.origin)
        rematches.add(tx, stored.id, series.first_id, invited=last.seat)
        if last.options.shared:
            rematches.touch_if_free(tx, last.opponent.person_id or 0, stored.id)
            delivery.announce(context, tx, old)
        return flow.save_step(context, tx, stored, last.seat.other, Step(match))

    return await context.commit(
        start, lambda new: pending_boards.board(context, new.stored.id, is_new=not in_place)
    )


@router.button(DeclineRematch)
async def decline(context: Context, action: DeclineRematch) -> Reply:
    board, series = await context.read(lambda tx: _look(context, tx, action.match_id))
    if board.stored.status != Status.OPEN or series.invited is None:
        return Reply(await lookup.shown(context, board), in_place=True, notice=refusals.stale())
    if series.invited != board.seat:
        raise Refusal(views.you_asked())

    def call_off(tx: Transaction) -> Board:
        matches.abandon(tx, board.stored)
        delivery.announce(context, tx, board.stored)
        return _look(context, tx, action.match_id)[0]

    ended = await context.commit(call_off, lambda _: pending_boards.board(context, action.match_id))
    return Reply(await lookup.shown(context, ended), in_place=True)


def _look(context: Context, tx: Transaction, match_id: int) -> tuple[Board, Series]:
    board = lookup.board_of(context, tx, matches.load(tx, match_id))
    if board.stored.origin.kind not in (Kind.DUEL, Kind.REMOTE):
        raise Refusal(voice.unknown_button())
    return board, rematches.series_at(tx, board.stored)
