"""Screens as Telegram's HTML and inline keyboards."""

import re
from html import escape
from typing import TypeAlias
from urllib.parse import quote, urlencode

from bot.chat.screen import Button, Keyboard, Rows, Share, Tone
from bot.chat.text import Span, Style, Text

# Of its 100 buttons, one is kept for the link that a busy group adds.
KEYBOARD = Keyboard(rows=100, columns=8, buttons=99)
Key: TypeAlias = dict[str, object]
_ROW_WITH_SHARE = 3
_STYLES = {Tone.NORMAL: {}, Tone.PRIMARY: {"style": "primary"}, Tone.DANGER: {"style": "danger"}}
# Telegram turns @names, /commands and addresses into links everywhere but in code.
_MIGHT_LINK = re.compile(r"[@/#$]|\.\w")


def html(text: Text, addressee: str | None = None) -> str:
    """The text as HTML. Commands get a group's `addressee`: a bare one may go to another bot."""
    return "".join(_span(span, addressee) for span in text.spans)


def private_link(bot_link: str, word: str) -> str:
    return f"{bot_link}?start={word}"


def share_key(share: Share, link: str, has_inline_mode: bool) -> Key:
    """A button that asks for a chat, and there offers the inline message or else sends the link."""
    if not has_inline_mode:
        wanted = urlencode({"url": link, "text": share.pitch}, quote_via=quote)
        return {"text": share.label, "url": f"https://t.me/share/url?{wanted}"}
    chats = {f"allow_{kind}_chats": True for kind in ("user", "group", "channel")}
    return {"text": share.label, "switch_inline_query_chosen_chat": {"query": share.query, **chats}}


def keyboard(rows: Rows, bot_link: str, share: Key | None = None) -> dict[str, object]:
    """The call's keyboard as plain JSON, which costs far less than the library's objects."""
    keys = ([_key(button, bot_link) for button in row if not button.fallback] for row in rows)
    filled = [row for row in keys if row]
    # At the top, since a row's place from the bottom is what makes a double tap safe.
    if share and filled and len(filled[0]) < _ROW_WITH_SHARE:
        filled[0].append(share)
    elif share:
        filled.insert(0, [share])
    return {"reply_markup": {"inline_keyboard": filled}} if filled else {}


def _key(button: Button, bot_link: str) -> Key:
    key: Key = {"text": button.label, **_STYLES[button.tone]}
    if button.link:
        return key | {"url": private_link(bot_link, button.link)}
    return key | {"callback_data": button.action.encode()}


def _span(span: Span, addressee: str | None) -> str:
    content = escape(span.content, quote=False)
    match span.style:
        case Style.BOLD:
            return f"<b>{content}</b>"
        case Style.BLOCK:
            return f"<pre>{content}</pre>"
        case Style.QUOTED:
            return f"<code>{content}</code>" if _MIGHT_LINK.search(span.content) else content
        case Style.COMMAND | Style.SHORTCUT if addressee:
            name, space, rest = content.partition(" ")
            return f"{name}@{addressee}{space}{rest}"
    return content
