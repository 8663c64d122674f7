"""The three lessons, taught from Next to 32 scripted students, whatever the room is equipped with.

A `Setting` is the teacher's device, the students' devices, and the wall that they all see.
The bot's clock is stopped, and moves only as the lesson would.
"""

import asyncio
import json
import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from functools import partial
from itertools import count, cycle

from bot.school.classes.rules.format import FORMATS
from bot.school.lessons.operations.activities import (
    DealTeams,
    Discuss,
    SetWork,
    ShowReveal,
    ShowSolution,
)
from bot.school.lessons.operations.together import AskRoom, BeadLab, RoomGame
from bot.school.lessons.screens.unit import UNIT
from bot.school.room.screens.actions import Vote
from tests.school.conftest import rows_of
from tests.school.pupils import Pupil, coach, perfectionist, thrower
from tests.support import build_student
from tests.support.audit import audit
from tests.support.bots import until
from tests.support.marking import COACH_PILES, LADDER_PILES, Cups

STUDENTS, WORKERS = 32, 8
WEEK, BETWEEN_TAPS, A_GLANCE = 7 * 24 * 3600, 30, 3
VOTE = "Vote for the class's move"
# Skip is tapped at the first of these steps, and passes over the second.
BEFORE_SKIPPED, SKIPPED = (1, "teams"), (1, "cups")


def cue_of(step):
    """Words that are on the wall once the step has started."""
    match step.activity:
        case Discuss(heading=words) | AskRoom(question=words):
            return str(words)
        case RoomGame():
            return VOTE
        case SetWork(format=format_):
            return str(FORMATS[format_].title)
        case ShowSolution():
            return "solved"
        case BeadLab():
            return "Bead Lab"
    return None


class Setting(ABC):
    bot = None
    # The teacher, for what is not part of a lesson.
    teacher = None
    has_chatbot = True
    # What marks a reveal, among all that is public.
    reveal_sign = "the reveal"

    @abstractmethod
    async def admit(self, name):
        """A new student, and their welcome."""

    @abstractmethod
    async def open_lesson(self, number):
        """Returns what the teacher then reads, as `tap` does."""

    @abstractmethod
    async def tap(self, label): ...

    @abstractmethod
    async def shows(self, words):
        """Waits until they are on the wall."""

    @abstractmethod
    async def reveal(self):
        """Waits for the reveal that has just begun, and returns what the room can read of it."""

    @abstractmethod
    def public(self):
        """Every version of everything that has been sent to the wall, in order."""

    @abstractmethod
    def sent_to(self, person):
        """Everything that is on their own device."""

    async def wait_for(self, probe):
        return await until(probe, every=0.02, seconds=10)

    def ballot_of(self, person, words):
        return person.showing(words, person.private_chat)

    async def restart(self):
        await self.bot.restart()

    async def look(self, name):  # noqa: B027
        """A moment that is worth a picture."""


