"""`/lesson`: teaching from a chat."""

from bot.chat.context import Context
from bot.chat.options import Arguments, Number
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import exams, lookup
from bot.school.classes.screens import refusals
from bot.school.classes.screens.class_actions import ShowLessons
from bot.school.lessons.commands.panels import enter, panel_of
from bot.school.lessons.operations import teaching
from bot.school.lessons.operations.plan import Classroom, Lesson
from bot.school.lessons.operations.teaching import Place, Tap
from bot.school.lessons.screens import menu, steps
from bot.school.lessons.screens.actions import OpenLesson, OperateStep, TapLesson
from bot.school.lessons.screens.unit import UNIT
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from storage import class_lessons
from storage.database import Transaction

router = Router()
NUMBER = Number("number", OPTION_HELP["lesson number"], min(UNIT), max(UNIT))


@router.handles("lesson", NUMBER, personal=True)
async def lesson(context: Context, arguments: Arguments) -> Reply:
    def show(tx: Transaction) -> Screen:
        room = enter(context, tx, lookup.taught_class(context, tx).id)
        begun = class_lessons.of_class(tx, room.school_class.id)
        under_way = [each.number for each in [*begun.values()][-1:] if not each.is_finished]
        if number := arguments.number(NUMBER) or next(iter(under_way), 0):
            return _screen(context, room, teaching.take_up(room, UNIT[number]))
        return menu.lessons(room.school_class, begun)

    # The steps give away answers, and anyone can make a class to teach.
    await exams.guard(context)
    return await context.tell(show)


@router.button(ShowLessons)
async def show_lessons(context: Context, action: ShowLessons) -> Reply:
    def load(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return menu.lessons(school_class, class_lessons.of_class(tx, school_class.id))

    return Reply(await context.read(load), in_place=True, personal=True)


@router.button(OpenLesson)
async def open_lesson(context: Context, action: OpenLesson) -> Reply:
    def show(tx: Transaction) -> Screen:
        room = enter(context, tx, action.class_id)
        return _screen(context, room, teaching.take_up(room, _numbered(action.number)))

    await exams.guard(context)
    return await context.tell(show, in_place=True)


@router.button(TapLesson)
async def tap(context: Context, action: TapLesson) -> Reply:
    if action.tap not in set(Tap):
        raise Refusal(voice.unknown_button())

    def act(tx: Transaction) -> Reply:
        room = enter(context, tx, action.class_id)
        with refusals.worded():
            place = teaching.act(room, _numbered(action.number), action.turn, Tap(action.tap))
        return _reply(context, room, place)

    await exams.guard(context)
    return await context.answer(act, lambda reply: reply)


@router.button(OperateStep)
async def operate(context: Context, action: OperateStep) -> Reply:
    def act(tx: Transaction) -> Reply:
        room = enter(context, tx, action.class_id)
        with refusals.worded():
            place = teaching.operate(room, _numbered(action.number), action.turn, action.verb)
        return _reply(context, room, place)

    await exams.guard(context)
    return await context.answer(act, lambda reply: reply)


def _numbered(number: int) -> Lesson:
    if number not in UNIT:
        raise Refusal(voice.unknown_button())
    return UNIT[number]


def _reply(context: Context, room: Classroom, place: Place) -> Reply:
    notice = voice.say(why) if (why := steps.why_nothing_happened(place)) else None
    return Reply(_screen(context, room, place), in_place=True, notice=notice)


def _screen(context: Context, room: Classroom, place: Place) -> Screen:
    return steps.step(place, panel_of(room, place), bool(context.services.site.url))
