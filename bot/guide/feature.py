"""What the guide adds to the bot."""

from bot.guide.commands import menus, missions
from bot.guide.screens.missions import with_news

ROUTERS = (
    missions.router,
    menus.router,
)
ANNOUNCERS = (with_news,)