class Unit:
    def __init__(self, setting):
        self.setting, self.bot, self.pupils = setting, setting.bot, []
        self.team_cups, self.reveals = defaultdict(Cups), []
        # The reasons for the answers that have been asked for, and not yet given.
        self.secrets, self.desk = [], ""
        self.bot.stop_the_clock()

    @property
    def workers(self):
        """Everyone votes, but only these do a little of each challenge."""
        return self.pupils[-WORKERS:]

    async def teach(self, number):
        lesson = UNIT[number].written_in("en")
        steps = lesson.for_class(self.setting.has_chatbot).steps
        self.desk = await self.setting.open_lesson(number)
        if steps != lesson.steps:
            await self.tap("No chatbot")
        for at, step in enumerate(steps, 1):
            if (key := (number, step.name)) == SKIPPED:
                continue
            assert f"Step {at} of {len(steps)}" in self.desk
            assert step.answer in self.desk
            assert "could not start" not in self.desk
            await self.take(step, key, f"{number}-{at:02}-{step.name}")
            await self.tap(
                "Finish" if at == len(steps) else "Skip" if key == BEFORE_SKIPPED else "Next"
            )
        assert f"Lesson {number} is finished" in self.desk
        self.bot.skipped += WEEK

    async def take(self, step, key, name):
        """The students do their part, and the teacher taps Next until the step has no more."""
        if key == (2, "answer"):
            await self.setting.shows(self.secrets.pop())
        if cue := cue_of(step):
            await self.setting.shows(cue)
        await self.setting.look(name)
        match step.activity:
            case RoomGame(game=game):
                await self.play_the_machine(game, name)
            case AskRoom() as asked:
                await self.answer(asked, name)
            case SetWork(format=format_):
                await getattr(self, f"do_{format_}")()
                await self.setting.look(f"{name}-under-way")
            case ShowReveal(steps=formats):
                await self.reveal(formats, name)
            case _ if key == (1, "join"):
                for _ in range(STUDENTS - 1):
                    await self.admit()
                await self.setting.shows("31 students")
                await self.setting.look(f"{name}-joined")
            case _ if key == (1, "counts"):
                for beads, pupil in enumerate(self.workers, 3):
                    await pupil.person.say(f"/counts 4: {beads} 1; 5: 2 9")
                await self.setting.look(f"{name}-sent")
            case DealTeams():
                for pupil in self.workers:
                    told = await pupil.person.say("/team")
                    pupil.team = re.search(r"Your team is the (\w+)", told.text)[1]
            case BeadLab():
                await self.run_the_lab(name)

    async def tap(self, label):
        self.check_that_no_answer_is_out()
        self.bot.skipped += BETWEEN_TAPS
        self.desk = await self.setting.tap(label)

    async def admit(self):
        name = f"Surname{len(self.pupils):02}"
        person, welcome = await self.setting.admit(name)
        self.pupils.append(pupil := Pupil(person, name))
        pupil.alias = re.search(r" as (\w+ \w+)\.", welcome.said)[1]
        return pupil

    # The whole room at once.

    async def vote(self, pupils, words, cast):
        """Each waits for the open ballot, and then all tap together. Most take the last option."""
        [(ballot, options)] = self.bot.query("SELECT id, options FROM ballots WHERE counts IS NULL")

        def arrived(person):
            seen = self.setting.ballot_of(person, words)
            shown = seen and str(getattr(seen.message, "html", seen.message))
            return seen if shown and Vote(ballot, 0).encode() in shown else None

        taps = []
        for pupil in pupils:
            seen = await self.setting.wait_for(partial(arrived, pupil.person))
            choice = options - 1 if pupil.rng.random() < 0.4 else pupil.rng.randrange(options)
            taps.append((pupil.person, (seen.moves or "ABCD")[choice], seen))
            cast[choice] += 1
        await asyncio.gather(*(person.press(label, seen) for person, label, seen in taps))
        return ballot

    def check_the_count(self, ballot, cast):
        [(counts,)] = self.bot.query("SELECT counts FROM ballots WHERE id = ?", ballot)
        assert Counter(dict(enumerate(json.loads(counts)))) == cast

    async def play_the_machine(self, game, name):
        for turn in count(1):
            cast, first, rest = Counter(), self.pupils[:20], self.pupils[20:]
            ballot = await self.vote(first, VOTE, cast)
            if (game, turn) == ("nim", 1):
                await self.setting.shows("20 of 31 voted")
                await self.setting.restart()
                await self.vote([await self.admit()], VOTE, cast)
            await self.setting.shows(f"{cast.total()} of 32 voted")
            await self.setting.look(f"{name}-{turn}a-voting")
            if game == "nim":
                await self.vote(rest, VOTE, cast)
            else:
                await self.tap("Next")
            self.check_the_count(ballot, cast)
            if await self.watch_the_machine(f"{name}-{turn}b") == "finished":
                break
        await self.setting.shows("Games won: the class")
        await self.setting.look(f"{name}-end")

    async def watch_the_machine(self, name):
        """Until the next vote, or the end."""

        def standing():
            return self.bot.query("SELECT stage, ply FROM room_games")[0]

        while (before := standing())[0] not in ("voting", "finished"):
            await self.setting.look(f"{name}-{before[1]}-{before[0]}")
            self.bot.skipped += A_GLANCE
            await until(lambda before=before: standing() != before, every=0.02)
        return before[0]

    async def answer(self, asked, name):
        self.secrets.append(str(asked.why))
        ballot = await self.vote(self.pupils, str(asked.question), cast := Counter())
        await self.setting.shows("Answers so far: 32 of 32")
        await self.setting.look(f"{name}-1-answered")
        await self.tap("Next")
        await self.setting.shows("Answers: 32 of 32")
        await self.setting.look(f"{name}-2-bars")
        self.check_the_count(ballot, cast)
        if not asked.is_prediction:
            await self.tap("Next")
            await self.setting.shows(self.secrets.pop())
            await self.setting.look(f"{name}-3-answer")

    async def run_the_lab(self, name):
        for batch in count(1):
            self.bot.skipped += BETWEEN_TAPS
            await self.setting.look(f"{name}-{batch}")
            if "Next plays" not in self.desk:
                return
            await self.tap("Next")

    async def reveal(self, formats, name):
        assert "★" not in await self.setting.reveal()
        for slide in count(2):
            if "next slide" not in self.desk:
                break
            await self.tap("Next")
            if (formats, slide) == (("coach",), 2):
                await self.setting.shows("★")
            await self.setting.look(f"{name}-{slide}")
        self.reveals.append(formats)

    # The challenges.

    async def everyone(self, act, *others):
        await asyncio.gather(*map(act, self.workers, *others))

    async def do_ladder(self):
        async def play(pupil):
            await pupil.enter("Ladder")
            await pupil.climb()

        await self.everyone(play)

    async def do_coach(self):
        """One after another, so that the order of a team's games is known."""
        for pupil, style in zip(self.workers, cycle((coach, perfectionist, thrower))):
            pupil.style = style
            await pupil.enter("Coach in teams")
            while pupil.board.moves:
                await pupil.move("coach", self.team_cups[pupil.team])

    async def do_bughunt(self):
        async def play(pupil):
            await pupil.enter("Bug hunt")
            await pupil.person.finish(lambda seen: pupil.rng.choice(seen.moves))

        await self.everyone(play)

    async def do_build(self):
        async def begin(pupil):
            await pupil.enter("Build")
            await build_student.write_prompt(pupil.person)
            await build_student.run_test(pupil.person)

        await asyncio.gather(*map(begin, self.workers[1:3]))
        await self.workers[0].enter("Build")
        await build_student.build(self.workers[0].person)

    async def do_tester(self):
        ways = Pupil.thorough, Pupil.muddled, *[Pupil.hasty] * WORKERS
        budget = FORMATS["tester"].games
        await self.everyone(lambda pupil, way: pupil.try_programs(way, budget, most=1), ways)

    async def do_quiz(self):
        length = FORMATS["quiz"].games
        await self.everyone(lambda pupil, care: pupil.sit_quiz(care, length, 2), cycle((1, 0.5, 0)))

    # What must hold.

    def check_that_no_answer_is_out(self):
        for why in self.secrets:
            devices = [self.setting.sent_to(each.person) for each in self.pupils[:2]]
            assert not [each for each in (*self.setting.public(), *devices) if why in each]

    def second_mark(self, pupil, format_):
        if format_ == "coach":
            return self.team_cups[pupil.team].score(COACH_PILES)
        return pupil.own_cups.score(LADDER_PILES) if format_ == "ladder" else pupil.scores[format_]

    def check_the_marks(self, rows):
        tested = "build" if self.setting.has_chatbot else "tester"
        formats = ["ladder", "coach", "bughunt", tested, "quiz"]
        for pupil in self.pupils:
            own = [row for row in rows if row["name"] == pupil.name]
            assert [row["challenge"] for row in own] == formats
            for row in own:
                if finished := pupil.finished[row["challenge"]]:
                    assert row["games"] == str(finished), row
                    assert row["score"] == str(self.second_mark(pupil, row["challenge"])), row
                elif pupil not in self.workers:
                    assert (row["games"], row["score"]) == ("0", ""), row
        assert audit(self.bot.database)

    def check_what_was_public(self, rows):
        public = self.setting.public()
        [skipped] = [each for each in UNIT[SKIPPED[0]].steps if each.name == SKIPPED[1]]
        for private in ("Surname", "Ms Teacher", str(skipped.activity.heading)):
            assert not [each for each in public if private in each]
        assert len(self.reveals) == 4
        reveals = [each for each in public if self.setting.reveal_sign in each]
        for formats in self.reveals:
            shown = [
                each for each in reveals if any(str(FORMATS[f].title) in each for f in formats)
            ]
            marks = defaultdict(lambda: -1)
            for row in rows:
                if row["challenge"] in formats:
                    who = row["team"] if row["challenge"] == "coach" else row["alias"]
                    marks[who] = max(marks[who], int(row["score"] or -1))
            scored = [mark for mark in marks.values() if mark >= 0]
            # Whoever alone has a score is first, not last.
            lowest = min(scored) if len(scored) > 1 else -1
            last = [who for who, mark in marks.items() if mark <= lowest]
            assert shown, formats
            assert not [who for who in last if who in str(shown)], shown


async def teach_the_unit(setting):
    unit = Unit(setting)
    for number in UNIT:
        await unit.teach(number)
    rows = rows_of((await setting.teacher.say("/class export")).file)
    unit.check_the_marks(rows)
    unit.check_what_was_public(rows)
