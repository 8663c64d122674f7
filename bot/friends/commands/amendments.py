"""Changes at a table that are not moves: to who plays a seat, or to a choice made in secret."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.screen import Screen
from bot.friends.commands import delivery
from bot.friends.screens.tables import Table
from bot.play.commands import flow, lookup, pending_boards
from bot.play.commands.machines import Step, machines_in, play_on
from bot.play.screens.seated import Board
from engine.game import Move, Seat
from engine.match import Match
from storage import matches, table_rounds
from storage.database import Transaction, Work
from storage.errors import Conflict
from storage.matches import StoredMatch
from storage.table_rounds import Absence, Chair

Chairs = tuple[Chair, ...]


def with_absence(table: Table, seats: Collection[Seat], why: Absence | None) -> Chairs:
    """The chairs once a bot has taken over those seats or, with no `why`, handed them back."""
    chairs, ply = list(table.round.chairs), table.stored.match.ply
    for seat in seats:
        if bool(why) != bool((chair := chairs[seat]).absence):
            chairs[seat] = replace(chair, absence=why, handovers=(*chair.handovers, ply))
    return tuple(chairs)


async def amend(context: Context, table: Table, viewer: Seat, chairs: Chairs) -> Screen:
    """The board with these chairs, after any moves that they let through."""
    work = await amendment(context, table, viewer, chairs)
    amended = await context.commit(work, lambda _: pending_boards.board(context, table.stored.id))
    return await lookup.shown(context, amended)


async def amendment(context: Context, table: Table, viewer: Seat, chairs: Chairs) -> Work[Board]:
    """The work that `amend` commits. A bot stands in wherever a person is absent."""
    stored, match, bot = table.stored, table.stored.match, table.view.usual_player
    seats = tuple(
        replace(who, player=bot if chair.absence else None) if who.person_id else who
        for who, chair in zip(stored.seats, chairs, strict=True)
    )
    after = Table(replace(stored, seats=seats), replace(table.round, chairs=chairs))
    # A secret game has no moves until its reveal, so it has none to give away.
    if not (table.view.is_one_choice and after.awaited):
        sealed = {seat: move for seat in table.seats if (move := chairs[seat].sealed)}
        match = await played_on(context, match, seats, sealed)

    def save(tx: Transaction) -> Board:
        require_same_seats(tx, stored)
        if table_rounds.load(tx, stored.id) != table.round:
            raise Conflict
        table_rounds.save_chairs(tx, stored.id, chairs)
        for seat in table.seats:
            table_rounds.stand_in(tx, stored.id, seat, seats[seat].player)
        if seats != stored.seats and delivery.is_by_code(stored):
            delivery.owe_boards(tx, stored)
        return flow.save_step(context, tx, after.stored, viewer, Step(match))

    return save


def require_same_seats(tx: Transaction, stored: StoredMatch) -> None:
    if (now := matches.load(tx, stored.id)) is None or now.seats != stored.seats:
        raise Conflict


async def played_on(
    context: Context, match: Match, seats: flow.Seats, sealed: Mapping[Seat, Move] | None = None
) -> Match:
    """A match with no learner, once built-in players, chance and sealed choices have moved."""
    sealed = dict(sealed or {})
    machines = {seat: each for seat, each in machines_in(seats).items() if seat not in sealed}
    while True:
        match = (await play_on(context, match, machines)).match
        if match.outcome or match.to_move not in sealed:
            return match
        match = match.with_moves([sealed.pop(match.to_move)])
