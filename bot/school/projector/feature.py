"""What the projector adds to the bot."""

from bot.school.projector.commands import controls

ROUTERS = (controls.router,)
