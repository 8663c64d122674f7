"""Each class's projector: the token in its link, and what a teacher has put on it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from storage.database import Transaction, first_value


class Subject(StrEnum):
    DOORWAY = auto()
    TEAMS = auto()
    COUNTS = auto()
    # Live while it is open, and then its reveal.
    CHALLENGE = auto()
    # Something of a feature's own.
    EXHIBIT = auto()


@dataclass(frozen=True, slots=True)
class Projected:
    subject: Subject
    challenge_id: int | None = None
    # Differs from one choice to the next. 0 if nobody chose it.
    turn: int = 0
    # Of an exhibit: the name of its kind, and which one of that kind it is.
    kind: str = ""
    key: str = ""
    # Of a reveal, counting from 0.
    slide: int = 0


def token_of(tx: Transaction, class_id: int, unless_there_is_one: str) -> str:
    tx.execute("INSERT OR IGNORE INTO projectors VALUES (?, ?)", (class_id, unless_there_is_one))
    return token_if_any(tx, class_id) or unless_there_is_one


def token_if_any(tx: Transaction, class_id: int) -> str | None:
    return first_value(tx, "SELECT token FROM projectors WHERE class_id = ?", (class_id,))


def class_with(tx: Transaction, token: str) -> int | None:
    return first_value(tx, "SELECT class_id FROM projectors WHERE token = ?", (token,))


def revoke(tx: Transaction, class_id: int) -> None:
    tx.execute("DELETE FROM projectors WHERE class_id = ?", (class_id,))


def choose(tx: Transaction, class_id: int, choice: Projected, during: str) -> None:
    tx.execute(
        "INSERT INTO projected (class_id, subject, challenge_id, during, kind, key, slide)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (class_id) DO UPDATE SET subject = ?2,"
        " challenge_id = ?3, during = ?4, kind = ?5, key = ?6, slide = ?7, turn = turn + 1",
        (
            class_id,
            choice.subject,
            choice.challenge_id,
            during,
            choice.kind,
            choice.key,
            choice.slide,
        ),
    )


def chosen(tx: Transaction, class_id: int, during: str) -> Projected | None:
    """The last choice, if it was made during the same state of the class's challenges."""
    row = tx.execute(
        "SELECT subject, challenge_id, turn, kind, key, slide FROM projected"
        " WHERE class_id = ? AND during = ?",
        (class_id, during),
    ).fetchone()
    return Projected(Subject(row[0]), *row[1:]) if row else None
