"""Puts on a class's projector what its teacher has just asked to see in a chat."""

from bot.chat.context import Context
from bot.chat.screen import Screen
from bot.school.classes.commands import lookup
from bot.school.classes.operations import projecting
from bot.school.classes.screens.projected import also_projected
from storage import projectors
from storage.database import Transaction
from storage.projectors import Subject


async def along_with(
    context: Context,
    screen: Screen,
    class_id: int,
    subject: Subject,
    challenge_id: int | None = None,
) -> Screen:
    """Puts up what a teacher has just asked to see, and says so if the class has a projector."""

    def save(tx: Transaction) -> bool:
        school_class = lookup.require_teacher(context, tx, class_id)
        projecting.choose(tx, school_class, context.now, subject, challenge_id)
        return projectors.token_if_any(tx, class_id) is not None

    if not await context.read(lambda tx: lookup.teaches(context, tx, class_id)):
        return screen
    return also_projected(screen) if await context.write(save) else screen
