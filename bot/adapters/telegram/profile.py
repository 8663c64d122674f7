"""What Telegram shows of the bot outside any message: its menus and descriptions."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import telegram

from bot.chat.router import Router
from bot.chat.voice import Audience, Voice

_SCOPES = {
    Audience.PRIVATE: telegram.BotCommandScopeAllPrivateChats(),
    Audience.GROUP: telegram.BotCommandScopeAllGroupChats(),
    Audience.ADMINS: telegram.BotCommandScopeAllChatAdministrators(),
}


def profile_calls(
    bot: telegram.Bot, router: Router, voice: Voice
) -> Iterator[Callable[[], Awaitable[bool]]]:
    """The calls that set them, none of which needs another to have worked."""
    for audience, scope in _SCOPES.items():
        yield partial(bot.set_my_commands, [*voice.menu_for(audience, router.menu).items()], scope)
    # Telegram falls back on this one wherever a scope has none.
    yield partial(bot.set_my_commands, [*voice.menu_for(Audience.PRIVATE, router.menu).items()])
    yield partial(bot.set_my_description, voice.DESCRIPTION)
    yield partial(bot.set_my_short_description, voice.SHORT_DESCRIPTION)
