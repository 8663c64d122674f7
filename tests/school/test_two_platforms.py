"""A term by typed commands: 32 students on two platforms, inside Telegram's limit on groups."""

import asyncio
import re
from collections import defaultdict
from itertools import cycle

import pytest

from tests.conftest import running
from tests.school.conftest import rows_of
from tests.school.pupils import Pupil, coach, perfectionist, thrower
from tests.standins.telegram.model import BOT
from tests.support.audit import audit
from tests.support.bots import InProcess, until
from tests.support.marking import COACH_PILES, LADDER_PILES, Cups
from tests.support.people import DiscordPerson, TelegramPerson

TITLES = {"ladder": "Ladder", "coach": "Coach in teams", "quiz": "Quiz", "tester": "Tester"}
HOMEWORK_GAMES, TEAM_GAMES, QUESTIONS, PROGRAMS = 2, 20, 6, 3


@pytest.fixture
async def bot(tmp_path, fake_telegram, fake_discord, monkeypatch):
    fake_telegram.group_limit = 20
    # At their real pace, Discord's notices would take two minutes.
    monkeypatch.setattr("bot.chat.broadcast.CAREFUL_SECONDS", 0.05)
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord)) as bot:
        yield bot


class Unit:
    def __init__(self, bot):
        self.bot, self.group, self.channel = (
            bot,
            TelegramPerson.group(bot),
            DiscordPerson.group(bot),
        )
        self.teacher = TelegramPerson(bot, "Ms Teacher")
        self.assistant = DiscordPerson(bot, "Mr Assistant")
        self.pupils, self.team_cups, self.medals = [], defaultdict(Cups), {}
        self.cards = self.absentee = self.late = self.forgotten = self.slow = None

    @property
    def present(self):
        return [each for each in self.pupils if each is not self.absentee]

    async def posted(self, words):
        """On Telegram and on Discord, letting the card's ten seconds pass."""
        self.bot.skipped += 10
        places = (self.teacher, self.group), (self.assistant, self.channel)
        return [await until(lambda at=at: at[0].showing(words, at[1])) for at in places]

    async def admit(self, number):
        name, on_discord = f"Surname{number:02}", number % 2
        pupil = Pupil(
            DiscordPerson(self.bot, name, self.channel)
            if on_discord
            else TelegramPerson(self.bot, name),
            name,
        )
        welcome = await pupil.tap("Join", self.cards[on_discord])
        pupil.alias = re.search(r" as (\w+ \w+)\.", welcome.said)[1]
        self.pupils.append(pupil)
        return pupil

    async def set(self, format_, terms):
        opened = await self.teacher.say(f"/challenge {format_} {terms}")
        medals = re.findall(r"(gold|silver) from (?:a score of )?(\d+)", opened.text.lower())
        self.medals[format_] = {name: int(least) for name, least in medals}

    async def end(self, format_):
        await self.teacher.say(f"/challenge end {format_}")
        await self.posted(f"{TITLES[format_]} · Year 9: the reveal")
        # The summary follows the students' results.
        summary = await until(lambda: self.teacher.showing(f"Closed: {TITLES[format_]}"))
        assert f"Did not start: {self.absentee.alias} ({self.absentee.name})\n" in summary.text
        assert "Every student has been sent their result." in summary.text

    def teams(self):
        teams = defaultdict(list)
        for each in self.present:
            teams[each.team].append(each)
        return teams

    def mark(self, pupil, format_):
        """As the second marker has it."""
        if not pupil.finished[format_]:
            return None
        if format_ == "coach":
            return self.team_cups[pupil.team].score(COACH_PILES)
        return pupil.own_cups.score(LADDER_PILES) if format_ == "ladder" else pupil.scores[format_]

    def status(self, pupil, format_):
        if pupil is self.absentee:
            return "excused" if format_ == "coach" else "not started"
        fell_short = (pupil, format_) in ((self.late, "ladder"), (self.slow, "quiz"))
        return "unfinished" if fell_short else "finished"


def team_on(seen):
    return re.search(r"Your team is the (\w+)", seen.text)[1]


async def all_at_once(act, *arguments):
    await asyncio.gather(*map(act, *arguments))


