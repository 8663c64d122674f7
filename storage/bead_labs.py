"""Each class's Bead Lab: a seed, and the games that its teacher has asked for."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from storage.database import Transaction


class Batch(NamedTuple):
    games: int
    against: str


@dataclass(frozen=True, slots=True)
class Lab:
    class_id: int
    seed: int
    batches: tuple[Batch, ...] = ()
    # When the last batch began to be shown.
    started_at: float = 0

    @property
    def games(self) -> int:
        return sum(each.games for each in self.batches)


def load(tx: Transaction, class_id: int) -> Lab | None:
    found = "SELECT seed, batches, started_at FROM bead_labs WHERE class_id = ?"
    if (row := tx.execute(found, (class_id,)).fetchone()) is None:
        return None
    return Lab(class_id, row[0], tuple(Batch(*each) for each in json.loads(row[1])), row[2])


def save(tx: Transaction, lab: Lab) -> None:
    tx.execute(
        "INSERT OR REPLACE INTO bead_labs VALUES (?, ?, ?, ?)",
        (lab.class_id, lab.seed, json.dumps(lab.batches), lab.started_at),
    )
