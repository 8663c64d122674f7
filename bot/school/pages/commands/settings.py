"""The forms beside the table of students that change the class itself."""

from bot.chat.pages import Redirect
from bot.school.classes.operations import classes
from bot.school.pages.commands.routes import ClassPages, ClassVisit

pages = ClassPages()


@pages.takes("/lock")
async def lock(visit: ClassVisit) -> Redirect:
    await visit.do(classes.set_locked, visit.school_class.id, bool(visit.form.id("locked")))
    return Redirect()
