"""What the guide adds to the bot."""

from bot.guide.commands import machines, menus, missions
from bot.guide.screens.missions import with_news

ROUTERS = (
    machines.router,
    missions.router,
    menus.router,
)
ANNOUNCERS = (with_news,)
