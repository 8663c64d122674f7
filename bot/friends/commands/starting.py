"""Starting a match between friends: a duel, or a round at a table."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.screen import Screen
from bot.friends.commands import amendments, delivery
from bot.friends.screens.tables import Table
from bot.play.commands import favours, flow, lookup, pending_boards
from bot.play.commands.hooks import HOSTS
from bot.play.screens.seated import Board
from bot.views.games import VIEWS
from engine.match import Backdrop, Match
from storage import duels, matches, people, table_rounds
from storage.database import Transaction, Work
from storage.matches import Kind, Origin
from storage.table_rounds import TableRound


async def begin(
    context: Context,
    invitation_id: int,
    kind: Kind,
    match: Match,
    seats: flow.Seats,
    prepare: Work[None],
    round_: TableRound | None,
    before: Table | None = None,
) -> Screen:
    """The sender's first board. `prepare` runs first in the commit. A duel has no `round_`."""
    if round_:
        players = tuple(each.player or "person" for each in seats)
        earlier = (before.stored.match, _numbers(before.round)) if before else None
        company = favours.carried_over(match, round_.table_id, _numbers(round_), earlier)
        luck = context.services.rng.getrandbits(32)
        match = replace(match, backdrop=Backdrop(context.today, luck, players, None, company))
    # Bots or chance may have the first move, except where all choose in secret.
    if not VIEWS[match.game.name].is_one_choice:
        match = await amendments.played_on(context, match, seats)

    def start(tx: Transaction) -> Board:
        prepare(tx)
        stored = matches.create(tx, match, seats, f"duel {invitation_id}", Origin(kind))
        duels.accepted(tx, invitation_id, stored.id)
        if round_:
            table_rounds.create(tx, stored.id, round_)
            if delivery.is_by_code(stored):
                delivery.owe_boards(tx, stored)
        for each in seats:
            if not each.is_machine:
                people.touch(tx, each.person_id or 0, stored.id)
        stored = matches.extend(tx, stored, match)
        HOSTS[kind].moved(context, tx, stored)
        return lookup.board_of(context, tx, stored)

    is_new = before is not None
    board = await context.commit(
        start, lambda new: pending_boards.board(context, new.stored.id, is_new)
    )
    return await lookup.shown(context, board)


def _numbers(round_: TableRound) -> Sequence[int]:
    return [chair.number for chair in round_.chairs]
