"""The Bead Lab's controls on the class's page, outside any lesson."""

from bot.chat.pages import Page, Redirect
from bot.school.beadlab import operations
from bot.school.beadlab.screens import controls
from bot.school.lessons.screens.panels import LAB_PAGE
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens.layout import Tab

pages = ClassPages()


@pages.shows("/lab")
async def show(visit: ClassVisit) -> Page:
    return visit.page("lab", Tab.NOW, say=LAB_PAGE, controls=controls.rows())


@pages.takes("/lab")
async def operate(visit: ClassVisit) -> Redirect:
    verb = visit.form.text("verb")
    await visit.do(operations.operate, visit.school_class.id, verb, visit.now)
    return Redirect(visit.path("/lab"), controls.done(verb).text)
