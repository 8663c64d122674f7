"""The first minute, and help."""

from bot.chat.context import Context
from bot.chat.conversation import RESUME
from bot.chat.options import Arguments, Option
from bot.chat.screen import Reply
from bot.chat.table import Table
from bot.commands import lookup
from bot.views import board, menus
from bot.views.actions import HelpPage
from storage.database import Transaction

table = Table()
LINK = Option("link", "Where a link to the bot leads", hidden=True)


@table.command("start", "Meet your learner", LINK, impersonal=True)
async def start(context: Context, arguments: Arguments) -> Reply:
    def resume(tx: Transaction) -> Reply:
        last = lookup.last_match(context, tx)
        return Reply(board.show(lookup.board_of(context, tx, last)) if last else menus.welcome())

    if arguments.values == RESUME.options:
        return await context.read(resume)
    return Reply(menus.welcome())


def add_help(everything: Table) -> Table:
    """Declare /help in the finished table, which is what it lists."""

    @everything.command("help", "How to play", personal=True, impersonal=True)
    async def show_help(context: Context, arguments: Arguments) -> Reply:
        return Reply(menus.help_page("basics", everything.commands.values()))

    @everything.button(HelpPage)
    async def turn_help(context: Context, action: HelpPage) -> Reply:
        return Reply(
            menus.help_page(action.page, everything.commands.values()), in_place=not action.apart
        )

    return everything
