"""Screens as Telegram's HTML and inline keyboards."""

import re
from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.chat.screen import Rows, Tone
from bot.chat.text import Span, Style, Text

_STYLES = {Tone.NORMAL: None, Tone.PRIMARY: "primary", Tone.DANGER: "danger"}
_COMMAND = re.compile(r"(?<!\S)/[a-z]+\b")
# Telegram turns @names, /commands and addresses into links everywhere but in code.
_MIGHT_LINK = re.compile(r"[@/#$]|\.\w")


def html(text: Text, addressee: str | None = None) -> str:
    """In a group, `addressee` is added to commands: a bare one may go to another bot."""
    return "".join(_span(span, addressee) for span in text.spans)


def keyboard(rows: Rows, link: tuple[str, str] | None = None) -> InlineKeyboardMarkup | None:
    """`link` is the label and address of one more button."""
    keys = [
        [
            InlineKeyboardButton(b.label, callback_data=b.action.encode(), style=_STYLES[b.tone])
            for b in row
        ]
        for row in rows
    ]
    if link:
        keys.append([InlineKeyboardButton(link[0], url=link[1])])
    return InlineKeyboardMarkup(keys) if keys else None


def _span(span: Span, addressee: str | None) -> str:
    content = escape(span.content, quote=False)
    match span.style:
        case Style.BOLD:
            return f"<b>{content}</b>"
        case Style.BLOCK:
            return f"<pre>{content}</pre>"
        case Style.QUOTED:
            return f"<code>{content}</code>" if _MIGHT_LINK.search(span.content) else content
    return _COMMAND.sub(rf"\g<0>@{addressee}", content) if addressee else content
