"""What the tester adds to the bot."""

from bot.school.classes.commands.activities import ChallengeKind, Script
from bot.school.classes.screens.casts import ANSWERERS
from bot.school.tester.commands import challenge, scripted
from bot.school.tester.format import FORMAT

ROUTERS = (challenge.router,)
FORMATS = (ChallengeKind(FORMAT, challenge, Script(ANSWERERS, scripted.take_turn)),)
