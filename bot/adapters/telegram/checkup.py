"""Tries a token without fetching updates, so a running bot is not disturbed."""

from typing import NamedTuple

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.adapters.certificates import reason
from bot.adapters.lifecycle import PlatformError
from bot.adapters.telegram.transport import AiohttpRequest

REJECTED = (
    "Telegram rejected the token. Check telegram.token against BotFather's, "
    "and telegram.api_url if you set it."
)


class Identity(NamedTuple):
    name: str
    chat_link: str
    # It adds the bot to a group.
    group_link: str
    has_inline_mode: bool


def new_bot(token: str, api_url: str) -> Bot:
    http = AiohttpRequest(api_url)
    return Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", http, http)


async def identify(token: str, api_url: str) -> Identity:
    """Whose token it is. Raises PlatformError."""
    bot = new_bot(token, api_url)
    try:
        await bot.initialize()
    except InvalidToken:
        raise PlatformError(REJECTED) from None
    except TelegramError as error:
        raise PlatformError(f"Telegram is out of reach ({reason(error)}).") from None
    finally:
        await bot.request.shutdown()
    group_link = f"{bot.link}?startgroup=class"
    return Identity(bot.name, bot.link, group_link, bool(bot.supports_inline_queries))
