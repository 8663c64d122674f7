"""What privacy adds to the bot."""

from bot.privacy import commands

ROUTERS = (commands.router,)
PAGES = (*commands.pages,)
