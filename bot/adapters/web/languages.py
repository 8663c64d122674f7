"""The language that a browser asks for, and the sender that it stands for."""

from aiohttp import hdrs, web

from bot.chat.browsers import PLATFORM, Browser
from bot.chat.request import Sender
from bot.i18n import best_language


def language_asked(request: web.Request) -> str:
    """The first of the browser's languages that we have, which it lists best first. Or empty."""
    listed = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:200].split(",")
    return best_language(*(each.partition(";")[0].strip() for each in listed)) or ""


def sender_at(browser: Browser, language: str, name: str = "") -> Sender:
    # A browser that is signed in as a chat account leaves that account's language to its app.
    tag = language if browser.platform == PLATFORM else ""
    return Sender(browser.platform, browser.account, name, language_tag=tag)
