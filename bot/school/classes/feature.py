"""What running a class adds to the bot."""

from bot.school.classes.commands import (
    access,
    cards,
    challenges,
    classes,
    controls,
    exams,
    form,
    home,
    language,
    marks,
    membership,
    namesakes,
    notices,
    opening,
    removal,
    renaming,
    roster,
    seats,
    student,
    teams,
)
from bot.school.classes.commands.host import ChallengeHost
from storage.matches import Kind
from storage.owed_messages import Topic

ROUTERS = (
    classes.router,
    home.router,
    language.router,
    roster.router,
    marks.router,
    renaming.router,
    membership.router,
    student.router,
    opening.router,
    challenges.router,
    form.router,
    controls.router,
    teams.router,
    cards.router,
    removal.router,
    seats.router,
    namesakes.router,
    notices.router,
)
HOSTS = {Kind.CHALLENGE: ChallengeHost()}
NOTICES = {
    Topic.STRANDED_CARD: cards.how_to_move,
    Topic.SEAT_REQUEST: seats.owed_request,
    Topic.SEAT: seats.owed_seat,
    Topic.NAMESAKES: namesakes.owed_namesakes,
    **notices.COMPOSERS,
}
TASKS = (notices.keep_reminding,)
ANSWER_GUARDS = (exams.require_none,)
ACCESS_RULES = (access.terms,)
