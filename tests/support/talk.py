"""The conversation with no platform and no worker processes, for long dialogues that must be quick.

Every screen is checked against the limits of both platforms.
"""

import json
import pickle

from bot.chat.actions import MAX_BYTES
from bot.chat.request import Pressed, Request, Room, Sender, Typed, Upload
from bot.chat.screen import ROOM
from bot.play.commands import learner_cache
from bot.workers import Workers
from tests.support.people import Seen


class InPlace(Workers):
    """Copies a job and its answer as a pool does, and skips the drawing, which is slow."""

    def __init__(self, **size):
        super().__init__(**size)
        # Each test has a new database, and a real pool would be new too.
        learner_cache._cached.clear()

    async def _execute(self, job):
        if getattr(job, "func", job).__name__.startswith("draw"):
            return b"png"
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


def check_fits(screen):
    narrow = screen.fewer_buttons or screen.buttons
    assert len(screen.text) <= (1024 if screen.attachment else 2000)
    assert len(screen.in_words().text) <= 2000
    assert len(narrow) <= ROOM
    assert all(0 < len(row) <= ROOM for row in narrow)
    assert all(0 < len(row) <= 8 for row in screen.buttons)
    for rows in (narrow, screen.buttons):
        data = [button.action.encode() for row in rows for button in row]
        assert len(set(data)) == len(data)
        assert all(len(each.encode()) <= MAX_BYTES for each in data)


class Talker:
    def __init__(self, conversation, name, language=""):
        self.conversation, self.last = conversation, None
        self.sender = Sender("test", name, name, language_tag=language)

    async def say(self, line, in_group=False):
        return await self._send(Typed(line), in_group=in_group)

    async def answer(self, line):
        """The reply itself, with its notice's buttons."""
        reply = await self.conversation.answer(Request(self.sender, Typed(line)))
        check_fits(reply.notice or reply.screen)
        return reply

    async def press(self, label, on=None):
        screen = (on or self.last).message
        rows = (*screen.buttons, *screen.fewer_buttons)
        button = next(button for row in rows for button in row if button.label == label)
        return await self._send(Pressed(button.action.encode()))

    async def forge(self, data):
        """Press a button that the bot never sent."""
        return await self._send(Pressed(data))

    async def upload(self, name, data):
        async def fetch():
            return data

        return await self._send(Typed("/import"), Upload(name, len(data), fetch))

    async def learner(self, game):
        last = self.last
        file, self.last = (await self.say(f"/export {game} json")).file, last
        return json.loads(file.data)

    async def _send(self, given, upload=None, in_group=False):
        room = Room("group" if in_group else self.sender.account)
        request = Request(self.sender, given, in_group, upload=upload, room=room)
        first, seen = await self.conversation.answer(request), Seen()
        for reply in [first, *([each async for each in first.then] if first.then else ())]:
            if reply.notice:
                check_fits(reply.notice)
                seen.notice = str(reply.notice.text)
            if screen := reply.screen:
                check_fits(screen)
                seen.text, seen.message = str(screen.in_words().text), screen
                seen.buttons = [button.label for row in screen.buttons for button in row]
                seen.file, seen.private = screen.attachment, screen.secret
        if seen.buttons:
            self.last = seen
        return seen
