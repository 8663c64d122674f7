"""What the projector adds to the bot."""

from bot.school.projector.commands import controls, exhibits

ROUTERS = (controls.router,)
EXHIBITS = exhibits.EXHIBITS
