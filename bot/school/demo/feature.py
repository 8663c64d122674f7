"""What the demo class adds to the bot."""

from bot.school.demo.commands import tour
from bot.school.demo.commands.scripted import keep_playing

ROUTERS = (tour.router,)
TASKS = (keep_playing,)
