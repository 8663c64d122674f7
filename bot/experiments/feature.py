"""What running an experiment adds to the bot."""

from bot.experiments import commands

ROUTERS = (commands.router,)
