"""A class's past is tallied as it goes, so that a leaderboard need not read it."""

import re
from collections import Counter
from functools import partial
from random import Random

import pytest

from bot.features import FORMATS
from bot.school.classes.operations import queries
from bot.school.classes.screens import phrases
from storage import challenges
from storage.database import Database

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


async def a_class(chat):
    teacher, students = chat.person("Teacher"), list(map(chat.person, NAMES))
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[1]
    for each in students:
        await each.say(f"/join {code}")
    return teacher, students


async def hold(chat, teacher, name, rng):
    games = 6 if 6 in FORMATS[name].budgets else ""
    assert not (await teacher.say(f"/challenge {name} {games}")).notice
    for (member,) in chat.query("SELECT id FROM members WHERE role = 'student'"):
        games, score = rng.randrange(8), rng.randrange(101)
        await chat.change(
            "INSERT INTO entries (challenge_id, member_id, started, finished, won, score,"
            f" shown_score, extra_games, playing) SELECT max(id), {member}, {games}, {games}, 0,"
            f" {score}, {score}, 0, 0 FROM challenges"
        )
    await chat.change(f"UPDATE challenges SET deadline = {chat.now}")


async def test_the_tally_is_what_counting_every_challenge_gives(chat):
    (teacher, students), rng = await a_class(chat), Random(1)

    def all_standings(tx):
        held = challenges.of_class(tx, 1)
        return [queries.standings(tx, queries.round_of(tx, each, chat.now)) for each in held]

    async def check():
        every = await chat.conversation.services.database.read(all_standings)
        counted = sum((each.medals for each in every), Counter())
        assert len(counted) > 1
        assert (await teacher.say("/leaderboard")).text.endswith(phrases.medals(counted))

    for name in [*FORMATS] * 2:
        await hold(chat, teacher, name, rng)
    await check()
    await students[0].say("/class leave")
    await teacher.say("/class remove Bob")
    await students[2].press((await students[2].say("/forget")).buttons[0])
    await check()
    await chat.change("UPDATE entries SET finished = 6, score = 100 WHERE challenge_id = 1")
    await chat.change("UPDATE challenges SET gold = 1, silver = 0 WHERE id = 2")
    await check()


@pytest.mark.parametrize("line", ["/leaderboard", "/class show", "/challenge coach"])
async def test_it_costs_no_more_after_a_longer_history(chat, monkeypatch, line):
    (teacher, _), rng, steps = await a_class(chat), Random(1), []

    def counted(work, tx):
        tx.set_progress_handler(lambda: steps.append(1), 1)
        try:
            return work(tx)
        finally:
            tx.set_progress_handler(None, 0)

    def counting(hand_over):
        return lambda database, work: hand_over(database, partial(counted, work))

    async def cost_after(more):
        for _ in range(more):
            await hold(chat, teacher, "coach", rng)
        steps.clear()
        assert not (await teacher.say(line)).notice
        cost = len(steps)
        await chat.change(f"UPDATE challenges SET deadline = {chat.now}")
        return cost

    for name in ("read", "write"):
        monkeypatch.setattr(Database, name, counting(getattr(Database, name)))
    # Opening one counts the class's challenges, which takes a few of SQLite's steps for each.
    assert await cost_after(3) + 10 * 5 > await cost_after(9) > 0
