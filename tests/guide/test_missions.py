"""The path: finished by tapping alone, and kept true."""

import asyncio
import contextlib
import re
import sqlite3
from dataclasses import replace

import pytest

from bot import app
from bot.chat.request import Pressed, Request
from bot.chat.screen import Button, Screen, Sketch
from bot.chat.text import lines
from bot.guide.screens.missions import WORDS, OpenMission, StartMission, with_news
from engine import hints
from engine.learners.samuel.player import SamuelsPlayer
from engine.learners.samuel.search import Effort
from engine.missions import MISSIONS
from storage import schema
from storage.missions import Advance
from tests.play.test_meter import beat_it
from tests.support.talk import InPlace, check_fits

DONE = "Mission done"


class InThread(InPlace):
    """Leaves the event loop free to answer Discord within its three seconds."""

    async def _execute(self, job):
        return await asyncio.to_thread(asyncio.run, super()._execute(job))


@pytest.fixture
def quick(monkeypatch):
    """No worker processes, so that these smaller budgets hold."""
    monkeypatch.setattr(app, "Workers", InThread)
    monkeypatch.setattr(hints, "SEARCH", Effort(3, 600))
    monkeypatch.setattr(SamuelsPlayer, "sparring_games", 1)


class Walker:
    """Does what the briefings say, and only ever presses a button that was sent."""

    def __init__(self, person):
        self.person, self.news = person, []

    async def game(self, choose):
        """Returns the finished board. A celebration may have come after it."""
        person = self.person
        while not person.last.is_over:
            board = person.last
            seen = await person.press(await choose(board), on=board)
            if hasattr(person, "showing") and not seen.edited:
                person.last = person.showing(DONE)
        self.news += re.findall(rf"{DONE}: (.*?)\.", person.last.text)
        return person.last

    async def until_done(self, choose, most, again=("Play again",)):
        for _ in range(most):
            if DONE in (end := await self.game(choose)).text:
                return end
            label = next(label for label in again if label in end.buttons)
            if "Keep" in (await self.person.press(label)).buttons:
                await self.person.press("Keep")
            if label != "Play again":
                await self.person.press("Play")
        pytest.fail(f"Not done in {most} games: {end.text}")

    async def go_on(self, end):
        [label] = [label for label in end.buttons if label.startswith("Next: ")]
        await self.person.press(label, on=end)
        return await self.person.press("Start")

    async def hinted(self, board):
        said = (await self.person.press("Hint", on=board)).said
        label = re.search(r"Try (Take \d+|[\w-]+)", said)[1]
        if label not in board.buttons:
            # Where a move takes two taps, the first names its piece.
            piece = next(b for b in board.buttons if b.split()[-1] == re.split("[-x]", label)[0])
            board.message = (await self.person.press(piece, on=board)).message
        return label


def preferring(*labels):
    async def choose(board):
        free = [label for label in board.buttons if re.fullmatch(r"\d+|[a-c][1-3]", label)]
        return next(label for label in (*map(str, labels), *free) if label in free)

    return choose


async def con(walker):
    for _ in range(6):
        lost = await walker.game(preferring(8, 1, 15, 2, 14))
        assert DONE not in lost.text or "You win" in lost.text
        await walker.person.press("Play again")
        if "Con a bot" in (end := await walker.game(preferring(8, 7, 9, 6, 10))).text:
            return end
        await walker.person.press("Play again")
    pytest.fail("It was never conned.")


async def walk(walker, restart):
    ann, hinted = walker.person, walker.hinted
    await ann.say("/start")
    assert "Your goal: Make it unbeatable" in (await ann.press("Play")).text
    await walker.go_on(await walker.until_done(hinted, 40))
    await walker.go_on(await walker.until_done(hinted, 1))
    await walker.go_on(await walker.until_done(hinted, 40))
    await walker.go_on(await walker.until_done(hinted, 1))
    await restart()
    await ann.press("Keep")
    await ann.press("Play")
    await walker.go_on(await walker.until_done(hinted, 1))
    await walker.go_on(await walker.until_done(preferring(), 6))
    taught = await walker.until_done(preferring(8, 9, 7, 10), 9, ["Fast-forward", "Play again"])
    await walker.go_on(taught)
    await walker.go_on(await con(walker))
    assert "That was the last one" in (await walker.until_done(hinted, 4)).text
    assert walker.news == [str(words.title) for words in WORDS.values()]
    assert "9 of 9 done" in (await ann.press("Missions")).text


