"""The commands that wait for their sender to type the rest, such as a name."""

from storage.database import Transaction, first_value

_PERSON = "(SELECT id FROM people WHERE platform = ? AND account = ?)"


def put(tx: Transaction, person_id: int, line: str, expires_at: float) -> None:
    tx.execute("REPLACE INTO awaited_lines VALUES (?, ?, ?)", (person_id, line, int(expires_at)))


def of(tx: Transaction, account: tuple[str, str], now: float) -> str | None:
    found = f"SELECT line FROM awaited_lines WHERE person_id = {_PERSON} AND expires_at > ?"
    return first_value(tx, found, (*account, now))


def drop(tx: Transaction, account: tuple[str, str]) -> None:
    tx.execute(f"DELETE FROM awaited_lines WHERE person_id = {_PERSON}", account)


def accounts(tx: Transaction, now: float) -> set[tuple[str, str]]:
    """The platform and account of everyone whose line is still awaited."""
    rows = tx.execute(
        "SELECT platform, account FROM awaited_lines CROSS JOIN people ON id = person_id"
        " WHERE expires_at > ?",
        (now,),
    )
    return set(rows)
