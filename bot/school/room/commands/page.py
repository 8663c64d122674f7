"""Asking the room from the class's page."""

from bot.chat.pages import Page, Redirect
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens.layout import Tab
from bot.school.room import operations, rules
from bot.school.room.commands.asking import posed
from bot.school.room.screens import questions, teacher
from storage.database import Transaction
from storage.room_questions import Stage

pages = ClassPages()


@pages.shows("/ask")
async def show_page(visit: ClassVisit) -> Page:
    def load(tx: Transaction) -> Page:
        asking = operations.current(tx, visit.school_class.id)
        asking = None if asking and asking.is_done else asking
        marked = operations.marked_work(tx, visit.school_class, visit.now)
        return visit.page(
            "ask",
            Tab.NOW,
            say=teacher.PAGE,
            letters=rules.LETTERS,
            longest=(rules.LONGEST_QUESTION, rules.LONGEST_OPTION, rules.LONGEST_WHY),
            marked=marked.format.title if marked else "",
            asking=asking,
            data=asking and questions.poster(asking),
        )

    return await visit.context.read(load)


@pages.takes("/ask/idea")
async def ask_idea(visit: ClassVisit) -> Redirect:
    question, anyway = await posed(visit.context, visit.form.text("idea")), visit.form.id("anyway")
    await visit.do(operations.ask, visit.school_class.id, question, visit.now, bool(anyway))
    return Redirect(visit.path("/ask"))


@pages.takes("/ask/own")
async def ask_own(visit: ClassVisit) -> Redirect:
    form = visit.form
    filled = [letter for letter in rules.LETTERS if form.text(letter)]
    # With none filled in, the usual answers take the first letters.
    letters = filled or list(rules.LETTERS)
    right = None
    if marked := form.text("right"):
        right = letters.index(marked) if marked in letters else len(letters)
    answers = [form.text(letter) for letter in filled]
    question = teacher.own_question(form.text("question"), answers, right, form.text("why"))
    await visit.do(operations.ask, visit.school_class.id, question, visit.now)
    return Redirect(visit.path("/ask"))


@pages.takes("/ask/show")
async def show(visit: ClassVisit) -> Redirect:
    form, class_id = visit.form, visit.school_class.id
    stage, anyway = Stage(min(form.id("stage"), Stage.ANSWER)), bool(form.id("anyway"))
    await visit.do(operations.show, class_id, stage, visit.now, anyway, form.id("ballot"))
    return Redirect()


@pages.takes("/ask/done")
async def finish(visit: ClassVisit) -> Redirect:
    await visit.do(operations.finish, visit.school_class.id, visit.now, visit.form.id("ballot"))
    return Redirect()
