"""Draws the README's first picture from what the bot really sends to Telegram in one game.

.venv/bin/python -m docs.images.draw_game
"""

import asyncio
import io
import re
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from bot import app
from bot.adapters.telegram.markup import KEYBOARD
from bot.chat.screen import Picture, Screen, Tone
from bot.config import Settings
from bot.views.pictures.lettering import wrap, write
from tests.support.talk import Talker

# Twice a phone's pixels.
WIDTH, PAD, TYPE, LINE, KEY = 720, 24, 27, 36, 68
WALL, BUBBLE, INK = "#cfdcc0", "#ffffff", "#1c1c1c"
KEYS = {Tone.NORMAL: "#7f9470", Tone.PRIMARY: "#2f86d6", Tone.DANGER: "#d64b3f"}


async def one_game(database: Path) -> list[Screen]:
    """The board in mid-game, the result, and the box that changed."""
    async with app.open_conversation(Settings(database=database), seed=4, limited=False) as talk:
        person, boards = Talker(talk, "Player"), []
        await person.say("/start")
        await person.press("Play")
        while not person.last.is_over:
            hint = re.findall(r"Try (\S+)", (await person.press("Hint")).text)[-1]
            boards.append((await person.press(hint)).message)
        cups = (await person.press("Cups")).message.cups.cups
        await person.press(next(cup.title for cup in cups if cup.has_changed))
        return [boards[0], boards[-1], (await person.press("Then and now")).message]


def phone(screen: Screen) -> Image.Image:
    screen, room = screen.on(KEYBOARD), WIDTH - 2 * PAD
    image = Image.new("RGB", (WIDTH, 3000), WALL)
    draw, photo = ImageDraw.Draw(image), None
    if isinstance(screen.attachment, Picture):
        photo = Image.open(io.BytesIO(screen.attachment.png))
        photo = photo.resize((room, photo.height * room // photo.width), Image.Resampling.LANCZOS)
    lines = wrap(str(screen.text), TYPE, room - 2 * PAD)
    top = PAD + (photo.height if photo else 0)
    bottom = top + LINE * len(lines) + 2 * PAD
    draw.rounded_rectangle((PAD, PAD, WIDTH - PAD, bottom), 24, BUBBLE)
    if photo:
        image.paste(photo, (PAD, PAD))
    for number, line in enumerate(lines):
        write(image, (2 * PAD, top + PAD + number * LINE), line, TYPE, INK)
    for row in screen.buttons:
        each = room / len(row)
        for number, button in enumerate(row):
            left = PAD + number * each
            box = (left + 2, bottom + 6, left + each - 2, bottom + KEY)
            draw.rounded_rectangle(box, 14, KEYS[button.tone])
            centre = (left + each / 2, bottom + 3 + KEY / 2)
            write(image, centre, button.label, TYPE - 2, BUBBLE, anchor="mm")
        bottom += KEY
    return image.crop((0, 0, WIDTH, bottom + PAD))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        phones = list(map(phone, asyncio.run(one_game(Path(folder, "matchbox.db")))))
    sheet = Image.new("RGB", (WIDTH * len(phones), max(each.height for each in phones)), WALL)
    for number, each in enumerate(phones):
        sheet.paste(each, (number * WIDTH, 0))
    sheet.quantize(128).save(Path(__file__).with_name("game.png"), optimize=True)


if __name__ == "__main__":
    main()
