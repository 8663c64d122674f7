"""What the lesson on paper adds to the bot."""

from bot.school.paper import commands

ROUTERS = (commands.router,)
