"""Finds the group that a request comes from."""

from bot.chat.context import Context
from storage import cards, groups
from storage.database import Transaction
from storage.groups import Group


def chat_of(context: Context) -> tuple[str, str] | None:
    """The platform and its id for the chat, if that is a group which the bot is in."""
    request = context.request
    if not (request.in_group and request.room and request.can_post):
        return None
    return request.sender.platform, request.room.chat


def is_for_a_class(context: Context, tx: Transaction) -> bool:
    return bool((chat := chat_of(context)) and cards.classes_in(tx, *chat))


def group_here(context: Context, tx: Transaction) -> Group | None:
    """This chat's group, if it has played. While a class's card is here, it has none."""
    chat = chat_of(context)
    return groups.find(tx, *chat) if chat and not is_for_a_class(context, tx) else None