async def first_lesson(unit):
    teacher, assistant = unit.teacher, unit.assistant
    teacher.make_admin(unit.group)
    assistant.make_admin(unit.channel)
    await teacher.say("/class new Year 9", unit.group)
    await assistant.say(re.search(r"/join \w+", (await teacher.say("/class teacher")).text)[0])
    await assistant.say("/class card", unit.channel)
    unit.cards = await unit.posted("Code: ")
    for number in range(31):
        await unit.admit(number)
    unit.absentee = unit.pupils[0]
    await unit.posted("31 students joined")
    await teacher.say("/class teams 6")

    async def warm_up(pupil):
        pupil.team = team_on(await pupil.person.say("/team"))
        await pupil.person.say("/nim second perfect", pupil.person.private_chat)
        assert "The perfect player wins" in (await pupil.person.finish()).text

    await all_at_once(warm_up, unit.pupils)
    assert "1, 3, 7, 15" in (await teacher.say("/solve nim", unit.group)).text
    assert "93.3%" in (await teacher.say("/train nim cups 100 fresh", unit.group)).text
    await unit.set("ladder", f"{HOMEWORK_GAMES} 5d")
    cards = await unit.posted("Ladder · Open until")

    async def start_homework(pupil):
        await pupil.tap("Play", cards[isinstance(pupil.person, DiscordPerson)])
        await pupil.climb()

    await all_at_once(start_homework, unit.present)


async def team_lesson(unit):
    teacher, teams = unit.teacher, unit.teams()
    for team, style in zip(teams.values(), cycle((coach, perfectionist, thrower))):
        for each in team:
            each.style = style
    await unit.set("coach", f"{TEAM_GAMES} teams 15m")
    await teacher.say(f"/challenge release {unit.absentee.name}")
    await all_at_once(lambda pupil: pupil.enter(TITLES["coach"]), unit.present)

    async def play(team, go_on):
        """Team-mates' games overlap, but they tap in turn, so the order of the endings is known."""
        while playing := [p for p in team if p.board.moves or (go_on and p.board.is_over)]:
            for each in playing:
                if each.board.moves:
                    await each.move("coach", unit.team_cups[each.team])
                else:
                    await each.tap("Play again", each.board)

    await all_at_once(lambda team: play(team, go_on=False), teams.values())
    await all_at_once(lambda pupil: pupil.tap("Play again"), unit.present)

    # Everyone is in the middle of their second game.
    late = unit.late = await unit.admit(31)
    late.team = team_on(late.board)
    assert sum(each.team == late.team for each in unit.pupils) == 6
    late.style = teams[late.team][0].style
    await late.enter(TITLES["coach"])

    first, second, *_ = teams.values()
    mover, unit.forgotten = first[0], second[0]
    mover.team, mover.style = second[0].team, second[0].style
    await teacher.say(f"/class move {mover.name} {mover.team}")
    await mover.enter(TITLES["coach"])
    asked = await unit.forgotten.person.say("/forget")
    await unit.forgotten.person.press(asked.buttons[0])
    unit.pupils.remove(unit.forgotten)

    await unit.bot.restart()
    await all_at_once(lambda team: play(team, go_on=True), unit.teams().values())
    await teacher.say("/leaderboard", unit.group)
    await teacher.press(TITLES["coach"])
    await unit.end("coach")


async def last_lesson(unit):
    await unit.set("tester", f"{PROGRAMS} 15m")
    ways = cycle((Pupil.thorough, Pupil.hasty, Pupil.hasty, Pupil.muddled, Pupil.hasty))
    await all_at_once(lambda pupil, way: pupil.try_programs(way, PROGRAMS), unit.present, ways)
    await unit.end("tester")

    await unit.set("quiz", f"{QUESTIONS} 10m")
    unit.slow, *others = unit.present
    await unit.slow.sit_quiz(1, QUESTIONS, most=2)
    cares = cycle((1, 0.7, 0.4, 0.7, 0.2))
    await all_at_once(lambda pupil, care: pupil.sit_quiz(care, QUESTIONS), others, cares)
    await unit.end("quiz")

    async def finish_homework(pupil):
        await pupil.person.say("/challenge")
        await pupil.climb()

    await all_at_once(finish_homework, unit.present)
    await unit.end("ladder")


