"""Teach a lesson, on the class's page. An open step asks for itself twice a second."""

from bot.chat.pages import NoSuchPage, Page, Redirect
from bot.chat.screen import Document
from bot.i18n import reading_in
from bot.school.classes.commands import exams
from bot.school.classes.screens import refusals
from bot.school.lessons.commands.panels import enter, panel_of, why_refused
from bot.school.lessons.operations import teaching
from bot.school.lessons.operations.plan import Classroom, Lesson
from bot.school.lessons.operations.teaching import Place, Tap
from bot.school.lessons.screens import menu, steps
from bot.school.lessons.screens.unit import UNIT
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens.layout import Tab
from bot.school.paper.screens import sheets as paper
from storage import class_lessons
from storage.database import Transaction

pages = ClassPages()


@pages.shows("/lessons")
async def choose(visit: ClassVisit) -> Page:
    begun = await visit.context.read(lambda tx: class_lessons.of_class(tx, visit.school_class.id))
    say = {**steps.WORDS, "how": menu.HOW}
    listed = menu.entries(visit.school_class, begun)
    return visit.page("lessons", Tab.LESSONS, say=say, lessons=listed)


@pages.shows("/sheets.pdf")
async def download_sheets(visit: ClassVisit) -> Document:
    context, size = visit.context, paper.USUAL_SIZE
    with_key = not await context.read(lambda tx: exams.unfinished(context, tx))
    with reading_in(visit.school_class.language):
        pdf = await context.services.workers.run(paper.draw_sheets, size, with_key)
    document = paper.sheets(pdf, size, with_key).attachment
    assert isinstance(document, Document)
    return document


@pages.takes("/lessons/{number}/open")
async def take_up(visit: ClassVisit) -> Redirect:
    lesson = _lesson(visit)
    await exams.guard(visit.context)
    place = await visit.context.commit(lambda tx: teaching.take_up(_enter(visit, tx), lesson))
    return _back_to(visit, place)


@pages.shows("/lessons/{number}")
async def show(visit: ClassVisit) -> Page | Redirect:
    lesson = _lesson(visit)

    def load(tx: Transaction) -> Page | Redirect:
        place = teaching.look(room := _enter(visit, tx), lesson)
        if place is None or exams.unfinished(visit.context, tx):
            return Redirect(visit.path(Tab.LESSONS.path))
        panel = panel_of(room, place)
        return visit.page("lesson", Tab.LESSONS, place=place, panel=panel, steps=steps)

    return await visit.context.read(load)


@pages.takes("/lessons/{number}/tap")
async def tap(visit: ClassVisit) -> Redirect:
    lesson, turn, tapped = _lesson(visit), visit.form.id("turn"), visit.form.text("tap")
    if tapped not in set(Tap):
        raise NoSuchPage

    def act(tx: Transaction) -> Place:
        with refusals.worded():
            return teaching.act(_enter(visit, tx), lesson, turn, Tap(tapped))

    return _back_to(visit, await visit.context.commit(act))


@pages.takes("/lessons/{number}/operate")
async def operate(visit: ClassVisit) -> Redirect:
    lesson, turn, verb = _lesson(visit), visit.form.id("turn"), visit.form.text("verb")

    def act(tx: Transaction) -> Place:
        with refusals.worded():
            return teaching.operate(_enter(visit, tx), lesson, turn, verb)

    return _back_to(visit, await visit.context.commit(act))


def _lesson(visit: ClassVisit) -> Lesson:
    if (number := visit.form.id("number")) not in UNIT:
        raise NoSuchPage
    return UNIT[number]


def _enter(visit: ClassVisit, tx: Transaction) -> Classroom:
    return enter(visit.context, tx, visit.school_class.id)


def _back_to(visit: ClassVisit, place: Place) -> Redirect:
    notice = steps.why_nothing_happened(place) or why_refused(place) or ""
    return Redirect(visit.path(f"{Tab.LESSONS.path}/{place.lesson.number}"), notice)
