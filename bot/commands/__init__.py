"""One file per feature: load, ask the engine, save, pick a view."""

from bot.chat.table import Table
from bot.commands import cups, drafts, files, guide, insight, play, rules, training, upkeep

_FEATURES = (play, cups, training, drafts, insight, rules, files, upkeep, guide)
TABLE = guide.add_help(Table.of(*(feature.table for feature in _FEATURES)))
