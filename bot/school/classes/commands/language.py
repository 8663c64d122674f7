"""Setting a class's language."""

from collections.abc import Mapping

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.i18n import LANGUAGES
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import classes as operations
from bot.school.classes.screens import language as views
from bot.school.classes.screens.class_actions import AskClassLanguage, SetClassLanguage
from bot.views.language import LANGUAGE
from bot.views.summaries import OPTION_HELP
from storage.classes import Class
from storage.database import Transaction

router = Router()
CODE = Option("code", OPTION_HELP["class language"])


@router.handles("class language", CODE, personal=True)
async def language(context: Context, arguments: Arguments) -> Reply:
    def save(tx: Transaction) -> Class:
        school_class = lookup.taught_class(context, tx)
        if (code := LANGUAGE.read(typed)) is None:
            raise Refusal(views.ask_language(school_class, unknown=typed))
        return as_sender(context, tx, operations.set_language, school_class.id, code)

    if typed := arguments.get(CODE) or "":
        return await context.answer(save, views.language_set)
    return Reply(
        views.ask_language(await context.read(lambda tx: lookup.taught_class(context, tx)))
    )


@router.button(AskClassLanguage)
async def ask_language(context: Context, action: AskClassLanguage) -> Reply:
    school_class = await context.read(
        lambda tx: lookup.require_teacher(context, tx, action.class_id)
    )
    return Reply(views.ask_language(school_class), in_place=True)


@router.button(SetClassLanguage)
async def set_language(context: Context, action: SetClassLanguage) -> Reply:
    def save(tx: Transaction) -> Class:
        return as_sender(context, tx, operations.set_language, action.class_id, action.language)

    return await context.answer(save, views.language_set, in_place=True)


@router.suggests("code", "class language")
def languages(context: Context, tx: Transaction) -> Mapping[str, str]:
    return {code: each.name for code, each in LANGUAGES.items()}