async def check_the_marks(unit):
    rows = rows_of((await unit.teacher.say("/class export")).file)
    book = {(row["name"], row["challenge"]): row for row in rows}
    assert len(rows) == len(book) == len(unit.pupils) * len(TITLES)
    for pupil in unit.pupils:
        for format_, title in TITLES.items():
            row, mark = book[pupil.name, format_], unit.mark(pupil, format_)
            assert row["games"] == str(pupil.finished[format_]), row
            assert row["score"] == ("" if mark is None else str(mark)), row
            assert row["status"] == unit.status(pupil, format_), row
            won = [name for name, least in unit.medals[format_].items() if (mark or -1) >= least]
            bronze = "bronze" if row["status"] == "finished" else ""
            assert row["medal"] == [*won, bronze][0], row
            told = pupil.person.showing(f"Your result: {title}", pupil.person.private_chat).text
            assert re.search("no score" if mark is None else rf"[Ss]core: {mark}\b", told)
        assert book[pupil.name, "coach"]["team"] == pupil.team

    # The game that was open at the /forget stays spent.
    played = {name: cups.games for name, cups in unit.team_cups.items()}
    assert played == {name: TEAM_GAMES - (name == unit.forgotten.team) for name in unit.teams()}
    by_style = {each.style: unit.mark(each, "coach") for each in unit.present}
    assert by_style[perfectionist] == 26 < by_style[coach]
    stored = unit.bot.query(
        "SELECT count(*) FROM turns JOIN matches m ON m.id = match_id"
        " JOIN seats USING (match_id, seat) WHERE entry_id AND person_id"
    )
    assert stored == [(sum(each.moves for each in unit.pupils),)]
    assert audit(unit.bot.database)
    assert not [line for line in unit.bot.dump() if unit.forgotten.name in line]


def check_what_was_public(unit):
    telegram, discord = unit.bot.telegram, unit.bot.discord
    # Every version of every message, and not just the last.
    public = [
        call.params.get("text") or call.params.get("caption") or ""
        for call in telegram.calls
        if call.params.get("chat_id") == str(unit.group)
    ]
    public += [
        str(c.body) for c in discord.calls if c.path.startswith(f"channels/{unit.channel.id}")
    ]
    public += [m.content for m in discord.messages(unit.channel) if not m.ephemeral]
    for text in public:
        assert "Surname" not in text
        if "The teams in" in text:  # it lists everyone alike, and no score
            continue
        assert unit.absentee.alias not in text
        assert sum(team in text for team in unit.teams()) <= 3
        assert "the reveal" in text or not any(each.alias in text for each in unit.pupils)
    for format_, title in TITLES.items():
        marks = {
            each.team if format_ == "coach" else each.alias: unit.mark(each, format_)
            for each in unit.present
        }
        last = [who for who, mark in marks.items() if mark == min(marks.values())]
        best = [who for who, mark in marks.items() if mark == max(marks.values())]
        reveals = [text for text in public if title in text and "the reveal" in text]
        assert len(reveals) >= 2
        for text in reveals:
            assert not any(who in text for who in last)
            assert any(who in text for who in best) or len(best) > len(marks) / 2
    posted = [m for m in telegram.messages(unit.group) if m.sender == BOT["id"]]
    assert sum("Code: " in message.text for message in posted) == 1


def check_that_nothing_was_refused(unit):
    telegram, discord = unit.bot.telegram, unit.bot.discord
    refused = [call for call in telegram.calls if call.error and call.method != "getUpdates"]
    # If the noticeboard looks just before the first student joins, it rewrites an unchanged card.
    assert not [call for call in refused if "not modified" not in str(call.error)]
    assert not [call for call in discord.calls if call.error]


async def test_every_mark_equals_the_second_markers(bot):
    unit = Unit(bot)
    await first_lesson(unit)
    await team_lesson(unit)
    await last_lesson(unit)
    await check_the_marks(unit)
    check_what_was_public(unit)
    check_that_nothing_was_refused(unit)
