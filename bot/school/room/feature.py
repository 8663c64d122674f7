"""What asking the room adds to the bot."""

from bot.school.classes.commands import student
from bot.school.room.commands import asking, ballots, page
from storage.owed_messages import Topic

ROUTERS = (asking.router, ballots.router)
NOTICES = {Topic.BALLOT: ballots.owed_ballot}
PAGES = (*page.pages,)
EXHIBITS = (asking.EXHIBIT,)

ballots.declare(asking.BALLOT)
student.AWAITING.append(ballots.awaiting)
