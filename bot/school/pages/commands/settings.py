"""The forms beside the table of students: lock, teams, projector, time zone and language."""

from bot.chat.pages import Redirect
from bot.school.classes.operations import classes, teams
from bot.school.classes.screens.classes import zone_set
from bot.school.classes.screens.language import language_set
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import outcomes as views
from bot.school.projector import operations as projector

pages = ClassPages()


@pages.takes("/lock")
async def lock(visit: ClassVisit) -> Redirect:
    await visit.do(classes.set_locked, visit.school_class.id, bool(visit.form.id("locked")))
    return Redirect()


@pages.takes("/zone")
async def zone(visit: ClassVisit) -> Redirect:
    changed = await visit.do(classes.set_zone, visit.school_class.id, visit.form.text("zone"))
    return Redirect(notice=zone_set(changed, visit.now).text)


@pages.takes("/language")
async def language(visit: ClassVisit) -> Redirect:
    code = visit.form.text("language")
    changed = await visit.do(classes.set_language, visit.school_class.id, code)
    return Redirect(notice=language_set(changed).text)


@pages.takes("/teams")
async def deal(visit: ClassVisit) -> Redirect:
    count, rng = visit.number("count"), visit.context.services.rng
    await visit.do(teams.deal, visit.school_class.id, count, rng, visit.now)
    return Redirect(notice=str(views.DEALT))


@pages.takes("/projector")
async def open_projector(visit: ClassVisit) -> Redirect:
    return Redirect(await visit.do(projector.link, visit.school_class.id))


@pages.takes("/projector/show")
async def put_up(visit: ClassVisit) -> Redirect:
    subject, challenge_id = visit.form.text("subject"), visit.form.id("challenge")
    await visit.do(projector.put_up, visit.school_class.id, subject, challenge_id, visit.now)
    return Redirect()


@pages.takes("/projector/slide")
async def turn_slide(visit: ClassVisit) -> Redirect:
    challenge_id, slide = (await visit.round()).challenge.id, visit.form.id("slide")
    await visit.do(projector.show_reveal, challenge_id, slide, visit.now)
    return Redirect()


@pages.takes("/projector/revoke")
async def revoke(visit: ClassVisit) -> Redirect:
    await visit.do(projector.revoke, visit.school_class.id)
    return Redirect(notice=str(views.REVOKED))
