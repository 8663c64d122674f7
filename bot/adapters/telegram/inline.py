"""Inline mode: the answer to a query, and the chats that are known only by `chat_instance`."""

import logging
from dataclasses import dataclass
from hashlib import blake2b

from telegram import Bot, CallbackQuery
from telegram.constants import InlineQueryLimit, ParseMode
from telegram.error import TelegramError

from bot.adapters.telegram import markup
from bot.chat import inline
from bot.chat.context import Context
from bot.chat.conversation import Conversation
from bot.chat.request import Request, Sender, Typed
from bot.chat.screen import Article
from bot.recent import Recent

log = logging.getLogger(__name__)

# Real ids have at most 52 bits.
_BEYOND_REAL_IDS = 1 << 52


@dataclass(frozen=True, slots=True)
class Query:
    """What someone has typed after the bot's name. One comes for each key, and none is stored."""

    id: str
    sender: Sender
    text: str


class HiddenChats:
    """Gives the chat of an inline message an id, under which the outbox paces its edits."""

    def __init__(self) -> None:
        self._known: Recent[str, int] = Recent()

    def id_of(self, press: CallbackQuery) -> int:
        """The real id once a press there has shown it, so that the chat has one allowance.

        Until then it is negative, as a group's is, since the chat may be one.
        """
        if press.message:
            self._known.note(press.chat_instance, press.message.chat.id)
        digest = blake2b(press.chat_instance.encode(), digest_size=6).digest()
        return self._known.get(press.chat_instance, -_BEYOND_REAL_IDS - int.from_bytes(digest))


async def answer(bot: Bot, conversation: Conversation, query: Query) -> None:
    request = Request(query.sender, Typed(query.text), keyboard=markup.KEYBOARD)
    context = Context(request, conversation.services)
    found = await inline.articles(conversation.router, context, query.text)
    results = [_result(bot, *each) for each in enumerate(found[: InlineQueryLimit.RESULTS])]
    try:
        # Each result is signed for its sender, and is good for one game.
        await bot.answer_inline_query(
            query.id, [], cache_time=0, is_personal=True, api_kwargs={"results": results}
        )
    except TelegramError as error:
        log.info("An inline query went unanswered: %s", error)


def _result(bot: Bot, number: int, article: Article) -> dict[str, object]:
    return {
        "type": "article",
        "id": str(number),
        "title": article.title,
        "description": article.description,
        "input_message_content": {
            "message_text": markup.html(article.screen.text),
            "parse_mode": ParseMode.HTML,
            "link_preview_options": {"is_disabled": True},
        },
        **markup.keyboard(article.screen.buttons, bot.link),
    }
