"""Taking a class through a lesson. A step is started once, however often it is visited."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from bot.chat.screen import Refusal
from bot.school.classes.operations.errors import NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.lessons.operations.plan import (
    Beat,
    Classroom,
    Lesson,
    NothingToShow,
    NoVotesYet,
    Obstacle,
    Step,
)
from storage import class_lessons, notices
from storage.class_lessons import Progress
from storage.classes import Class
from storage.database import Transaction
from storage.owed_messages import Topic


class Tap(StrEnum):
    NEXT = auto()
    # Passes over what Next would have done: the rest of this step, or the whole of the next.
    SKIP = auto()
    SKIP_REST = auto()
    BACK = auto()
    # Tries again a step that was refused.
    RETRY = auto()
    SWITCH_CHATBOT = auto()
    RESTART = auto()


@dataclass(frozen=True, slots=True)
class Place:
    """Where a class is in a lesson."""

    school_class: Class
    # In the class's language.
    lesson: Lesson
    progress: Progress
    subjects: Mapping[str, int | None]
    beat: Beat | None = None
    # Why the step could not start, if it has only just been tried.
    refusal: Obstacle | None = None
    # Whether the button that was pressed was out of date, and so did nothing.
    had_moved: bool = False
    # Whether Next did nothing, because nobody had voted.
    had_no_votes: bool = False

    @property
    def index(self) -> int:
        return self.lesson.index_of(self.progress.step)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lesson.for_class(self.progress.has_chatbot).steps

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def subject_id(self) -> int | None:
        """What the step started, or None if it has not."""
        return self.subjects.get(self.step.name)

    @property
    def is_untried(self) -> bool:
        """Whether it was skipped, and has been gone back to."""
        return self.step.name not in self.subjects

    @property
    def was_refused(self) -> bool:
        return not self.is_untried and self.subject_id is None

    @property
    def may_switch_chatbot(self) -> bool:
        return any(each.without_chatbot for each in self.lesson.steps[self.index :])

    def has_started(self, step: Step) -> bool:
        return self.subjects.get(step.name) is not None

    def ahead(self, count: int) -> Step | None:
        return next(iter(self.steps[self.index + count :]), None)


def enter(tx: Transaction, actor_id: int, class_id: int, now: float, rng: Random) -> Classroom:
    """What the operations below take. Only the class's teachers get one."""
    return Classroom(tx, actor_id, taught_class(tx, actor_id, class_id), now, rng)


def look(room: Classroom, lesson: Lesson) -> Place | None:
    """Where the class is, or None if it has never begun this lesson."""
    progress = class_lessons.of_class(room.tx, room.school_class.id).get(lesson.number)
    return _place(room, lesson, progress) if progress else None


def take_up(room: Classroom, lesson: Lesson) -> Place:
    """Begins a lesson, or carries on from where it was left."""
    if (place := look(room, lesson)) is None:
        return _begin(room, lesson)
    if place.progress.is_finished:
        return place
    # The turn moves only if another lesson has been taught since, so other devices stay good.
    if [*class_lessons.of_class(room.tx, room.school_class.id)][-1] != lesson.number:
        return _visit(room, place, place.index)
    _show(room, place)
    return place


def act(room: Classroom, lesson: Lesson, turn: int, tap: Tap) -> Place:
    """Does what a button says, unless the lesson has moved since that button was drawn."""
    if (place := look(room, lesson)) is None:
        return _begin(room, lesson)
    if turn != place.progress.turn or place.progress.is_finished != (tap == Tap.RESTART):
        return replace(place, had_moved=True)
    match tap:
        case Tap.NEXT if place.is_untried:
            return _go(room, place, place.index)
        case Tap.NEXT if place.beat:
            try:
                place.step.activity.advance(room, place.subject_id or 0)
            except NoVotesYet:
                return replace(place, had_no_votes=True)
            return _place(room, lesson, class_lessons.save(room.tx, place.progress))
        case Tap.NEXT | Tap.SKIP_REST:
            return _go(room, place, place.index + 1)
        case Tap.SKIP:
            return _go(room, place, place.index + 2)
        case Tap.BACK:
            return _visit(room, place, max(place.index - 1, 0))
        case Tap.RETRY:
            return _go(room, place, place.index)
        case Tap.SWITCH_CHATBOT:
            switched = replace(place.progress, has_chatbot=not place.progress.has_chatbot)
            return _visit(room, replace(place, progress=switched), place.index)
        case Tap.RESTART:
            class_lessons.clear_steps(room.tx, room.school_class.id, lesson.number)
            return _begin(room, lesson)


def operate(room: Classroom, lesson: Lesson, turn: int, verb: str) -> Place:
    """Works a control of the step's activity. Raises NotAllowed."""
    if (place := look(room, lesson)) is None:
        return _begin(room, lesson)
    if turn != place.progress.turn or place.subject_id is None:
        return replace(place, had_moved=True)
    place.step.activity.operate(room, place.subject_id, verb)
    return _place(room, lesson, class_lessons.save(room.tx, place.progress))


def _begin(room: Classroom, lesson: Lesson) -> Place:
    progress = Progress(room.school_class.id, lesson.number, lesson.steps[0].name)
    return _go(room, Place(room.school_class, lesson, progress, {}), 0)


def _go(room: Classroom, place: Place, index: int) -> Place:
    """Starts that step if it has not been, or finishes the lesson if there is none."""
    if index < len(place.steps) and place.has_started(place.steps[index]):
        return _visit(room, place, index)
    _stop_all(room, place)
    if index >= len(place.steps):
        finished = replace(place.progress, is_finished=True)
        return replace(place, progress=class_lessons.save(room.tx, finished), beat=None)
    step, subject_id, refusal = place.steps[index], None, None
    progress = class_lessons.save(room.tx, replace(place.progress, step=step.name))
    try:
        subject_id = step.activity.start(room, step.minutes)
    except (NotAllowed, Refusal, NothingToShow) as error:
        refusal = error
    class_lessons.note_start(room.tx, progress, subject_id)
    if step.offer:
        notices.owe_room(room.tx, Topic.LESSON, room.school_class.id, in_chats=True)
    return replace(_place(room, place.lesson, progress), refusal=refusal)


def _visit(room: Classroom, place: Place, index: int) -> Place:
    """Shows a step. It starts and ends nothing, so a stray Back costs nobody their work."""
    progress = class_lessons.save(room.tx, replace(place.progress, step=place.steps[index].name))
    _show(room, replace(place, progress=progress))
    return _place(room, place.lesson, progress)


def _show(room: Classroom, place: Place) -> None:
    if place.subject_id is not None:
        # What it started may have been deleted since.
        with suppress(NotAllowed):
            place.step.activity.show(room, place.subject_id)


def _stop_all(room: Classroom, place: Place) -> None:
    for step in (*place.lesson.steps, *(each.without_chatbot for each in place.lesson.steps)):
        if step and (subject_id := place.subjects.get(step.name)) is not None:
            with suppress(NotAllowed):
                step.activity.stop(room, subject_id)


def _place(room: Classroom, lesson: Lesson, progress: Progress) -> Place:
    subjects = class_lessons.subjects(room.tx, progress.class_id, lesson.number)
    written = lesson.written_in(room.school_class.language)
    place = Place(room.school_class, written, progress, subjects)
    if place.subject_id is None or progress.is_finished:
        return place
    return replace(place, beat=place.step.activity.beat(room, place.subject_id))
