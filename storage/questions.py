"""Commands that wait for their sender to answer a question. Their table is `prompts`."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from storage.database import Transaction, insert, keep_newest

# A person's older questions lapse beyond this.
MOST_EACH = 5


@dataclass(frozen=True, slots=True)
class StoredQuestion:
    command: str
    options: Mapping[str, str]
    # What was answered to earlier questions about the same command, and what is asked now.
    answers: Mapping[str, str]
    asking: str
    choices: list[str]


def create(tx: Transaction, person_id: int, asked: StoredQuestion) -> int:
    keep_newest(tx, "prompts", MOST_EACH - 1, person_id=person_id)
    statement = "INSERT INTO prompts (person_id, content) VALUES (?, ?)"
    return insert(tx, statement, (person_id, json.dumps(asdict(asked))))


def load(tx: Transaction, question_id: int, person_id: int) -> StoredQuestion | None:
    row = tx.execute(
        "SELECT content FROM prompts WHERE id = ? AND person_id = ?", (question_id, person_id)
    ).fetchone()
    return StoredQuestion(**json.loads(row[0])) if row else None


def delete(tx: Transaction, question_id: int) -> None:
    tx.execute("DELETE FROM prompts WHERE id = ?", (question_id,))
