"""Goes through the bot's screens by their buttons' actions, so in the same way in any language."""

import re
from collections import Counter, deque

from bot.chat.request import Pressed, Request, Room, Sender, Typed
from bot.views.actions import MakeMove, TapCell
from engine.games import GAMES

# These end what the crawl still needs, change its language, or compute for seconds.
AVOIDED = re.compile(
    r"forget|language|signout|reset|delete|leave|remove|resign|unset|lock"
    r"|tune|experiment|train|study|demo|paper|^end:|parents \w"
)
MOVES_IN_A_GAME = 12
SMALL_GAMES = ("nim", "hexapawn", "tictactoe")
FORMATS = ("coach", "ladder", "bughunt", "together", "quiz", "tester", "build", "community")


class Crawler:
    def __init__(self, conversation, language, check):
        """`check` is given what was sent, and each screen that came of it."""
        self.conversation, self.language, self.check = conversation, language, check
        self.pressed = Counter()

    async def send(self, name, given, in_group=False):
        sender = Sender("test", name, name, language_tag=self.language)
        request = Request(sender, given, in_group, room=Room("group" if in_group else name))
        first = await self.conversation.answer(request)
        replies = [first, *([each async for each in first.then] if first.then else ())]
        screens = [each for reply in replies for each in (reply.screen, reply.notice) if each]
        for screen in screens:
            self.check(given, screen)
        return screens

    async def explore(self, name, *lines, presses=12, in_group=False):
        """Sends each line, plays on any board, and presses buttons of kinds not yet worn out."""
        for line in lines:
            screens = await self._play(name, await self.send(name, Typed(line), in_group), in_group)
            waiting, left = deque(_actions(screens)), presses
            while waiting and left:
                data = waiting.popleft().encode()
                kind = name, re.sub(r"\d+", "", data)
                if self.pressed[kind] < 2 and not AVOIDED.search(data):
                    self.pressed[kind] += 1
                    left -= 1
                    waiting += _actions(await self.send(name, Pressed(data), in_group))

    async def _play(self, name, screens, in_group):
        for _ in range(MOVES_IN_A_GAME):
            moves = [each for each in _every_action(screens) if isinstance(each, MakeMove)]
            if not moves:
                break
            screens = await self.send(name, Pressed(moves[0].encode()), in_group)
        return screens

    async def as_a_player(self):
        me = "Ю1"
        await self.explore(me, "/start", "/help", "/missions", "/play", presses=40)
        for game in GAMES:
            await self.explore(me, f"/help {game}", presses=0)
            await self.explore(me, f"/play {game}", "/why", f"/cups {game}", presses=2)
        for game in SMALL_GAMES:
            commands = "hint", "resign", "rule", "solve", "stats", "export", "reset"
            await self.explore(me, f"/play {game} second", presses=0)
            await self.explore(me, *(f"/{each} {game}" for each in commands), presses=8)
        await self.explore(me, "/train nim 20", "/machines", "/duel", "/quiz", "/experiment")
        await self.explore(me, "/bot new", "/bot play", "/bot teach", "/bot set", "/bot more")
        await self.explore(me, "/privacy", "/privacy parents", "/code", "/notices", "/language")
        await self.explore(me, "/move 99", "/nim 99", "/ж", "ж", "/import", "/join Ж", "/forget")

    async def in_a_group(self):
        lines = "/start", "/together", "/cups", "/leaderboard", "/duel nim", "/language"
        await self.explore("Ю2", *lines, in_group=True)

    async def as_a_class(self, code_of_class):
        teacher, students = "Ю3", ("Ю4", "Ю5")
        await self.explore(teacher, "/class", "/class new Ж9", presses=0)
        for each in students:
            await self.explore(each, f"/join {code_of_class()}", presses=3)
        await self.explore(teacher, "/class", "/challenge", "/class teams 2", presses=40)
        for name in FORMATS:
            await self.explore(teacher, f"/challenge {name} 2d", presses=3)
            await self.explore(students[0], "/challenge", "/leaderboard", "/team")
            await self.explore(teacher, "/class student Ю4", f"/challenge end {name}", presses=6)
        await self.explore(teacher, "/class export", "/class screen", "/ask", "/lesson", "/counts")
        await self.explore(students[0], "/class", "/counts", "/class leave")


def _every_action(screens):
    return [button.action for screen in screens for row in screen.buttons for button in row]


def _actions(screens):
    return [each for each in _every_action(screens) if not isinstance(each, MakeMove | TapCell)]
