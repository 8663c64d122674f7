"""What playing adds to the bot."""

from bot.play.commands import hints, jobs, play, taps
from bot.play.commands.hosts import Host
from bot.play.commands.rehearsals import keep_rehearsing
from storage.matches import Kind

ROUTERS = (
    play.router,
    taps.router,
    jobs.router,
    hints.router,
)
HOSTS = {Kind.PERSONAL: Host()}
TASKS = (keep_rehearsing,)
