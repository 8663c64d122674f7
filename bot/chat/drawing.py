"""Has a worker draw a screen's picture."""

from dataclasses import replace

from bot.chat.screen import Picture, Screen
from bot.chat.text import paragraphs
from bot.i18n import reading_in
from bot.workers import Overloaded, Workers


async def drawn(screen: Screen, workers: Workers) -> Screen:
    """The screen, ready to send: its sketch is a picture, or words if the workers are too busy."""
    if not (sketch := screen.sketch):
        return screen
    try:
        with reading_in(screen.language):
            png = await (workers.run_move if screen.is_board else workers.run)(sketch.draw)
    except Overloaded:
        # What it shows may be saved already, so it is said in words and not refused.
        return replace(screen, text=paragraphs(screen.text, sketch.transcript), sketch=None)
    return replace(screen, attachment=Picture(sketch.name, png, sketch.transcript), sketch=None)