async def test_the_whole_path_by_tapping_across_a_restart(quick, world):
    await walk(Walker(world.person()), world.bot.restart)

    # The same games, in a database from before missions, earn the marks that there were then.
    [upgrade] = [script for script in schema.migrations() if "CREATE TABLE missions" in script]
    with contextlib.closing(sqlite3.connect(":memory:")) as old:
        old.executescript("\n".join(world.bot.dump()))
        # Of the rules that there were, `watch` is the nearest to `hindsight`.
        old.execute("UPDATE seats SET report = replace(report, 'hindsight', 'watch')")
        old.executescript(f"DROP TABLE missions; {upgrade}")
        assert {name for (name,) in old.execute("SELECT name FROM missions")} == set(MISSIONS) - {
            "piles"
        }


async def test_a_mark_is_earned_in_any_order_said_once_and_goes_only_with_forget(chat):
    ann = chat.person()
    assert "0 of 9 done" in (await ann.say("/missions")).text
    assert not chat.query("SELECT 1 FROM people")
    assert "Next: Train a machine" in (await beat_it(ann, "/nim perfect")).buttons
    assert DONE not in (await beat_it(ann, "/nim perfect")).text
    await ann.say("/reset nim")
    await ann.press(ann.last.buttons[0])
    assert "○ 3. Crack every pile\n✓ 4. Beat perfect Nim" in (await ann.say("/missions")).text
    assert "missions" in (await ann.say("/privacy")).text
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert not chat.query("SELECT 1 FROM missions")


async def test_a_visit_earns_nothing(quick, chat):
    ann = chat.person()
    await beat_it(ann, "/nim cups")
    for words in WORDS.values():
        await ann.say("/missions")
        await ann.press(str(words.title))
        await ann.press("Start")
        await ann.say("/resign")
    await ann.say("/play checkers easy B:W18:B14")
    assert "You win" in (await ann.say("/move 14x23")).text
    assert "0 of 9 done" in (await ann.say("/missions")).text


async def test_beating_a_bot_that_was_never_let_win_is_no_con(chat):
    ann = chat.person()
    for _ in range(2):
        await ann.say("/missions")
        await ann.press("Con a bot")
        await ann.press("Start")
    assert chat.query("SELECT count(*) FROM learners") == [(1,)]
    end = await Walker(ann).game(preferring(8, 7, 9, 6, 10))
    assert "You win" in end.text
    assert DONE not in end.text


@pytest.mark.parametrize("before", [[], ["Teach a bot"]])
async def test_the_bot_to_teach_is_never_the_one_made_for_the_con(chat, before):
    ann = chat.person()
    for title in (*before, "Con a bot", "Teach a bot", "Teach a bot"):
        await ann.say("/missions")
        await ann.press(title)
        board = await ann.press("Start")
        assert ("Pip" in board.text) == (title == "Con a bot")
    assert "Liney" in board.text
    assert chat.query("SELECT count(*) FROM learners") == [(2,)]


async def test_the_con_says_at_once_that_its_bot_is_on_the_way(chat):
    pressed = Pressed(StartMission("con").encode())
    reply = await chat.conversation.answer(Request(chat.person().sender, pressed))
    assert "Making your new bot" in str((await anext(reply.then)).screen.text)
    assert not chat.query("SELECT 1 FROM learners")
    [board] = [each async for each in reply.then]
    assert board.in_place
    assert board.screen.is_board


async def test_start_keeps_the_rule_that_was_chosen(chat):
    ann = chat.person()
    await ann.say("/rule hexapawn gardner")
    await ann.say("/start")
    await ann.press("Play")
    assert (await ann.learner("hexapawn"))["rule"] == "gardner"


async def test_the_news_is_one_short_line_and_its_idea_waits_for_the_next_tap(chat):
    ann = chat.person()
    end = await beat_it(ann)
    assert end.text.endswith(f"\n\n{DONE}: Teach by winning.")
    assert str(WORDS["mend"].idea) in (await ann.press("Next: Crack every pile")).text


def test_the_news_fits_the_fullest_board():
    rows = [[Button("x", OpenMission(f"{r}{c}")) for c in range(4)] for r in range(5)]
    full = Screen(lines("You win.", *["x" * 100] * 10), rows, sketch=Sketch("a", bytes, lines()))
    screen = with_news(full, Advance(["teach", "con"], frozenset({"teach", "con"})))
    check_fits(replace(screen, sketch=None))
    assert len(screen.text) <= 1024
    assert re.fullmatch(rf"You win.*{DONE}: Con a bot\.", str(screen.text), re.DOTALL)
    assert screen.buttons[-1][-1].label == "Next: Win at checkers"
