"""What looking after a learner adds to the bot."""

from bot.learners.commands import cups, drafts, files, reset, rules, solving, stats, training, why

ROUTERS = (
    cups.router,
    training.router,
    drafts.router,
    why.router,
    solving.router,
    stats.router,
    rules.router,
    files.router,
    reset.router,
)
