"""The three lessons, and how far a class has got with each."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import bold, fill, lines, paragraphs, quoted
from bot.i18n import _, lazy
from bot.school.classes.screens import demos
from bot.school.classes.screens.class_actions import back_to
from bot.school.lessons.operations.plan import Lesson
from bot.school.lessons.screens.actions import OpenLesson
from bot.school.lessons.screens.steps import heading
from bot.school.lessons.screens.unit import UNIT
from storage.class_lessons import Progress
from storage.classes import Class

HOW = lazy("Each lesson takes 45 minutes. You get what to say, and Next does the rest.")


@dataclass(frozen=True, slots=True)
class Entry:
    lesson: Lesson
    progress: Progress | None
    # Whether it is the one to teach next.
    is_due: bool

    @property
    def heading(self) -> str:
        return heading(self.lesson)

    @property
    def is_finished(self) -> bool:
        return bool(self.progress and self.progress.is_finished)

    @property
    def state(self) -> str:
        if not self.progress:
            return _("Not started", context="lesson")
        if self.is_finished:
            return _("Finished", context="lesson")
        at = self.lesson.index_of(self.progress.step) + 1
        return _("At step {step} of {steps}", step=at, steps=len(self.lesson.steps))

    @property
    def label(self) -> str:
        if not self.progress:
            return _("Start lesson {number}", number=self.lesson.number)
        if self.is_finished:
            return _("See lesson {number}", number=self.lesson.number)
        return _("Continue lesson {number}", number=self.lesson.number)


def entries(school_class: Class, begun: Mapping[int, Progress]) -> list[Entry]:
    """`begun` ends with the lesson that was taught last."""
    last = next(reversed([*begun.values()]), None)
    due = last.number + last.is_finished if last else min(UNIT)
    return [
        Entry(lesson.written_in(school_class.language), begun.get(number), number == due)
        for number, lesson in UNIT.items()
    ]


def lessons(school_class: Class, begun: Mapping[int, Progress]) -> Screen:
    listed = entries(school_class, begun)
    text = paragraphs(
        lines(fill("Lessons for {name}", name=quoted(school_class.name)), HOW),
        *(lines(bold(each.heading), each.state) for each in listed),
    )
    rows = [
        [
            Button(
                each.label,
                OpenLesson(school_class.id, each.lesson.number),
                Tone.PRIMARY if each.is_due else Tone.NORMAL,
            )
        ]
        for each in listed
    ]
    back = demos.menu() if school_class.is_demo else back_to(school_class.id)
    return Screen(text, [*rows, [back]], secret=True)
