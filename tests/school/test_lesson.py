"""The whole Nim lesson: 32 students on two platforms, Telegram's limit enforced, one restart."""

import asyncio
import re
from random import Random
from statistics import fmean

import pytest

from tests.conftest import running
from tests.school.conftest import rows_of
from tests.school.pupils import coach, perfectionist, thrower
from tests.standins.telegram.model import BOT
from tests.support.bots import InProcess, until
from tests.support.people import DiscordPerson, TelegramPerson


@pytest.fixture
async def bot(tmp_path, fake_telegram, fake_discord):
    fake_telegram.group_limit = 20
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord)) as bot:
        yield bot


async def test_the_lesson(bot):
    telegram, discord = bot.telegram, bot.discord
    group, channel = TelegramPerson.group(bot), DiscordPerson.group(bot)
    teacher, assistant = TelegramPerson(bot, "Ms Teacher"), DiscordPerson(bot, "Mr Assistant")
    teacher.make_admin(group)
    assistant.make_admin(channel)

    async def cards(words):
        bot.skipped += 10
        return [
            await until(lambda at=at: at[0].showing(words, at[1]))
            for at in ((teacher, group), (assistant, channel))
        ]

    await teacher.say("/class new Year 9", group)
    await assistant.say(re.search(r"/join \w+", (await teacher.say("/class teacher")).text)[0])
    await assistant.say("/class card", channel)
    students = [
        DiscordPerson(bot, f"Surname{n}", channel) if n % 2 else TelegramPerson(bot, f"Surname{n}")
        for n in range(32)
    ]
    shown = await cards("Code: ")
    for n, student in enumerate(students):
        await student.press("Join", on=shown[n % 2])
        student.style, student.rng, student.moves = (
            (coach, coach, perfectionist, thrower)[n // 2 % 4],
            Random(n),
            0,
        )
        await student.say("/nim second perfect", student.private_chat)
        assert "The perfect player wins" in (await student.finish()).text
    await cards("32 students joined")
    assert "1, 3, 7, 15" in (await teacher.say("/solve nim", group)).text
    await teacher.say("/play nim cups", group)
    await teacher.press("Take 2")

    await teacher.say("/challenge coach 20 11m", group)
    shown = await cards("Coach · Open until")
    for n, student in enumerate(students):
        await student.press("Play", on=shown[n % 2])

    async def play(student, last_game):
        while student.last.moves or f"game {last_game} of" not in student.last.text:
            if student.last.moves:
                await student.press(student.style(student.last, student.rng))
                student.moves += 1
            else:
                await student.press("Play again")

    await asyncio.gather(*(play(student, 10) for student in students))
    for student in students:
        await student.press("Play again")
    await cards("320 games played")
    # The lesson is squeezed into a minute, and a new process can't know what the old one wrote.
    telegram.begin_a_new_minute()
    await bot.restart()
    await asyncio.gather(*(play(student, 20) for student in students))
    await cards("32 finished")
    await teacher.say("/challenge end", group)
    reveals = await cards("the reveal")
    await teacher.say("/leaderboard", group)
    assert "93.3%" in (await teacher.say("/train nim cups 100 fresh", group)).text
    await teacher.say("/challenge ladder 5d", group)
    await cards("Ladder · Open")

    rows = [
        row
        for row in rows_of((await teacher.say("/class export")).file)
        if row["challenge"] == "coach"
    ]
    score = {
        student: int(row["score"])
        for row in rows
        for student in students
        if row["name"] == f"Surname{students.index(student)}"
    }
    by_style = {
        style: [score[s] for s in students if s.style is style]
        for style in (coach, perfectionist, thrower)
    }
    assert {row["games"] for row in rows} == {"20"}
    assert set(by_style[perfectionist]) == {26}
    assert fmean(by_style[coach]) > fmean(by_style[thrower]) + 8

    stored = bot.query(
        "SELECT count(*) FROM turns JOIN matches ON id = match_id WHERE entry_id AND seat = 0"
    )
    assert stored == [(sum(student.moves for student in students),)]
    # If the noticeboard looks just before the first student joins, it rewrites an unchanged card.
    refused = [call for call in telegram.calls if call.error and call.method != "getUpdates"]
    assert not [call for call in refused if "not modified" not in str(call.error)]
    assert not [call for call in discord.calls if call.error]
    public = [
        c.params.get("text") or c.params.get("caption") or ""
        for c in telegram.calls
        if c.params.get("chat_id") == str(group)
    ]
    public += [str(call.body) for call in discord.calls if call.path.startswith("channels/")]
    public += [m.content for m in discord.messages(channel) if not m.ephemeral]
    last = [row["alias"] for row in rows if int(row["score"]) == min(score.values())]
    best = max(rows, key=lambda row: int(row["score"]))["alias"]
    assert not [
        text for text in public if "Surname" in text or any(alias in text for alias in last)
    ]
    assert all(
        best in reveal.text and "Perfect play teaches nothing" in reveal.text for reveal in reveals
    )
    assert sum("Code: " in m.text for m in telegram.messages(group) if m.sender == BOT["id"]) == 1
