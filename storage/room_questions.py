"""The questions that have been put to a whole class, in the words that were shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, Self

from pydantic import TypeAdapter

from storage.database import Transaction, insert
from storage.quizzes import Figure


class Stage(IntEnum):
    """How much the room has been shown."""

    OPEN = 0
    BARS = 1
    ANSWER = 2


@dataclass(frozen=True, slots=True)
class Translation:
    """A question's words in another language. Its options are in the same order."""

    spans: tuple[tuple[Any, ...], ...]
    options: tuple[str, ...]
    why: str


@dataclass(frozen=True, slots=True)
class RoomQuestion:
    """It is stored as JSON, so its fields are a format."""

    # Each run of words, with the name of its style.
    spans: tuple[tuple[Any, ...], ...]
    options: tuple[str, ...]
    # An index into its options. None if no answer is the right one.
    right: int | None = None
    why: str = ""
    figure: Figure | None = None
    # Whether the teacher wrote it.
    is_own: bool = False
    # By language. Anyone else reads the words above.
    translations: Mapping[str, Translation] = field(default_factory=dict, hash=False)

    @classmethod
    def plain(
        cls,
        text: str,
        options: Sequence[str],
        right: int | None = None,
        why: str = "",
        is_own: bool = False,
    ) -> Self:
        return cls(((text, "BOLD"),), tuple(options), right, why, is_own=is_own)

    def in_language(self, code: str) -> Self:
        if (words := self.translations.get(code)) is None:
            return self
        return replace(self, spans=words.spans, options=words.options, why=words.why)

    @property
    def last_stage(self) -> Stage:
        return Stage.ANSWER if self.right is not None or self.why else Stage.BARS


@dataclass(frozen=True, slots=True)
class StoredQuestion:
    id: int
    class_id: int
    question: RoomQuestion
    # Whether its teacher chose to ask it although it may give away marked work.
    anyway: bool = False
    stage: Stage = Stage.OPEN
    # Whether the class has moved on from it.
    is_done: bool = False


_QUESTION = TypeAdapter(RoomQuestion)


def create(tx: Transaction, class_id: int, question: RoomQuestion, anyway: bool) -> StoredQuestion:
    statement = "INSERT INTO room_questions (class_id, question, anyway) VALUES (?, ?, ?)"
    values = (class_id, _QUESTION.dump_json(question).decode(), anyway)
    return StoredQuestion(insert(tx, statement, values), class_id, question, anyway)


def load(tx: Transaction, question_id: int) -> StoredQuestion:
    class_id, written, anyway, stage, is_done = tx.execute(
        "SELECT class_id, question, anyway, stage, is_done FROM room_questions WHERE id = ?",
        (question_id,),
    ).fetchone()
    question = _QUESTION.validate_json(written)
    return StoredQuestion(
        question_id, class_id, question, bool(anyway), Stage(stage), bool(is_done)
    )


def set_stage(tx: Transaction, question_id: int, stage: Stage) -> None:
    tx.execute(
        "UPDATE room_questions SET stage = ?, is_done = 0 WHERE id = ?", (stage, question_id)
    )


def mark_done(tx: Transaction, question_id: int) -> None:
    tx.execute("UPDATE room_questions SET is_done = 1 WHERE id = ?", (question_id,))
