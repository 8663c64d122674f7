"""What playing with friends adds to the bot."""

from bot.friends.commands import (
    delivery,
    duels,
    group_machine,
    inline,
    offers,
    rematches,
    seating,
    tables,
    tallies,
    together,
)
from bot.friends.commands.group_host import GroupHost
from bot.friends.commands.hosts import DuelHost, TableHost
from storage.matches import Kind
from storage.owed_messages import Topic

ROUTERS = (
    duels.router,
    offers.router,
    seating.router,
    tables.router,
    delivery.router,
    rematches.router,
    inline.router,
    together.router,
    group_machine.router,
)
HOSTS = {
    Kind.DUEL: DuelHost(),
    Kind.REMOTE: DuelHost(),
    Kind.FROZEN: inline.DareHost(),
    Kind.GROUP: GroupHost(),
    Kind.TABLE: TableHost(),
    Kind.REMOTE_TABLE: TableHost(),
}
ACCESS_RULES = (group_machine.terms,)
NOTICES = {
    Topic.DUEL: delivery.owed_board,
    Topic.TABLE: delivery.owed_board,
    Topic.TALLY: tallies.owed_tally,
    Topic.SEATING: seating.owed_table,
}
