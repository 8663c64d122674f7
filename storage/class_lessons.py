"""How far each class has got with the unit's lessons, and what their steps have started."""

from dataclasses import astuple, dataclass, replace

from storage.database import Transaction, first_value


@dataclass(frozen=True, slots=True)
class Progress:
    class_id: int
    number: int
    # The name of the step that is on show.
    step: str
    # A button carries it, so that one from before the last change does nothing.
    turn: int = 0
    is_finished: bool = False
    has_chatbot: bool = True


def of_class(tx: Transaction, class_id: int) -> dict[int, Progress]:
    """The lessons that have been begun, by number, with the one that changed last at the end."""
    rows = tx.execute(
        "SELECT number, step, turn, is_finished, has_chatbot FROM class_lessons"
        " WHERE class_id = ? ORDER BY turn",
        (class_id,),
    )
    return {
        number: Progress(class_id, number, step, turn, bool(is_finished), bool(has_chatbot))
        for number, step, turn, is_finished, has_chatbot in rows
    }


def save(tx: Transaction, progress: Progress) -> Progress:
    """Stores it under a turn that its class has never had."""
    newest = "SELECT max(turn) FROM class_lessons WHERE class_id = ?"
    saved = replace(progress, turn=(first_value(tx, newest, (progress.class_id,)) or 0) + 1)
    tx.execute("INSERT OR REPLACE INTO class_lessons VALUES (?, ?, ?, ?, ?, ?)", astuple(saved))
    return saved


def subjects(tx: Transaction, class_id: int, number: int) -> dict[str, int | None]:
    """The id of what each step started, by the step's name. It is None if that was refused."""
    found = "SELECT step, subject_id FROM class_lesson_steps WHERE class_id = ? AND number = ?"
    return dict(tx.execute(found, (class_id, number)).fetchall())


def note_start(tx: Transaction, progress: Progress, subject_id: int | None) -> None:
    tx.execute(
        "INSERT OR REPLACE INTO class_lesson_steps VALUES (?, ?, ?, ?)",
        (progress.class_id, progress.number, progress.step, subject_id),
    )


def clear_steps(tx: Transaction, class_id: int, number: int) -> None:
    tx.execute(
        "DELETE FROM class_lesson_steps WHERE class_id = ? AND number = ?", (class_id, number)
    )
