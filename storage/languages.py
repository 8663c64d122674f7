"""The language that each person reads."""

from dataclasses import dataclass
from enum import StrEnum

from storage.database import Transaction

ENGLISH = "en"


class Source(StrEnum):
    # Their app or browser, which it goes on following.
    DEVICE = "device"
    CHOSEN = "chosen"
    # These two were here before there were languages, and keep English until they choose.
    NOT_OFFERED = "not offered"
    OFFERED = "offered"


@dataclass(frozen=True, slots=True)
class Preference:
    # The one that they chose, or else their device's.
    language: str
    source: Source

    @property
    def reads(self) -> str:
        return self.language if self.source in (Source.DEVICE, Source.CHOSEN) else ENGLISH


def preference(tx: Transaction, person_id: int) -> Preference | None:
    query = "SELECT language, language_source FROM people WHERE id = ?"
    row = tx.execute(query, (person_id,)).fetchone()
    return Preference(row[0], Source(row[1])) if row else None


def save(tx: Transaction, person_id: int, preferred: Preference) -> None:
    tx.execute(
        "UPDATE people SET language = ?, language_source = ? WHERE id = ?",
        (preferred.language, preferred.source, person_id),
    )
