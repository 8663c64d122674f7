"""What the quiz adds to the bot."""

from bot.school.classes.commands.activities import ChallengeKind, Script
from bot.school.classes.screens.casts import ANSWERERS
from bot.school.quiz.commands import challenge, practice, scripted
from bot.school.quiz.format import FORMAT

ROUTERS = (
    practice.router,
    challenge.router,
)
FORMATS = (ChallengeKind(FORMAT, challenge, Script(ANSWERERS, scripted.take_turn)),)
