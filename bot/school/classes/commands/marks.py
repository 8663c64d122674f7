"""A teacher's marks in a chat."""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.classes.commands.activities import activity_of
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import reports
from bot.school.classes.rules.reports import MarkBook
from bot.school.classes.screens import marks as views
from bot.school.classes.screens.marks import ShowMarks
from storage.database import Transaction

router = Router()


@router.button(ShowMarks)
async def show_marks(context: Context, action: ShowMarks) -> Reply:
    def fetch(tx: Transaction) -> MarkBook:
        last = action.challenge_id
        return as_sender(context, tx, reports.some_marks, action.class_id, last, 1, context.now)

    def written(book: MarkBook) -> Screen:
        rounds = [each.round for each in book.challenges]
        looks = [look for each in rounds for look in activity_of(each).class_looks(each)]
        return views.marks(book, action.page, looks)

    return Reply(await context.read_many(fetch, written), in_place=True)
