"""Checks the keys that the learners beyond the matchboxes add to a learner file."""

import json
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self, TypeVar
from zlib import crc32

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from engine.evidence import Label
from engine.files.entries import FileError, at, shown
from engine.game import Seat
from engine.impulses import Impulse
from engine.learner import MAX_COUNT, Data
from engine.learners.backward.learner import MOST_WINS
from engine.learners.backward.stages import STAGES, WINDOW
from engine.learners.backward.turns import FEATURES
from engine.learners.samuel.polynomial import ACTIVE, Method
from engine.learners.samuel.rote import MOST_POSITIONS
from engine.learners.samuel.tables import A_PHASE, CELLS
from engine.learners.samuel.terms import NAMES
from engine.learners.student import Student
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.habits import LABELS, Habits
from engine.learners.teachable.lessons import CALM, MAX_LESSONS, Entry, Source
from engine.learners.teachable.senses import Imagined, features
from engine.learners.teachable.settings import NOTCHES, Algorithm, Settings
from engine.match import Match

T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Weight = Annotated[float, Field(ge=-1e12, le=1e12)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def checked(kind: type[T], value: object, *place: str) -> T:
    """Raises FileError, naming the first key that is wrong."""
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        steps = (
            f"item {each + 1}" if isinstance(each, int) else shown(each) for each in first["loc"]
        )
        raise FileError(
            f"{', '.join([*place, *steps]) or 'The file'}: {first['msg'][:200]}."
        ) from None


class _Lesson(Strict):
    source: Source
    moves: Annotated[str, Field(max_length=4000)]
    labels: tuple[Label | None, Label | None]
    day: Count = 0
    impulses: tuple[Impulse, Impulse] = CALM
    since: Count = 0
    seat: Seat | None = None
    opponent: Annotated[str, Field(max_length=40)] = ""
    verdict: Label | None = None
    foreseen: tuple[Count, Count] | tuple[()] = ()


class _Habits(Strict):
    weights: list[list[Weight]]
    biases: list[Weight]
    learned_from: str | None = None


def fingerprint(bot: TeachableBot) -> str:
    """Of all that its habits come from, so that an edited file can be told from an export."""
    source = [bot.settings.way_of_learning, [entry.dump() for entry in bot.log]]
    return f"{crc32(json.dumps(source).encode()):08x}"


def _read_bot(bot: TeachableBot, file: Data) -> None:
    given = file.get("settings", {})
    bot.settings = checked(Settings, given, "settings")
    if unknown := [key for key in (*given, *bot.settings.pinned) if key not in Settings.__slots__]:
        raise FileError(f"settings: There is no setting {shown(unknown[0])}.")
    bot.settings = bot.settings.but(pinned=tuple(n for n in NOTCHES if n in bot.settings.pinned))
    for name, notches in NOTCHES.items():
        if not notches[0] <= getattr(bot.settings, name) <= notches[-1]:
            raise FileError(f"settings: {name} must be from {notches[0]:g} to {notches[-1]:g}.")
    if file.get("lessons") is None:
        raise FileError('"lessons" is missing.')
    if len(lessons := checked(list[_Lesson], file["lessons"], "lessons")) > MAX_LESSONS:
        raise FileError(f"It has more than {MAX_LESSONS:,} lessons.")
    bot.log = [_entry(bot, each, number) for number, each in enumerate(lessons, start=1)]
    if file.get("habits") is not None:
        habits = checked(_Habits, file["habits"], "habits")
        if habits.learned_from in (None, fingerprint(bot)):
            bot.habits = _fitting(bot, habits)


def _fitting(bot: TeachableBot, habits: _Habits) -> Habits:
    empty = Imagined(bot.game.start().cells, Seat.FIRST, CALM[0])
    width = len(features(bot.game.geometry, empty, bot.settings))
    shape = ([len(row) for row in habits.weights], len(habits.biases))
    if shape not in (([], 0), ([width] * len(LABELS), len(LABELS))):
        raise FileError(f"habits: These settings need {len(LABELS)} rows of {width} weights.")
    counts = [*habits.biases, *(each for row in habits.weights for each in row)]
    if (
        bot.settings.algorithm == Algorithm.BAYES
        and counts
        and (min(counts) < 0 or not any(habits.biases))
    ):
        raise FileError("habits: Naive Bayes keeps counts, and these can't be counts.")
    return Habits(habits.weights, habits.biases)


def _entry(bot: TeachableBot, lesson: _Lesson, number: int) -> Entry:
    game = bot.game
    with at(f"Lesson {number}"):
        moves = [game.read_move(word) for word in lesson.moves.split()]
        Match.begin(game, game.start()).with_moves(moves)
        if lesson.seat is not None and lesson.labels[lesson.seat] is None:
            raise FileError("The seat that the bot played has no label.")
    return Entry(**dict(lesson))._replace(moves=" ".join(moves))


Term = Annotated[str, Field(pattern=f"^({'|'.join(NAMES).lower()})$")]
Small = Annotated[float, Field(ge=-1000, le=1000)]
Counts = Annotated[list[Count], Field(min_length=A_PHASE, max_length=A_PHASE)]
Phases = Annotated[list[Counts], Field(min_length=CELLS // A_PHASE, max_length=CELLS // A_PHASE)]


class _Polynomial(BaseModel):
    method: Method
    weights: dict[Term, Annotated[float, Field(ge=-1, le=1)]]
    alpha: Annotated[
        dict[Term, tuple[Small, Small, Count, Count, Small]],
        Field(min_length=ACTIVE, max_length=ACTIVE),
    ]
    beta: dict[Term, Small]
    reserve: list[Term]
    black_marks: Count
    replaced: Count
    history: Annotated[list[tuple[Count, dict[Term, Small]]], Field(max_length=1000)]

    @model_validator(mode="after")
    def _each_term_once(self) -> Self:
        if sorted([*self.alpha, *self.reserve]) != sorted(map(str.lower, NAMES)):
            raise ValueError("each term must be in alpha or in reserve, and only once")
        return self


class _Rote(BaseModel):
    moves: Count
    forgotten: Count
    memory: Annotated[
        list[tuple[Annotated[str, Field(pattern="^[0-9a-f]{1,27}$")], Small, Count, Count]],
        Field(max_length=MOST_POSITIONS),
    ]


class _Signature(BaseModel):
    moves: Count
    agree: Phases
    disagree: Phases


Feature = Annotated[str, Field(pattern=f"^({'|'.join(FEATURES)})$")]


class _Backward(BaseModel):
    weights: dict[Feature, Small]
    mastered: Annotated[list[Count], Field(max_length=len(STAGES))]
    recent: Annotated[list[bool], Field(max_length=WINDOW)]
    moves: Count
    wins: Annotated[
        list[Annotated[str, Field(pattern="^[0-9a-f]{1,12}$")]], Field(max_length=MOST_WINS)
    ]
    history: Annotated[list[tuple[Count, dict[Feature, Small]]], Field(max_length=1000)]


def _by_shape(shape: type[BaseModel]) -> Callable[[Student, Data], None]:
    return lambda learner, file: learner.load(checked(shape, file).model_dump(mode="json"))


# By rule. Each fills in a new learner, or raises FileError.
READERS: Mapping[str, Callable[[Any, Data], None]] = {
    "teachable": _read_bot,
    "backward": _by_shape(_Backward),
    "polynomial": _by_shape(_Polynomial),
    "rote": _by_shape(_Rote),
    "signature": _by_shape(_Signature),
}


def read_student(learner: Student, file: Data) -> None:
    READERS[learner.rule](learner, file)
