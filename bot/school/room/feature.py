"""What asking the room adds to the bot."""

from bot.school.classes.commands import student
from bot.school.room.commands import ballots
from storage.owed_messages import Topic

ROUTERS = (ballots.router,)
NOTICES = {Topic.BALLOT: ballots.owed_ballot}

student.AWAITING.append(ballots.awaiting)
