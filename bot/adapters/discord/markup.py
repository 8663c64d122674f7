"""Screens as Discord's Markdown, buttons and files."""

import io
import re
from typing import Any

import discord

from bot.adapters.discord.sharing import with_share
from bot.adapters.double_taps import safely_ordered
from bot.chat.screen import ROOM, Button, Keyboard, Picture, Rows, Screen, Tone
from bot.chat.text import Span, Style, Text

ALT_TEXT_LENGTH = 1024
KEYBOARD = Keyboard(rows=ROOM, columns=ROOM, buttons=ROOM * ROOM)
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_STYLES = {
    Tone.NORMAL: discord.ButtonStyle.secondary,
    Tone.PRIMARY: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_ADDRESS_OR_MARKDOWN = re.compile(r"(?P<address>https?://[^\s<>]*[^\s<>.,:;!?)])|[\\*_~|`]")
# The library's own escaping leaves mentions, timestamps, headings and addresses alive.
_ANYTHING_LIVE = re.compile(r"[\\*_~|`<>\[\]#:@]|^-|(?<=\d)\.(?= )")


def markdown(text: Text) -> str:
    written = ""
    after_block = False
    for span in text.spans:
        # A code block brings its own margins.
        if span.style == Style.BLOCK:
            written = f"{written.rstrip()}\n{_span(span)}\n"
        elif not (after_block and span.content.isspace()):
            written += _span(span)
        after_block = span.style == Style.BLOCK
    return written.strip()


def message(screen: Screen) -> dict[str, Any]:
    """The arguments that send it as a new message."""
    screen = screen.on(KEYBOARD)
    parts: dict[str, Any] = {"content": markdown(screen.text), "suppress_embeds": True}
    if screen.buttons or screen.shares:
        parts["view"] = view(screen)
    if screen.attachment:
        parts["files"] = files(screen)
    if screen.hushed:
        parts["silent"] = True
    return parts


class _Buttons(discord.ui.View):
    """Buttons as the JSON that Discord takes. Presses are routed by id, so none has a callback."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A live view would stay in memory, and die on a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": list(map(_button, row))} for row in self._rows]


def _button(button: Button) -> dict[str, Any]:
    style, custom_id = _STYLES[button.tone].value, button.action.encode()
    return {"type": _BUTTON, "style": style, "label": button.label, "custom_id": custom_id}


def view(screen: Screen) -> discord.ui.View:
    rows = safely_ordered(screen, screen.fewer_buttons or screen.buttons)
    return _Buttons(with_share(screen, rows))


def files(screen: Screen) -> list[discord.File]:
    if (file := screen.attachment) is None:
        return []
    if isinstance(file, Picture):
        return [discord.File(io.BytesIO(file.png), file.name, description=_alt_text(file))]
    return [discord.File(io.BytesIO(file.data), file.name)]


def _alt_text(picture: Picture) -> str:
    words = str(picture.transcript)
    if len(words) <= ALT_TEXT_LENGTH:
        return words
    return words[: ALT_TEXT_LENGTH - 2].rsplit("\n", 1)[0] + "\n…"


def _span(span: Span) -> str:
    content, style = span.content, span.style
    if style is Style.BLOCK:
        return f"```\n{content}\n```"
    if style is Style.QUOTED:
        return discord.utils.escape_mentions(_ANYTHING_LIVE.sub(r"\\\g<0>", content))
    content = _ADDRESS_OR_MARKDOWN.sub(_inert, content)
    return f"**{content}**" if style is Style.BOLD else content


def _inert(found: re.Match[str]) -> str:
    # An address in angle brackets gets no preview, even in the edits that take no flag.
    return f"<{found[0]}>" if found["address"] else f"\\{found[0]}"
