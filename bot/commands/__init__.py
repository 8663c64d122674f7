"""One file per feature: load, ask the engine, save, pick a view."""

from bot.chat.table import Table
from bot.commands import (
    cups,
    drafts,
    duels,
    experiments,
    files,
    guide,
    insight,
    jobs,
    play,
    rules,
    training,
    upkeep,
)
from bot.commands.bots import coaching, competing, keeping, menus, settings, teaching
from bot.commands.classroom import bulletins, membership, organising, overseeing, playing, running

_PLAYING = (play, cups, training, jobs, drafts, insight, rules, duels)
_BOTS = (keeping, settings, teaching, coaching, competing, menus, experiments)
_CLASSROOM = (organising, overseeing, membership, playing, running, bulletins)
_FEATURES = (*_PLAYING, *_BOTS, *_CLASSROOM, files, upkeep, guide)
TABLE = guide.add_help(Table.of(*(feature.table for feature in _FEATURES)))
