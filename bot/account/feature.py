"""What signing in and out adds to the bot."""

from bot.account import commands

ROUTERS = (commands.router,)
