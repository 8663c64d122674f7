"""A table of friends once it is playing: its rounds, and those who leave or go quiet."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import amendments, delivery, starting
from bot.friends.commands.amendments import Chairs, amend, with_absence
from bot.friends.commands.hosts import table_of
from bot.friends.screens import tables as views
from bot.friends.screens.tables import ComeBack, LeaveSeat, NextRound, StopWaiting, Table
from bot.play.commands import lookup
from bot.play.screens import refusals
from bot.play.screens.seated import Board
from bot.views import voice
from bot.views.games import VIEWS
from engine.game import Seat
from engine.games import GAMES
from engine.match import Match
from storage import matches, people, table_rounds
from storage.database import Transaction, Work
from storage.errors import Conflict
from storage.matches import Kind, Status
from storage.table_rounds import Absence, Chair, TableRound

router = Router()
# How long the table must have stood still before the others may go on without someone.
PATIENCE_SECONDS = 120


@router.button(NextRound)
async def next_round(context: Context, action: NextRound) -> Reply:
    """The next round. The first to press begins it for everyone, and the rest are taken to it."""
    _, pressed = await _look(context, action.match_id)
    latest = await context.read(lambda tx: table_rounds.match_id(tx, pressed.round.table_id))
    board, table = await _look(context, latest or 0)
    if board.stored.status != Status.OPEN:
        return Reply(await _begin_after(context, table, board.seat))
    if board.seat not in table.present:
        return Reply(await amend(context, table, board.seat, _handing_back(table, board.seat)))
    if board.options.shared:
        raise Refusal(views.already_begun())
    await context.write(lambda tx: people.touch(tx, board.person_id, board.stored.id))
    return Reply(await lookup.shown(context, board))


async def _begin_after(context: Context, table: Table, sender: Seat) -> Screen:
    stored, old = table.stored, table.round
    seats = [
        replace(who, player=None) if at == sender else who for at, who in enumerate(stored.seats)
    ]
    chairs = [
        Chair(chair.number, absence=None if at == sender else chair.absence)
        for at, chair in enumerate(old.chairs)
    ]
    # On a board one seat is often the best or the worst, so everyone moves round by one.
    if not table.view.is_one_choice:
        seats, chairs = [seats[-1], *seats[:-1]], [chairs[-1], *chairs[:-1]]
    return await starting.begin(
        context,
        old.table_id,
        stored.origin.kind,
        Match.begin(stored.match.game, stored.match.start),
        tuple(seats),
        lambda tx: amendments.require_same_seats(tx, stored),
        TableRound(old.table_id, old.number + 1, context.now, tuple(chairs)),
        before=table,
    )


@router.button(LeaveSeat)
async def leave(context: Context, action: LeaveSeat) -> Reply:
    def leaving(table: Table, seat: Seat) -> Chairs:
        if seat not in table.present:
            raise Refusal(views.bot_has_your_seat())
        return with_absence(table, [seat], Absence.LEFT)

    return await _change(context, action.match_id, leaving)


@router.button(ComeBack)
async def come_back(context: Context, action: ComeBack) -> Reply:
    return await _change(context, action.match_id, _handing_back)


def _handing_back(table: Table, seat: Seat) -> Chairs:
    if seat in table.present:
        raise Refusal(views.never_left())
    return with_absence(table, [seat], None)


@router.button(StopWaiting)
async def stop_waiting(context: Context, action: StopWaiting) -> Reply:
    def going_on(table: Table, seat: Seat) -> Chairs:
        if seat not in table.present:
            raise Refusal(views.bot_has_your_seat())
        if seat in table.awaited:
            raise Refusal(views.waiting_for_you())
        if (left := table.round.active_at + PATIENCE_SECONDS - context.now) > 0:
            raise Refusal(views.too_soon(left))
        return with_absence(table, table.awaited, Absence.QUIET)

    return await _change(context, action.match_id, going_on, action.ply)


async def _change(
    context: Context,
    match_id: int,
    wanted: Callable[[Table, Seat], Chairs],
    ply: int | None = None,
) -> Reply:
    board, table = await _look(context, match_id)
    if board.stored.status != Status.OPEN or ply not in (None, board.match.ply):
        return Reply(await lookup.shown(context, board), in_place=True, notice=refusals.stale())
    return Reply(await amend(context, table, board.seat, wanted(table, board.seat)), in_place=True)


async def parting(context: Context) -> Work[None]:
    """What to commit as the sender is forgotten: bots get their seats, and the games go on."""

    def playing(tx: Transaction) -> list[int]:
        person_id = context.person_id(tx)
        games = _installed(tx, person_id)
        return [id_ for game in games for id_ in table_rounds.being_played_by(tx, person_id, game)]

    handovers = []
    for match_id in await context.read(playing):
        board, table = await _look(context, match_id)
        if board.stored.status != Status.OPEN:
            raise Conflict
        leaving = with_absence(table, [board.seat], Absence.LEFT)
        handovers.append((table, await amendments.amendment(context, table, board.seat, leaving)))

    def part(tx: Transaction) -> None:
        for table, hand_over in handovers:
            hand_over(tx)
            # Even in a group, since this is not pressed there.
            delivery.owe_boards(tx, table.stored)
        if playing(tx):
            raise Conflict
        person_id = context.ensure_person(tx).id
        for game in _installed(tx, person_id):
            table_rounds.disown(tx, person_id, game, VIEWS[game].usual_player)

    return part


async def _look(context: Context, match_id: int) -> tuple[Board, Table]:
    def load(tx: Transaction) -> tuple[Board, Table]:
        board = lookup.board_of(context, tx, matches.load(tx, match_id))
        if board.stored.origin.kind not in (Kind.TABLE, Kind.REMOTE_TABLE):
            raise Refusal(voice.unknown_button())
        return board, table_of(tx, board.stored)

    return await context.read(load)


def _installed(tx: Transaction, person_id: int) -> list[str]:
    """The person's table games that are still installed. Any other is deleted with them."""
    return [game for game in table_rounds.games_of(tx, person_id) if game in GAMES]
