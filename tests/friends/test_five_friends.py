"""Five friends teach their group's Hexapawn by tapping, through the real chat libraries."""

import asyncio
import contextlib
import json
import re
import time
from collections import Counter
from functools import partial
from random import Random

import pytest

from bot.adapters.telegram.outbox import GROUP_LIMIT, GROUP_SECONDS, Outbox
from bot.chat.outbox import PendingReply
from bot.chat.request import Pressed, Typed
from tests.friends.five import NAMES, five_in
from tests.friends.pruner import START, Pruner, boards_of, moves, thrown_out_of
from tests.support.audit import audit
from tests.support.bots import until
from tests.support.group_chat import Group, buttons

NEWEST_GAME = "SELECT move FROM turns WHERE match_id = (SELECT max(id) FROM matches) ORDER BY ply"
OWN_MACHINES = "SELECT * FROM learners WHERE group_id IS NULL"
POINTS = "SELECT name, sum(points) FROM group_moves JOIN group_players USING (person_id) GROUP BY 1"
SLIPS = 0.2


@pytest.fixture(autouse=True)
def _prompt_greeting(monkeypatch):
    monkeypatch.setattr("bot.guide.commands.greeting.PAUSE_SECONDS", 0)
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.02)


class Hunt:
    """Taps on for the five, and checks each answer against a replay and a tally of its own."""

    def __init__(self, five):
        self.five, self.rng, self.replay = five, Random(0), Pruner()
        self.points, self.games, self._movers = Counter(), 0, []

    @property
    def board(self):
        return self.five.shown()[1]

    async def begin(self):
        await self.five.add_bot()
        [greeting] = await until(self.five.shown)
        await self._all_tap(greeting, lambda: "Play together", "just been opened", ["send"])

    async def tap(self):
        if self.board.is_over:
            await self._all_tap(self.board, lambda: "Play again", "just been opened", ["edit"])
            assert set(self.board.moves) == set(moves(START, "w"))
        else:
            await self._move()

    async def _all_tap(self, seen, choose, too_late, writes=None):
        labels = {name: choose() for name in self.rng.sample(NAMES, len(NAMES))}
        told, self._writes = await self.five.tap(seen, labels)
        [first] = [name for name in NAMES if not told[name]]
        assert all(too_late.format(first) in told[name] for name in NAMES if name != first), told
        assert writes in (None, self._writes)
        return first, labels[first]

    async def _move(self):
        before = self._game()
        chances = self.replay.chances(boards_of(before)[-1])
        assert set(self.board.moves) == set(chances)

        def choose():
            legal = self.rng.sample([*chances], len(chances))
            return legal[0] if self.rng.random() < SLIPS else max(legal, key=chances.get)

        first, move = await self._all_tap(self.board, choose, "{} got there first")
        self._movers.append(first)
        game = self._game()
        assert game[: len(before) + 1] == [*before, move]
        assert len(game) <= len(before) + 2
        is_the_event = self.board.is_over and self._check_result(game)
        assert self._writes == ["edit"] + ["send"] * is_the_event

    def _check_result(self, game):
        """Returns whether that game has made it unbeatable."""
        replay, text = self.replay, self.board.text
        weak, thrown_out = len(replay.weak_beads()), len(replay.thrown_out)
        assert replay.learn(game) == ("You win!" in text)
        left = len(replay.weak_beads())
        if left:
            assert re.search(rf"Weak beads left: {left}\b", text), text
        assert re.findall(r"knocked out (\d+)", text) == [str(weak - left)] * (weak > left), text
        assert {name for name in NAMES if name in text} == set(self._movers)
        [(state,)] = self.five.bot.query("SELECT state FROM learners WHERE group_id")
        assert thrown_out_of(json.loads(state)["cups"]) == replay.thrown_out
        if len(replay.thrown_out) > thrown_out:
            self.points.update(self._movers)
        self.games, self._movers = self.games + 1, []
        return bool(weak and not left)

    def _game(self):
        return [move for (move,) in self.five.bot.query(NEWEST_GAME)]


async def test_they_make_it_unbeatable_across_restarts(world, monkeypatch):
    bot, five = world.bot, five_in(world)
    # They tap flat out. The next test has a group's real limit.
    monkeypatch.setattr("bot.adapters.telegram.adapter.Outbox", partial(Outbox, group_limit=1000))
    await bot.restart()
    for name in NAMES[:2]:
        person = five.people[name]
        await person.say("/play hexapawn", person.private_chat)
        await person.finish()
    own, hunt = bot.query(OWN_MACHINES), Hunt(five)

    await hunt.begin()
    restarts = {(2, True), (4, False)}  # on a result, and on an open board
    while hunt.replay.weak_beads():
        await hunt.tap()
        if (moment := (hunt.games, hunt.board.is_over)) in restarts:
            restarts.remove(moment)
            await bot.restart()
    assert not restarts
    assert not any(hunt.replay.chances(START).values())

    _, _, event = five.shown()
    assert "unbeatable" in event.text
    assert f"It took {hunt.games} games" in event.text
    assert event.file.data.startswith(b"\x89PNG")

    table = await five.anyone.press("Who taught it most?", on=event)
    listed = {name: int(n) for name, n in re.findall(r"\d\. (\w+): (\d+) point", table.text)}
    assert listed.items() <= hunt.points.items()
    assert min(listed.values()) > max(hunt.points[name] for name in NAMES if name not in listed)
    assert f"Everyone together: {hunt.points.total()} points" in table.text
    assert +Counter(dict(bot.query(POINTS))) == hunt.points

    assert "Pile: " in (await five.anyone.press("Play Nim together", on=event)).text
    assert (len(own), bot.query(OWN_MACHINES)) == (2, own)
    assert audit(bot.database) == hunt.games + 2
    with contextlib.suppress(pytest.skip.Exception):  # all else has passed without the specs
        five.check_against_spec()


async def test_a_move_every_three_seconds_is_never_refused_and_builds_no_backlog(telegram):
    second, five = 1 / 25, five_in(telegram)
    outbox, hunt = telegram.bot.adapters[0]._outbox, Hunt(five)
    outbox._allowance.seconds = GROUP_SECONDS * second
    five.fake.group_limit, five.fake.group_seconds = 20, 60 * second

    await hunt.begin()
    waits, due = [], time.monotonic() + 3 * second
    for _ in range(5 * GROUP_LIMIT):
        await asyncio.sleep(due - time.monotonic())
        due = time.monotonic() + 3 * second
        waits.append(outbox.delay(five.chat) / second)
        await hunt.tap()

    assert not [call for call in five.fake.calls if call.error]
    # Our minute is a second too long, but nobody can tap a board before it is shown. So a wait is
    # at most that second, one move's time, and as long again for a message that took no tap.
    assert max(waits) <= 1 + 3 + 3


async def test_an_older_board_is_not_owed_once_anyone_has_replaced_it(chat):
    """Or after a crash or an outage it could be written over the newer one."""
    group = Group(chat)

    async def send(name, given):
        await group.send(name, given, PendingReply(name))
        assert chat.query("SELECT address FROM owed_messages") == [(name,)]

    await send("Newcomer", Typed("/together"))
    for name in NAMES:
        label = group.moves[0] if group.moves else "Play again"
        [button] = [each for each in buttons(group.board) if each.label == label]
        await send(name, Pressed(button.action.encode()))
    assert chat.query("SELECT count(*) FROM matches") == [(2,)]
