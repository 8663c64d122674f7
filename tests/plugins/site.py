"""Installs packages in a folder, and runs Matchbox in new processes that have it on their path.

Plug-ins are found once in a process, so the tests' own process never sees them.
"""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

from bot.chat.context import Services
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Noticeboard
from bot.features import ROUTER
from bot.school.classes.commands import posting
from bot.views import voice
from bot.workers import Workers
from storage.database import open_database
from tests.conftest import Chat
from tests.support.shared import ROOT
from tests.support.talk import InPlace


def example(page, heading, language):
    """The first block of code in that language under a heading of the docs."""
    section = (ROOT / "docs" / page).read_text(encoding="utf-8").partition(f"# {heading}\n")[2]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]


class Site:
    def __init__(self, folder):
        self.packages, self.database = folder / "site-packages", folder / "matchbox.db"
        self.packages.mkdir()

    def install(self, module, source, entry_points):
        """As pip would. `entry_points` is `{group: {name: "module:Class"}}`."""
        (self.packages / f"{module}.py").write_text(source, encoding="utf-8")
        (info := self.packages / f"{module}-1.0.dist-info").mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        sections = (
            f"[{group}]\n" + "".join(f"{name} = {target}\n" for name, target in points.items())
            for group, points in entry_points.items()
        )
        (info / "entry_points.txt").write_text("\n".join(sections))

    def uninstall(self, module):
        (self.packages / f"{module}.py").unlink()
        shutil.rmtree(self.packages / f"{module}-1.0.dist-info")

    def python(self, *arguments, typed="", code=0):
        """The finished process, which must have exited with `code` and no traceback."""
        path = os.pathsep.join(map(str, (ROOT, self.packages)))
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": path, "MATCHBOX_DATABASE": str(self.database)},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def matchbox(self, *arguments, typed="", code=0):
        return self.python("-m", "bot", *arguments, typed=typed, code=code)

    def converse(self, *dialogues, real_workers=False):
        """Runs each `async def dialogue(chat)` of one test module, in one new process."""
        names = (each.__name__ for each in dialogues)
        workers = "real" if real_workers else "in-place"
        self.python("-m", __name__, self.database, workers, dialogues[0].__module__, *names)


async def _converse(database, workers, module, *names):
    chat = Chat(Path(database))
    async with open_database(chat.path) as opened:
        with contextlib.closing(Workers(most=3) if workers == "real" else InPlace()) as pool:
            services = Services(opened, pool, Random(1), clock=lambda: chat.now)
            chat.conversation = Conversation(
                ROUTER, voice, services, Noticeboard(services, posting.due, {})
            )
            for name in names:
                await getattr(import_module(module), name)(chat)


if __name__ == "__main__":
    asyncio.run(_converse(*sys.argv[1:]))
