"""What the community adds to the bot."""

from bot.school.classes.commands.activities import ChallengeKind, Script
from bot.school.classes.screens.casts import BOT_TEACHERS
from bot.school.community.commands import challenge, scripted
from bot.school.community.format import FORMAT

ROUTERS = (challenge.router,)
FORMATS = (ChallengeKind(FORMAT, challenge, Script(BOT_TEACHERS, scripted.take_turn)),)
