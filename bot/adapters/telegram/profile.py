"""What Telegram shows of the bot outside any message: its menus and descriptions."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TypeAlias

import telegram

from bot.chat.router import Router
from bot.chat.voice import Audience, Voice
from bot.i18n import ENGLISH, LANGUAGES, best_language

Call: TypeAlias = Callable[[], Awaitable[bool]]

_SCOPES = {
    Audience.PRIVATE: telegram.BotCommandScopeAllPrivateChats(),
    Audience.GROUP: telegram.BotCommandScopeAllGroupChats(),
    Audience.ADMINS: telegram.BotCommandScopeAllChatAdministrators(),
}


def profile_calls(bot: telegram.Bot, router: Router, voice: Voice) -> Iterator[Call]:
    """The calls that set them, none of which needs another to have worked."""
    for code, language in LANGUAGES.items():
        # Telegram takes two letters, and gives whoever has no language here the one with none.
        if best_language(letters := code[:2]) == code:
            tag = None if code == ENGLISH else letters
            yield from language.run(partial(_calls_for, bot, router, voice, tag))


def _calls_for(bot: telegram.Bot, router: Router, voice: Voice, tag: str | None) -> list[Call]:
    # Telegram falls back on the menu with no scope wherever a scope has none.
    scopes = [*_SCOPES.items(), (Audience.PRIVATE, None)]
    return [
        *(
            partial(bot.set_my_commands, [*voice.menu_for(who, router.menu).items()], scope, tag)
            for who, scope in scopes
        ),
        partial(bot.set_my_description, str(voice.DESCRIPTION), tag),
        partial(bot.set_my_short_description, str(voice.SHORT_DESCRIPTION), tag),
    ]
