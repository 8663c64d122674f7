"""Commands that wait for their sender to answer a question."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from storage.database import Transaction, insert

# A person's older questions lapse beyond this.
MOST_EACH = 5


@dataclass(frozen=True, slots=True)
class Prompt:
    command: str
    options: Mapping[str, str]
    # What was answered to earlier questions about the same command, and what is asked now.
    answers: Mapping[str, str]
    asking: str
    choices: list[str]


def create(tx: Transaction, person_id: int, prompt: Prompt) -> int:
    tx.execute(
        "DELETE FROM prompts WHERE id IN"
        " (SELECT id FROM prompts WHERE person_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (person_id, MOST_EACH - 1),
    )
    statement = "INSERT INTO prompts (person_id, content) VALUES (?, ?)"
    return insert(tx, statement, (person_id, json.dumps(asdict(prompt))))


def load(tx: Transaction, prompt_id: int, person_id: int) -> Prompt | None:
    row = tx.execute(
        "SELECT content FROM prompts WHERE id = ? AND person_id = ?", (prompt_id, person_id)
    ).fetchone()
    return Prompt(**json.loads(row[0])) if row else None


def delete(tx: Transaction, prompt_id: int) -> None:
    tx.execute("DELETE FROM prompts WHERE id = ?", (prompt_id,))
