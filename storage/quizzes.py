"""Quizzes, and their questions in English, which no later release can change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from storage.database import Transaction, insert


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    # Why it is right, or why it is wrong.
    explanation: str
    # The id of the mistake that picking it shows. None for the right one.
    mistake: str | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """The board that a question shows: a written position, after one more move."""

    game: str
    before: str
    move: str


@dataclass(frozen=True, slots=True)
class Question:
    """A question as it was asked. It is stored as JSON, so its fields and parts are a format."""

    # The id of the idea that it tests.
    topic: str
    # Each run of words, with the name of its style.
    spans: tuple[tuple[str, str], ...]
    choices: tuple[Choice, ...]
    figure: Figure | None = None

    @property
    def right(self) -> int:
        return next(at for at, each in enumerate(self.choices) if each.mistake is None)


@dataclass(frozen=True, slots=True)
class Asked:
    # From 1.
    number: int
    question: Question
    # An index into its choices, or None while it waits for an answer.
    chosen: int | None = None

    @property
    def is_right(self) -> bool:
        return self.chosen == self.question.right

    @property
    def mistake(self) -> str | None:
        return None if self.chosen is None else self.question.choices[self.chosen].mistake


@dataclass(frozen=True, slots=True)
class Quiz:
    # 0 until it is first saved.
    id: int
    # It has one owner: an entry in a challenge, or a person who is practising.
    entry_id: int | None
    person_id: int | None
    seed: int
    length: int
    asked: tuple[Asked, ...] = ()

    @property
    def reached(self) -> int:
        """The number of the newest question."""
        return self.asked[-1].number if self.asked else 0

    @property
    def waiting(self) -> Asked | None:
        return next((each for each in self.asked if each.chosen is None), None)

    @property
    def answered(self) -> list[Asked]:
        return [each for each in self.asked if each.chosen is not None]

    @property
    def right(self) -> int:
        return sum(each.is_right for each in self.asked)

    @property
    def is_done(self) -> bool:
        return self.reached >= self.length and not self.waiting

    def numbered(self, number: int) -> Asked | None:
        return next((each for each in self.asked if each.number == number), None)


@dataclass(frozen=True, slots=True)
class Count:
    """How many of a class gave one kind of answer on one topic, both given by id."""

    topic: str
    mistake: str | None
    students: int


_QUESTION = TypeAdapter(Question)


def create(tx: Transaction, quiz: Quiz) -> Quiz:
    """Store a new quiz. One for practice takes the place of its person's last."""
    tx.execute("DELETE FROM quizzes WHERE person_id = ?", (quiz.person_id,))
    statement = "INSERT INTO quizzes (entry_id, person_id, seed, length) VALUES (?, ?, ?, ?)"
    values = (quiz.entry_id, quiz.person_id, quiz.seed, quiz.length)
    return replace(quiz, id=insert(tx, statement, values))


def load(tx: Transaction, quiz_id: int) -> Quiz | None:
    return _find(tx, "id", quiz_id)


def of_entry(tx: Transaction, entry_id: int) -> Quiz | None:
    return _find(tx, "entry_id", entry_id)


def of_person(tx: Transaction, person_id: int) -> Quiz | None:
    return _find(tx, "person_id", person_id)


def ask(tx: Transaction, quiz: Quiz, asked: Asked) -> Quiz:
    tx.execute(
        "INSERT INTO quiz_questions (quiz_id, number, topic, content) VALUES (?, ?, ?, ?)",
        (quiz.id, asked.number, asked.question.topic, _QUESTION.dump_json(asked.question).decode()),
    )
    return replace(quiz, asked=(*quiz.asked, asked))


def answer(tx: Transaction, quiz: Quiz, chosen: int) -> Quiz:
    """Answer the question that is waiting."""
    assert quiz.waiting
    asked = replace(quiz.waiting, chosen=chosen)
    tx.execute(
        "UPDATE quiz_questions SET chosen = ?, mistake = ? WHERE quiz_id = ? AND number = ?",
        (chosen, asked.mistake, quiz.id, asked.number),
    )
    return replace(quiz, asked=(*quiz.answered, asked))


def counts(tx: Transaction, challenge_id: int) -> Sequence[Count]:
    """The counts of a challenge's answers, but for those of students who were removed."""
    rows = tx.execute(
        "SELECT topic, mistake, count(*) FROM entries JOIN members ON members.id = member_id"
        " JOIN quizzes ON entry_id = entries.id JOIN quiz_questions ON quiz_id = quizzes.id"
        " WHERE challenge_id = ? AND chosen IS NOT NULL AND role IN ('student', 'left')"
        " GROUP BY topic, mistake",
        (challenge_id,),
    )
    return [Count(*row) for row in rows]


def _find(tx: Transaction, column: str, value: int) -> Quiz | None:
    query = f"SELECT id, entry_id, person_id, seed, length FROM quizzes WHERE {column} = ?"
    if (row := tx.execute(query, (value,)).fetchone()) is None:
        return None
    rows = tx.execute(
        "SELECT number, content, chosen FROM quiz_questions WHERE quiz_id = ? ORDER BY number",
        (row[0],),
    )
    asked = (Asked(number, _QUESTION.validate_json(text), chosen) for number, text, chosen in rows)
    return replace(Quiz(*row), asked=tuple(asked))
