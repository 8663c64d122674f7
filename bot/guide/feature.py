"""What the guide adds to the bot."""

from bot.guide.commands import language, machines, menus, missions
from bot.guide.screens.missions import with_news
from storage.owed_messages import Topic

ROUTERS = (
    machines.router,
    missions.router,
    language.router,
    menus.router,
)
ANNOUNCERS = (with_news,)
NOTICES = {Topic.LANGUAGE: language.owed_offer}
