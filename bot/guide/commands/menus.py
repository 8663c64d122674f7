"""The first minute, and help."""

from functools import partial

from bot.account.screens import HOME_LINK, SIGNED_IN_LINK
from bot.chat.actions import decode
from bot.chat.context import Context
from bot.chat.conversation import RESUME_LINK
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Purpose, Reply, Screen
from bot.guide.commands import greeting
from bot.guide.commands import home as home_page
from bot.guide.screens import menus
from bot.play.commands import lookup
from bot.play.commands.options import GAME
from bot.school.classes.commands import cards, membership, student
from bot.school.classes.commands import lookup as classroom
from bot.school.classes.screens.actions import EnterClass, ShowResults
from bot.views.actions import HelpPage
from bot.views.language import with_language_button
from bot.views.links import JOIN_LINK, PLAY_LINK, RESULTS_LINK
from bot.views.summaries import OPTION_HELP
from storage.classes import Role

router = Router()
LINK = Option("link", OPTION_HELP["link"], hidden=True)
TOPIC = Option("topic", OPTION_HELP["topic"])


@router.handles("start", LINK, impersonal=True)
async def start(context: Context, arguments: Arguments) -> Reply:
    # Anyone can write a link, so links reach only these few harmless things.
    word, _, code = (arguments.get(LINK) or "").partition("-")
    if context.request.sender.anonymous:
        word = ""
    if word == RESUME_LINK and (
        board := await context.read(partial(home_page.last_board, context))
    ):
        return Reply(await lookup.shown(context, board))
    if word in (HOME_LINK, SIGNED_IN_LINK) and context.request.visit:
        return await home_page.carry_on(context, has_signed_in=word == SIGNED_IN_LINK)
    if word in (JOIN_LINK, PLAY_LINK) and context.request.visit:
        return await membership.open_link(context, code)
    if word == JOIN_LINK:
        return await membership.join_with(context, code)
    if word == PLAY_LINK:
        return await membership.enter(context, EnterClass(code))
    if word == RESULTS_LINK:
        code, _, number = code.partition("-")
        action = decode(f"{ShowResults.code}:{code}:{number or 0}", [ShowResults])
        if isinstance(action, ShowResults):
            return await cards.show_results(context, action)
    if context.request.in_group or context.request.sender.anonymous:
        return await greeting.on_request(context)
    if (to_do := await student.home(context)) is None:
        return Reply(await home_page.first_screen(context))
    is_under_way = to_do.purpose in (Purpose.CHOOSING, Purpose.EXERCISE, Purpose.PLAYING)
    return Reply(to_do if is_under_way else with_language_button(to_do))


def add_help(everything: Router) -> Router:
    """Declare /help in the finished router, which is what it lists."""

    async def page_for(context: Context, page: str) -> Screen:
        places = await context.read(partial(classroom.places, context))
        is_student = {each.role for each in places.values()} == {Role.STUDENT}
        return menus.help_page(page, everything, is_student)

    @everything.handles("help", TOPIC, personal=True, impersonal=True)
    async def show_help(context: Context, arguments: Arguments) -> Reply:
        topic = (arguments.get(TOPIC) or "").casefold().removeprefix("/")
        if game := GAME.read(topic):
            return Reply(menus.rules_of(game))
        if not topic and context.request.in_group:
            is_class = await context.read(partial(classroom.classes_here, context))
            topic = "basics" if is_class else "groups"
        return Reply(await page_for(context, menus.page_about(topic, everything)))

    @everything.button(HelpPage)
    async def turn_help(context: Context, action: HelpPage) -> Reply:
        return Reply(await page_for(context, action.page), in_place=not action.apart)

    return everything
