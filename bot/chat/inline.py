"""Messages that people post through the bot, in chats that it can't see.

Such a message can be edited, and a press on it answered by a pop-up. Nothing else can be sent.
"""

import logging
from dataclasses import replace

from bot.chat.actions import decode
from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Article, Keyboard, Reply, Rows, Screen
from bot.i18n import reading_in
from storage.errors import Unavailable

log = logging.getLogger(__name__)


async def articles(router: Router, context: Context, query: str) -> list[Article]:
    """What the sender could post, given what they typed. It stores nothing, and never raises."""
    try:
        with reading_in(await context.services.readers.language_of(context.request.sender)):
            return await context.read(
                lambda tx: [each for find in router.articles for each in find(context, tx, query)]
            )
    except Unavailable:
        return []
    except Exception:
        log.exception("An inline query failed")
        return []


def works_inline(router: Router, data: str) -> bool:
    return decode(data, router.inline_buttons) is not None


def as_edit(router: Router, keyboard: Keyboard, reply: Reply) -> Reply:
    """The reply in place of the message, with no picture and only the buttons that work there.

    What is secret, or would leave the message with nothing to press, becomes a pop-up.
    """
    if (screen := reply.screen) is None:
        return Reply(notice=reply.notice)

    def usable(rows: Rows) -> Rows:
        kept = (
            [each for each in row if each.link or works_inline(router, each.action.encode())]
            for row in rows
        )
        return [row for row in kept if row]

    screen = replace(
        screen, buttons=usable(screen.buttons), fewer_buttons=usable(screen.fewer_buttons)
    )
    if screen.secret or not screen.buttons:
        return Reply(notice=reply.notice or screen)
    return Reply(_without_picture(screen.on(keyboard)), in_place=True, notice=reply.notice)


def _without_picture(screen: Screen) -> Screen:
    # A board that is still there did not fit the keys.
    text = screen.text_in_words if screen.board else screen.text
    return Screen(
        text,
        screen.buttons,
        is_board=screen.is_board,
        purpose=screen.purpose,
        language=screen.language,
    )
