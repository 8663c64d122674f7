"""Marks: the mark book on a page, and as files."""

from collections.abc import Callable

from bot.chat.pages import NoSuchPage, Page
from bot.chat.screen import Document
from bot.school.classes.commands.activities import activity_of
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import reports
from bot.school.classes.rules.reports import MarkBook
from bot.school.classes.screens import gradebook, refusals, workbook
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import marks as views
from bot.school.pages.screens.layout import Tab
from bot.school.pages.screens.marks import Order, Table
from storage.database import Transaction

pages = ClassPages()

# As many challenges as fit across a laptop. A page costs no more however many there have been.
COLUMNS = 8


@pages.shows("/marks")
async def marks(visit: ClassVisit) -> Page:
    return await _page(visit, visit.form.id("until"), COLUMNS)


@pages.shows("/marks/{challenge}")
async def marks_in_one(visit: ClassVisit) -> Page:
    if (round_ := await visit.round()).is_waiting:
        raise NoSuchPage
    return await _page(visit, round_.challenge.id, 1)


@pages.shows("/marks.xlsx")
async def download_workbook(visit: ClassVisit) -> Document:
    return await _download(visit, workbook.document)


@pages.shows("/marks.csv")
async def download_by_student(visit: ClassVisit) -> Document:
    return await _download(visit, gradebook.csv_by_student)


@pages.shows("/marks-in-full.csv")
async def download_in_full(visit: ClassVisit) -> Document:
    return await _download(visit, gradebook.csv_in_full)


async def _page(visit: ClassVisit, last_id: int, most: int) -> Page:
    context, class_id = visit.context, visit.school_class.id
    order = Order(visit.form.id("sort"), bool(visit.form.id("down")))

    def fetch(tx: Transaction) -> MarkBook:
        return as_sender(context, tx, reports.some_marks, class_id, last_id, most, visit.now)

    def laid_out(book: MarkBook) -> tuple[MarkBook, Table]:
        return book, views.table(book, order, visit.form.id("page"))

    book, table = await context.read_many(fetch, laid_out)
    # An older one of the same format has them on its own page.
    newest = {each.round.format.name: each for each in book.challenges}.values()
    breakdowns = [
        (views.column(each.round), breakdown)
        for each in reversed(newest)
        for breakdown in await activity_of(each.round).breakdowns(context.services, each)
    ]
    return visit.page(
        "marks",
        Tab.MARKS,
        say=views.WORDS,
        book=book,
        table=table,
        breakdowns=breakdowns,
        is_one=most == 1,
        until=visit.form.id("until"),
    )


async def _download(visit: ClassVisit, write: Callable[[MarkBook], Document]) -> Document:
    services, class_id = visit.context.services, visit.school_class.id
    with refusals.worded():
        book = await reports.mark_book(services.database, visit.teacher_id, class_id, visit.now)
    return await services.workers.run(write, book)
