"""The forms for a challenge that has been set: pause, extend, end and delete."""

from bot.chat.pages import Page, Redirect
from bot.school.classes.operations import challenges, queries
from bot.school.classes.screens import plans
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import outcomes as views
from bot.school.pages.screens.layout import Tab

pages = ClassPages()


@pages.takes("/challenges/{challenge}/pause")
async def pause(visit: ClassVisit) -> Redirect:
    paused = bool(visit.form.id("paused"))
    await visit.do(challenges.set_paused, (await visit.round()).challenge.id, paused, visit.now)
    return Redirect()


@pages.takes("/challenges/{challenge}/extend")
async def extend(visit: ClassVisit) -> Redirect:
    old, now = (await visit.round()).challenge, visit.now
    minutes, more = visit.number("minutes"), visit.number("games")
    deadline = max(int(now), old.deadline or 0) + 60 * minutes if minutes else None
    new = await visit.do(challenges.extend, old.id, more, deadline, now)
    return Redirect(notice=views.extended(old, new))


@pages.takes("/challenges/{challenge}/end")
async def end(visit: ClassVisit) -> Redirect:
    ended = await visit.do(challenges.end, (await visit.round()).challenge.id, visit.now)
    return Redirect(visit.path(f"?challenge={ended.challenge.id}"), views.ended(ended))


@pages.shows("/challenges/{challenge}/delete")
async def ask_to_delete(visit: ClassVisit) -> Page:
    round_ = await visit.round()
    question = await visit.context.read_many(
        lambda tx: queries.standings(tx, round_), plans.what_goes
    )
    return visit.page(
        "delete", Tab.NOW, say=views.WORDS, question=question, challenge=round_.challenge.id
    )


@pages.takes("/challenges/{challenge}/delete")
async def delete(visit: ClassVisit) -> Redirect:
    deleted = await visit.do(challenges.delete, (await visit.round()).challenge.id, visit.now)
    return Redirect(visit.path(), views.deleted(deleted))
