"""What a lesson is: steps, each with its words and one activity."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import TypeAlias

from bot.chat.screen import Refusal
from bot.i18n import Words, reading_in
from bot.school.classes.operations.errors import NotAllowed
from storage.classes import Class
from storage.database import Transaction


@dataclass(frozen=True, slots=True)
class Classroom:
    """Where a step is being done, and by whom."""

    tx: Transaction
    teacher_id: int
    school_class: Class
    now: float
    rng: Random

    @property
    def acting(self) -> tuple[Transaction, int, int]:
        """The first arguments of a teacher's operation on the class."""
        return self.tx, self.teacher_id, self.school_class.id


class NothingToShow(Exception):
    """The step follows from an earlier one, which was skipped or whose work was deleted."""


class NoVotesYet(Exception):
    """Next came too soon to close a vote that nobody is in."""


# What keeps a step from starting.
Obstacle: TypeAlias = NotAllowed | Refusal | NothingToShow


class Beat(Enum):
    """Something that Next does within a step, before it goes on to another."""

    CLOSE_QUESTION = auto()
    SHOW_ANSWER = auto()
    CLOSE_VOTE = auto()
    TURN_SLIDE = auto()
    PLAY_GAMES = auto()


class Activity:
    """What a step does. By itself it does nothing, for a step that is only talk."""

    def start(self, room: Classroom, minutes: int) -> int:
        """Does it, and returns the id of what it made, or 0. Raises an `Obstacle`."""
        self.show(room, 0)
        return 0

    def show(self, room: Classroom, subject_id: int) -> None:
        """Puts it back on the projector, and repeats nothing."""

    def beat(self, room: Classroom, subject_id: int) -> Beat | None:
        """What it still has for Next to do."""
        return None

    def advance(self, room: Classroom, subject_id: int) -> None:
        """Does that beat. Raises NoVotesYet."""

    def operate(self, room: Classroom, subject_id: int, verb: str) -> None:
        """Does what one of its controls says. Raises NotAllowed."""

    def stop(self, room: Classroom, subject_id: int) -> None:
        """Ends whatever is still running of it, since the lesson has gone on."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A button that each student is sent as a step starts, so that nobody has to type."""

    label: Words
    line: str


@dataclass(frozen=True, slots=True)
class Step:
    # It is stored, so renaming one takes a migration.
    name: str
    title: Words
    minutes: int
    activity: Activity
    say: Words
    question: Words = ""
    answer: Words = ""
    # For the teacher to do, and not to read out.
    note: Words = ""
    offer: Offer | None = None
    # What takes its place in a class that has no chatbot.
    without_chatbot: "Step | None" = None

    def written(self) -> "Step":
        """With its words fixed in the current language."""
        return replace(
            self,
            title=str(self.title),
            say=str(self.say),
            question=str(self.question),
            answer=str(self.answer),
            note=str(self.note),
            without_chatbot=self.without_chatbot and self.without_chatbot.written(),
        )


@dataclass(frozen=True, slots=True)
class Lesson:
    number: int
    title: Words
    # What to bring.
    needs: Words
    steps: tuple[Step, ...]
    has_sheets: bool = False

    def written_in(self, language: str) -> "Lesson":
        """With its words fixed in a class's language, which may not be its teacher's."""
        with reading_in(language):
            steps = tuple(each.written() for each in self.steps)
            return replace(self, title=str(self.title), needs=str(self.needs), steps=steps)

    def for_class(self, has_chatbot: bool) -> "Lesson":
        if has_chatbot:
            return self
        return replace(self, steps=tuple(each.without_chatbot or each for each in self.steps))

    def index_of(self, name: str) -> int:
        """Where that step comes, or the one that it takes the place of."""
        for index, step in enumerate(self.steps):
            if name in (step.name, step.without_chatbot and step.without_chatbot.name):
                return index
        return 0

    def minutes_of(self, index: int) -> tuple[int, int]:
        """The minutes of the lesson at which that step begins and ends."""
        start = sum(each.minutes for each in self.steps[:index])
        return start, start + self.steps[index].minutes
