"""Kills the real server at random moments while people play on both platforms."""

import asyncio
import contextlib
import copy
import re
import signal
import sqlite3
from random import Random

from storage import matches
from tests.standins.discord import FakeDiscord
from tests.standins.telegram import FakeTelegram
from tests.standins.telegram.model import BOT
from tests.support.audit import audit
from tests.support.bots import Served, until
from tests.support.people import displayed

PLAYERS_EACH = 8


class Player:
    def __init__(self, account, rng):
        self.account, self.rng = str(account), rng
        # Each board that was shown with moves to make: (match, ply, pile).
        self.shown = set()
        self.moves_sent = 0

    def note(self, text, data):
        if data and (found := re.fullmatch(r"m:(\d+):(\d+):\d+", data[0])):
            self.shown.add((int(found[1]), int(found[2]), int(re.search(r"Pile: (\d+)", text)[1])))


class OnTelegram(Player):
    """Never repeats itself, so it waits for ever if an update is lost."""

    async def play(self, fake, stopping):
        me, board = int(self.account), None
        fake.say(me, me, "/nim")

        def news():
            boards = [m for m in fake.messages(me) if m.sender == BOT["id"] and m.keyboard]
            latest = max(boards[-5:], key=self._progress, default=None)
            is_new = latest and (board is None or self._progress(latest) > self._progress(board))
            return latest if is_new else None

        while True:
            board = await until(news)
            self.note(board.text, [b["callback_data"] for b in board.keyboard[0]])
            if stopping.is_set():
                return
            takes = [label for label in board.buttons[0] if label.startswith("Take")]
            self.moves_sent += bool(takes)
            if takes and self.rng.random() < 0.5:
                fake.say(me, me, self.rng.choice(takes))
            else:
                fake.press(me, board, self.rng.choice(takes) if takes else "Play again")

    @staticmethod
    def _progress(message):
        """The match and move that it shows. A restart may send the same board twice."""
        data = " ".join(button["callback_data"] for row in message.keyboard for button in row)
        match_id, ply = re.search(r"(?:\bm|why):(\d+):?(\d*)", data).groups()
        return int(match_id), int(ply or 99)


class OnDiscord(Player):
    """Presses again when a press fails, since Discord keeps none while the bot is down."""

    async def play(self, fake, user, stopping):
        channel = fake.dm(user)
        while not stopping.is_set():
            await fake.ready(60)
            boards = [copy.copy(m) for m in fake.messages(channel) if m.buttons]
            if not boards:
                await fake.slash(user, channel, "nim")
                continue
            board = boards[-1]
            self.note(displayed(board.content), [b["custom_id"] for b in board.buttons])
            takes = [b["label"] for b in board.buttons if b["label"].startswith("Take")]
            await fake.press(user, board, self.rng.choice(takes) if takes else "Play again")


async def survive(database, kills, seed=0):
    """Returns the number of boards shown and of games replayed. Fails an assertion on any loss."""
    rng, stopping = Random(seed), asyncio.Event()
    with FakeTelegram(latency=0.01) as telegram:
        async with FakeDiscord(deadline=1, history=5000) as discord:
            bot = Served(database, telegram, discord)
            await bot.start()
            try:
                typists = [OnTelegram(100 + n, rng) for n in range(PLAYERS_EACH)]
                users = [discord.user(f"p{n}") for n in range(PLAYERS_EACH)]
                pressers = [OnDiscord(user.id, rng) for user in users]
                async with asyncio.TaskGroup() as playing:
                    for player in typists:
                        playing.create_task(player.play(telegram, stopping))
                    for player, user in zip(pressers, users, strict=True):
                        playing.create_task(player.play(discord, user, stopping))
                    for _ in range(kills):
                        await asyncio.sleep(rng.uniform(0.02, 0.4))
                        await bot.stop(signal.SIGKILL)
                        await bot.start()
                    stopping.set()
                await bot.settle()
            finally:
                await bot.stop()

    assert "Traceback" not in bot.log
    for player in typists:
        stored = bot.query(
            "SELECT count(*) FROM turns JOIN seats USING (match_id, seat)"
            " JOIN people ON id = person_id WHERE account = ?",
            player.account,
        )
        assert stored == [(player.moves_sent,)]
    shown = set().union(*(player.shown for player in [*typists, *pressers]))
    with contextlib.closing(sqlite3.connect(database)) as tx:
        for match_id, ply, pile in shown:
            assert matches.load(tx, match_id).match.positions[ply].pieces == pile
    return len(shown), audit(database)
