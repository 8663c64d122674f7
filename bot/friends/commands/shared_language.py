"""The language of what several people see on one message: their group's, or its sender's."""

from contextlib import AbstractContextManager

from bot.chat.context import Context
from bot.friends.commands.naming import place_of
from bot.i18n import current_language, reading_in
from storage import group_languages
from storage.database import Transaction


def here(context: Context, tx: Transaction) -> str | None:
    """That of the group or the inline message that the request comes from. None in private."""
    return group_languages.of_chat(tx, *place) if (place := place_of(context)) else None


def reading(context: Context, tx: Transaction) -> AbstractContextManager[None]:
    """A block in which to build a screen that is shared, unless this is a private chat."""
    return reading_in(here(context, tx) or current_language().code)


def settle(context: Context, tx: Transaction, language: str | None = None) -> None:
    """For a commit that shares something here. The first sets the language, usually to theirs."""
    if place := place_of(context):
        is_in = context.request.can_post and not context.request.inline_message
        group_languages.settle(tx, *place, language or current_language().code, is_in)
