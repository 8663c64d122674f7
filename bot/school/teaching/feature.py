"""What teaching a learner as a challenge adds to the bot."""

from bot.school.classes.commands.activities import ChallengeKind, Script
from bot.school.classes.screens.casts import PLAYERS
from bot.school.teaching import commands, scripted
from bot.school.teaching.formats import bughunt, coach, ladder, together

_SCRIPT = Script(PLAYERS, scripted.take_turn, scripted.choose_start)
FORMATS = [
    ChallengeKind(each.FORMAT, commands, _SCRIPT) for each in (bughunt, coach, ladder, together)
]
