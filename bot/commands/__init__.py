"""One file per feature: load, ask the engine, save, pick a view."""

from bot.chat.table import Table
from bot.commands import cups, drafts, duels, files, guide, insight, play, rules, training, upkeep
from bot.commands.classroom import bulletins, membership, organising, overseeing, playing, running

_PLAYING = (play, cups, training, drafts, insight, rules, duels)
_CLASSROOM = (organising, overseeing, membership, playing, running, bulletins)
_FEATURES = (*_PLAYING, *_CLASSROOM, files, upkeep, guide)
TABLE = guide.add_help(Table.of(*(feature.table for feature in _FEATURES)))
