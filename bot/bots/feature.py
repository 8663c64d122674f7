"""What teaching a bot adds to the bot."""

from bot.bots.commands import (
    coaching,
    collection,
    cons,
    lineups,
    menus,
    settings,
    teaching,
    tournaments,
)
from bot.bots.commands.con_host import ConHost
from bot.bots.commands.hosts import CoachHost, SharedHost
from storage.matches import Kind

ROUTERS = (
    collection.router,
    settings.router,
    teaching.router,
    coaching.router,
    cons.router,
    tournaments.router,
    lineups.router,
    menus.router,
)
HOSTS = {Kind.SHARED: SharedHost(), Kind.COACHED: CoachHost(), Kind.CON: ConHost()}
