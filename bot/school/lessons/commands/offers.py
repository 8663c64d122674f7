"""The button that a step sends to each student."""

from bot.chat.context import Services
from bot.chat.screen import Screen
from bot.school.classes.commands.news import hushed_at_night
from bot.school.lessons.screens import steps
from bot.school.lessons.screens.unit import UNIT
from storage import class_lessons, classes
from storage.classes import Role
from storage.database import Transaction
from storage.owed_messages import OwedMessage


async def owed_offer(services: Services, owed: OwedMessage) -> Screen | None:
    """That of the step that the class is now at, so whoever was away gets no stale one."""

    def load(tx: Transaction) -> Screen | None:
        class_id, seats = owed.subject_id, classes.memberships(tx, owed.person_id)
        if not any(each.class_id == class_id and each.role == Role.STUDENT for each in seats):
            return None
        progress = next(reversed(class_lessons.of_class(tx, class_id).values()), None)
        if progress is None or progress.is_finished:
            return None
        lesson = UNIT[progress.number].for_class(progress.has_chatbot)
        screen = steps.offered(lesson.steps[lesson.index_of(progress.step)], class_id)
        return screen and hushed_at_night(screen, classes.load(tx, class_id), services.clock())

    return await services.database.read(load)
