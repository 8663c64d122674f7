"""What the Bead Lab adds to the bot."""

from bot.school.beadlab import commands

ROUTERS = (commands.router,)
EXHIBITS = (commands.EXHIBIT,)
