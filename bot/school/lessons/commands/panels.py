"""Reads how a step's activity stands, for a chat and the page alike."""

from bot.chat.context import Context
from bot.chat.screen import Refusal
from bot.chat.text import Text
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import queries
from bot.school.classes.screens import refusals
from bot.school.lessons.operations import activities, teaching, together
from bot.school.lessons.operations.plan import Classroom, NothingToShow
from bot.school.lessons.operations.teaching import Place
from bot.school.lessons.screens import panels as views
from bot.school.lessons.screens.panels import Panel
from bot.school.projector import operations as wall
from storage import bead_labs, classes, teams
from storage.classes import Role
from storage.database import Transaction
from storage.projectors import Subject


def enter(context: Context, tx: Transaction, class_id: int) -> Classroom:
    return as_sender(context, tx, teaching.enter, class_id, context.now, context.services.rng)


def panel_of(room: Classroom, place: Place) -> Panel:
    if place.was_refused:
        return views.not_started(why_refused(place))
    if (subject_id := place.subject_id) is None or place.progress.is_finished:
        return Panel()
    tx, school_class = room.tx, room.school_class
    match activity := place.step.activity:
        case activities.Show(Subject.DOORWAY):
            students = classes.members(tx, school_class.id, Role.STUDENT)
            return views.doorway(school_class, len(students))
        case activities.DealTeams():
            return views.teams(teams.of_class(tx, school_class.id))
        case activities.SetWork():
            round_ = activities.round_of(room, subject_id)
            standings = queries.standings(tx, round_) if round_ else None
            return views.work(standings, bool(activity.days))
        case activities.ShowReveal():
            return views.reveal(wall.reveal_place(tx, school_class, room.now))
        case together.AskRoom():
            return views.question(together.asking_of(room, subject_id))
        case together.RoomGame():
            return views.game(activity.state(room))
        case together.BeadLab():
            lab = bead_labs.load(tx, school_class.id)
            coming = activity.next_batch(room, subject_id)
            return views.lab(lab.games if lab else 0, coming, activity.against)
    return Panel()


def why_refused(place: Place) -> Text | None:
    """Why the step could not start, if it has only just been tried."""
    if place.refusal is None:
        return None
    if isinstance(place.refusal, NothingToShow):
        return views.nothing_to_show()
    try:
        with refusals.worded():
            raise place.refusal
    except Refusal as refusal:
        return refusal.notice.text
