"""The teacher's controls as one of the class's pages."""

from bot.chat.pages import Page, Redirect
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens.layout import Tab
from bot.school.voting import operations
from bot.school.voting.screens import teacher as views

pages = ClassPages()


@pages.shows("/together")
async def show(visit: ClassVisit) -> Page:
    state = await visit.context.read(lambda tx: operations.current(tx, visit.school_class.id))
    return visit.page("together", Tab.NOW, card=views.card(state))


@pages.takes("/together/start")
async def start(visit: ClassVisit) -> Redirect:
    await visit.do(operations.start, visit.school_class.id, visit.form.text("game"), visit.now)
    return Redirect()


@pages.takes("/together/close")
async def close(visit: ClassVisit) -> Redirect:
    ballot_id = visit.form.id("ballot")
    await visit.do(operations.close_vote, visit.school_class.id, visit.now, ballot_id)
    return Redirect()


@pages.takes("/together/stop")
async def stop(visit: ClassVisit) -> Redirect:
    await visit.do(operations.stop, visit.school_class.id, visit.now)
    return Redirect()
