"""What /build adds to the bot."""

from bot.school.build.commands import challenge, scripted, steps, upload
from bot.school.build.format import FORMAT
from bot.school.classes.commands.activities import ChallengeKind, Script
from bot.school.classes.screens.casts import ANSWERERS

ROUTERS = (steps.router, challenge.router)
FORMATS = (ChallengeKind(FORMAT, challenge, Script(ANSWERERS, scripted.take_turn)),)
FILE_READERS = (upload.take_if_page,)
