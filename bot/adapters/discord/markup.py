"""Screens as Discord's Markdown, buttons and files."""

import io
import re
from typing import Any

import discord

from bot.chat.screen import Picture, Screen, Tone
from bot.chat.text import Span, Style, Text

ALT_TEXT_LENGTH = 1024
_STYLES = {
    Tone.NORMAL: discord.ButtonStyle.secondary,
    Tone.PRIMARY: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_MARKDOWN = re.compile(r"[\\*_~|`]")
# The library's own escaping leaves mentions, timestamps, headings and addresses alive.
_ANYTHING_LIVE = re.compile(r"[\\*_~|`<>\[\]#:@]|^-|(?<=\d)\.(?= )")


def markdown(text: Text) -> str:
    written = "".join(map(_span, text.spans))
    # A code block brings its own margins.
    return re.sub(r"\n*(```\n.*?\n```)\n*", r"\n\1\n", written, flags=re.DOTALL).strip()


def message(screen: Screen) -> dict[str, Any]:
    """The arguments that send it as a new message."""
    parts: dict[str, Any] = {"content": markdown(screen.text)}
    if screen.buttons:
        parts["view"] = view(screen)
    if screen.attachment:
        parts["files"] = files(screen)
    return parts


def view(screen: Screen) -> discord.ui.View:
    buttons = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.buttons):
        for each in row:
            buttons.add_item(
                discord.ui.Button(
                    label=each.label,
                    custom_id=each.action.encode(),
                    style=_STYLES[each.tone],
                    row=number,
                )
            )
    # Presses are routed by their ids. A live view would stay in memory, and die on a restart.
    buttons.stop()
    return buttons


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
    match span.style:
        case Style.BLOCK:
            return f"```\n{span.content}\n```"
        case Style.QUOTED:
            return discord.utils.escape_mentions(_ANYTHING_LIVE.sub(r"\\\g<0>", span.content))
    content = _MARKDOWN.sub(r"\\\g<0>", span.content)
    return f"**{content}**" if span.style == Style.BOLD else content
