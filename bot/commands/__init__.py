"""One file per feature: load, ask the engine, save, pick a view."""

from bot.chat.table import Table
from bot.commands import cups, guide, play, upkeep

TABLE = guide.add_help(Table.of(play.table, cups.table, upkeep.table, guide.table))
