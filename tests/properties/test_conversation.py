"""Any order of commands, presses (stale, foreign or repeated) and restarts."""

import asyncio
import contextlib
import re
import sqlite3
import tempfile
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from bot.adapters.discord.markup import markdown
from bot.chat.context import Services
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Noticeboard
from bot.chat.request import Pressed, Request, Room, Sender, Typed, Upload
from bot.features import ROUTER
from bot.school.classes.commands import posting
from bot.views import voice
from storage.database import open_database
from tests.support.audit import audit
from tests.support.talk import InPlace, check_fits

PEOPLE = st.sampled_from(["teacher", "ann", "bob"])
LINES = st.sampled_from(
    """/nim|/nim 20 second|/hexapawn|/hexapawn second|/play tictactoe|/nim perfect|1|2|b2
    |a1-a2|/resign
    |/cups|/why|/stats|/solve|/rule prover|/rule gardner|/reset|/train 20|/train 20 fresh|/import
    |/export csv|/forget|/help|/start resume|/duel|/duel machine|/join CODE|/class|/class leave
    |/class new Other|/class remove ann|/class readmit ann|/class student bob|/class delete
    |/challenge|/challenge|/challenge coach 2|/challenge ladder 10m|/challenge together
    |/challenge bughunt 1 5:00|/challenge pause|/challenge resume|/challenge extend 5m 1
    |/play 3on15line|/play blind|/bot|/bot share|/bot delete|/bot fork|/bot debate|/bot review
    |/challenge extend 5m bob|/challenge end|/challenge results|/leaderboard""".replace(
        "\n    ", ""
    ).split("|")
)


async def yes():
    return True


async def a_sheet():
    return b"cup,move,beads\n5,2,9\n7,1,0"


class Chat(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.path, self.now = Path(self.folder.name, "matchbox.db"), 1_800_000_000
        self.buttons, self.code, self.rng = [], "", Random(0)
        self.runner.run(self.open())

    async def open(self):
        self.stack = contextlib.AsyncExitStack()
        database = await self.stack.enter_async_context(open_database(self.path))
        workers = self.stack.enter_context(contextlib.closing(InPlace()))
        services = Services(database, workers, self.rng, clock=lambda: self.now)
        self.conversation = Conversation(
            ROUTER, voice, services, Noticeboard(services, posting.due, {})
        )

    async def send(self, person, given, in_group):
        sender, upload = Sender("test", person, person), Upload("cups.csv", 30, a_sheet)
        request = Request(sender, given, in_group, None, upload, Room(str(in_group)), None, yes)
        reply = await self.conversation.answer(request)
        replies = [reply, *([later async for later in reply.then] if reply.then else ())]
        screens = [screen for each in replies for screen in (each.notice, each.screen) if screen]
        assert screens
        for screen in screens:
            self.check(screen)
            self.buttons += [(person, b.action.encode()) for row in screen.buttons for b in row]
            self.code = self.code or "".join(re.findall(r"Code: (\w+)", str(screen.text)))
        return screens

    def check(self, screen):
        assert screen not in (voice.failed(), voice.overloaded())
        assert 0 < len(markdown(screen.text)) <= 2000
        check_fits(screen)

    @initialize(challenge=st.sampled_from(["coach 2", "together", "ladder 3", "bughunt 2 10m"]))
    def start_a_class(self, challenge):
        self.say("teacher", "/class new Year 9", True)
        self.say("teacher", f"/challenge {challenge}", True)
        for person in ("ann", "bob"):
            self.say(person, "/join CODE", False)

    @rule(person=PEOPLE, line=LINES, in_group=st.booleans())
    def say(self, person, line, in_group):
        self.runner.run(self.send(person, Typed(line.replace("CODE", self.code)), in_group))

    @precondition(lambda self: self.buttons)
    @rule(
        age=st.integers(1, 8) | st.integers(1, 500),
        by=st.none() | st.none() | PEOPLE,
        twice=st.booleans(),
    )
    def press(self, age, by, twice):
        owner, data = self.buttons[-min(age, len(self.buttons))]

        async def together():
            await asyncio.gather(
                *(self.send(by or owner, Pressed(data), True) for _ in range(1 + twice))
            )

        self.runner.run(together())

    @rule(person=PEOPLE, line=st.sampled_from(["/nim", "/hexapawn", "/challenge", "/start resume"]))
    def play_a_game(self, person, line):
        screen = self.runner.run(self.send(person, Typed(line), False))[-1]
        while screen.buttons and re.match(
            "m:|ch:\\d+:1$", data := screen.buttons[0][0].action.encode()
        ):
            previous, screen = screen, self.runner.run(self.send(person, Pressed(data), False))[-1]
            if screen == previous:
                break

    @rule(minutes=st.sampled_from([1, 20, 1500]))
    def restart(self, minutes):
        self.runner.run(self.stack.aclose())
        self.now += 60 * minutes
        self.runner.run(self.open())

    def teardown(self):
        with self.folder, self.runner:
            self.runner.run(self.stack.aclose())
            audit(self.path)
            with contextlib.closing(sqlite3.connect(self.path)) as database:
                overspent = database.execute(
                    "SELECT 1 FROM entries JOIN challenges ON challenges.id = challenge_id"
                    " WHERE started > games + entries.extra_games + challenges.extra_games"
                    " OR started < (SELECT count(*) FROM matches WHERE entry_id = entries.id)"
                )
                assert not overspent.fetchall()


TestChat = Chat.TestCase
TestChat.settings = settings(
    max_examples=60, stateful_step_count=60, suppress_health_check=list(HealthCheck)
)
