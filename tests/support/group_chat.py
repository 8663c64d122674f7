"""People in one group, who share a board."""

from bot.chat.request import Pressed, Request, Room, Sender, Typed
from bot.views.actions import MakeMove
from tests.support.talk import check_fits


class Group:
    """A chat. `board` is its newest board, and `posts` is every message and edit made there."""

    def __init__(self, chat, room="group", admins=("Ann",), **traits):
        self.chat, self.room, self.admins, self.traits = chat, room, admins, traits
        self.board, self.posts = None, []

    async def say(self, name, line):
        return await self.send(name, Typed(line))

    async def press(self, name, label, on=None):
        [button] = [each for each in buttons(on or self.board) if each.label == label]
        return await self.send(name, Pressed(button.action.encode()))

    async def send(self, name, given, pending=None):
        async def is_admin():
            return name in self.admins

        sender, room = Sender("test", name, name), Room(self.room)
        request = Request(
            sender, given, True, room=room, is_admin=is_admin, pending=pending, **self.traits
        )
        first = await self.chat.conversation.answer(request)
        for reply in [first, *([each async for each in first.then] if first.then else ())]:
            if reply.notice and isinstance(given, Pressed):
                assert len(reply.notice.text) <= 200
            if screen := reply.screen:
                check_fits(screen)
                self.posts.append(screen)
                self.board = screen if screen.is_board else self.board
        return first

    @property
    def moves(self):
        return [each.label for each in buttons(self.board) if isinstance(each.action, MakeMove)]

    async def hint(self, name):
        return str((await self.press(name, "Hint")).notice.text).removeprefix("Try ")

    async def finish(self, names):
        """Follows the hints to the end of the game, in turn. Returns who made each move."""
        movers = []
        while self.moves:
            movers.append(name := next(names))
            await self.press(name, await self.hint(name))
        return movers


def buttons(screen):
    return [button for row in screen.buttons for button in row]
