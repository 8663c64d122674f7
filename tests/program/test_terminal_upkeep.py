"""What the terminal sees to without being asked."""

import asyncio
import os
import time

from bot import app
from bot.adapters.terminal import PICTURE_SECONDS, Terminal
from bot.config import Settings
from tests.play.test_rehearsals import owed, play
from tests.support.bots import until


async def test_old_pictures_are_cleared_and_nothing_else(tmp_path, monkeypatch):
    (folder := tmp_path / "cache" / "matchbox").mkdir(parents=True)
    for name, days in (("old.png", 1.1), ("new.png", 0.9), ("notes.txt", 1.1)):
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * PICTURE_SECONDS,) * 2)
    monkeypatch.setattr(Terminal, "_lines", lambda self: iter([]))
    await asyncio.to_thread(app.chat, Settings(), "Ann")
    assert {each.name for each in folder.iterdir()} == {"new.png", "notes.txt"}


async def test_it_rehearses_while_it_waits_for_a_line(chat, monkeypatch):
    await play(chat.person())
    assert owed(chat)

    def think(terminal):
        asyncio.run(until(lambda: not owed(chat), every=0.05))
        yield "/quit"

    monkeypatch.setattr(Terminal, "_lines", think)
    await asyncio.to_thread(app.chat, Settings(database=chat.path), "Ann")
