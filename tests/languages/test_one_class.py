"""A class in five languages, on three front ends, does a quiz and a team challenge at once."""

import asyncio
import re
from itertools import cycle

import pytest

from bot.i18n import LANGUAGES, _, checks, reading_in
from bot.i18n.__main__ import read
from tests.conftest import running
from tests.school.conftest import rows_of
from tests.support.bots import InProcess, until
from tests.support.people import DiscordPerson, TelegramPerson, displayed
from tests.support.visitors import Page, WebPerson

CODES = ("en", "es", "pt_BR", "de", "ru")
# A game for each student in a team.
QUESTIONS, GAMES = 6, 5
UNSENT = "SELECT 1 FROM owed_messages UNION ALL SELECT 1 FROM cards WHERE revision > shown"


def telltales():
    """By language: the runs of three words that it has, and that no other has."""

    def runs(code):
        catalogue = read(LANGUAGES["de" if code == "en" else code].catalogue)
        messages = (each.id if code == "en" else each.string for each in catalogue if each.id)
        return {run for each in messages for form in checks.forms(each) for run in runs_in(form)}

    found = {code: runs(code) for code in CODES}
    return {
        code: own.difference(*(found[other] for other in CODES if other != code))
        for code, own in found.items()
    }


def runs_in(text):
    return set(re.findall(r"(?=(?<![\w/{])([^\W\d]+ [^\W\d]+ [^\W\d]+)\b)", text))


class Pupil:
    def __init__(self, person, code):
        self.person, self.code, self.read = person.with_device_in(LANGUAGES[code].tag), code, []

    async def say(self, line):
        return self._note(await self.person.say(line))

    async def press(self, label):
        assert label in self.person.last.buttons, self.read[-12:]
        return self._note(await self.person.press(label))

    def _note(self, seen):
        self.read += seen.said, *seen.buttons
        return seen

    async def open(self, title):
        with reading_in(self.code):
            title = _(title, context="challenge")
        seen = await self.say("/challenge")
        if label := next((each for each in seen.buttons if title in each), None):
            await self.press(label)

    async def answer(self):
        await self.open("Quiz")
        if "A" not in self.person.last.buttons:
            await self.press(self.person.last.buttons[0])
        await self.press("A")

    async def play(self):
        await self.open("Coach")
        with reading_in(self.code):
            take_one = _("Take {count}", count=1)
        assert take_one in self.person.last.buttons
        while take_one in self.person.last.buttons:
            await self.press(take_one)

    def everything(self):
        """With the notices, which come unasked."""
        match person := self.person:
            case TelegramPerson():
                sent = [each.text for each in person.fake.messages(person.id)]
            case DiscordPerson():
                sent = [displayed(m.content) for m in person.fake.messages(person.private_chat)]
            case _:
                sent = [Page(each["screen"]).text for each in person.heard if "screen" in each]
        return "\n".join([*self.read, *sent])


@pytest.fixture
async def bot(tmp_path, fake_telegram, fake_discord, http, monkeypatch):
    monkeypatch.setattr("bot.chat.broadcast.CAREFUL_SECONDS", 0.05)
    async with running(
        InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord, http)
    ) as bot:
        yield bot


async def test_each_sees_only_their_own_language_and_the_marks_add_up(bot):
    teacher, group = Pupil(TelegramPerson(bot, "Ю"), "de"), TelegramPerson.group(bot)
    teacher.person.make_admin(group)
    await teacher.person.say("/class new 9B", group)
    await teacher.say("/class language es")
    [(code,)] = bot.query("SELECT code FROM classes")
    kinds = cycle((TelegramPerson, DiscordPerson, WebPerson))
    pupils = [Pupil(next(kinds)(bot, f"Ю{n}"), each) for n, each in enumerate(CODES * 2)]
    for each in pupils:
        await each.say(f"/join {code}")
    await teacher.say("/class teams 2")
    await teacher.say(f"/challenge quiz {QUESTIONS} morgen")
    await teacher.say(f"/challenge coach {GAMES} teams 2 Tage")

    async def first_half(pupil):
        await pupil.answer()
        await pupil.play()

    async def second_half(pupil):
        for _question in range(QUESTIONS - 1):
            await pupil.answer()

    await asyncio.gather(*map(first_half, pupils))
    await bot.restart()
    await asyncio.gather(*map(second_half, pupils))
    for name in ("quiz", "coach"):
        await teacher.say(f"/challenge end {name}")
    bot.skipped += 10
    await until(lambda: not bot.query(UNSENT), every=0.05)

    signs = telltales()

    def languages_in(text):
        return {code for code, own in signs.items() if own & runs_in(text)}

    for each in (*pupils, teacher):
        assert languages_in(each.everything()) == {each.code}, each.everything()
    posted = "\n".join(each.text for each in bot.telegram.messages(group))
    assert languages_in(posted) == {"es"}, posted
    rows = rows_of((await teacher.person.say("/class export")).file)
    assert [row["status"] for row in rows] == ["finished"] * 2 * len(pupils)
