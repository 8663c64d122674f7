"""The counts that students enter from their real cups, each by its pile and take."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from storage import exhibit_messages
from storage.database import Transaction, first_value, insert
from storage.projectors import Subject


@dataclass(frozen=True, slots=True)
class Keeper:
    """Whose cups they are: a team's, or else one student's."""

    class_id: int
    # The team's name or the student's alias, so never a real name.
    name: str
    team_id: int | None = None
    member_id: int | None = None


class CupSet(NamedTuple):
    name: str
    counts: dict[tuple[int, int], int]
    # Whether it belongs to a team of two or more, and so is no one student's work.
    is_shared: bool


def load(tx: Transaction, keeper: Keeper) -> dict[tuple[int, int], int]:
    found = "SELECT pile, take, beads FROM cup_counts WHERE set_id = ?"
    return {(pile, take): beads for pile, take, beads in tx.execute(found, (_id(tx, keeper),))}


def save(tx: Transaction, keeper: Keeper, counts: Mapping[tuple[int, int], int]) -> None:
    """Other counts stay, so team-mates can enter different cups at once."""
    if not counts:
        return
    set_id = _id(tx, keeper) or insert(
        tx,
        "INSERT INTO cup_sets (class_id, member_id, team_id, team_name) VALUES (?, ?, ?, ?)",
        (keeper.class_id, keeper.member_id, keeper.team_id, keeper.team_id and keeper.name),
    )
    tx.executemany(
        "INSERT OR REPLACE INTO cup_counts (set_id, pile, take, beads) VALUES (?, ?, ?, ?)",
        [(set_id, *colour, beads) for colour, beads in counts.items()],
    )
    exhibit_messages.outdate(tx, keeper.class_id, Subject.COUNTS)


def of_class(tx: Transaction, class_id: int) -> list[CupSet]:
    """The class's sets, leaving out students who have gone."""
    rows = tx.execute(
        "SELECT set_id, coalesce(team_name, alias), pile, take, beads,"
        " (SELECT count(*) FROM members AS mates WHERE mates.class_id = cup_sets.class_id"
        " AND mates.team_id = cup_sets.team_id AND mates.role = 'student')"
        " FROM cup_sets JOIN cup_counts ON set_id = cup_sets.id"
        " LEFT JOIN members ON members.id = member_id"
        " WHERE cup_sets.class_id = ? AND (member_id IS NULL OR role = 'student')",
        (class_id,),
    )
    sets: dict[int, CupSet] = {}
    for set_id, name, pile, take, beads, mates in rows:
        sets.setdefault(set_id, CupSet(name, {}, mates > 1)).counts[pile, take] = beads
    return list(sets.values())


def clear(tx: Transaction, class_id: int) -> None:
    tx.execute("DELETE FROM cup_sets WHERE class_id = ?", (class_id,))
    exhibit_messages.outdate(tx, class_id, Subject.COUNTS)


def _id(tx: Transaction, keeper: Keeper) -> int | None:
    found = "SELECT id FROM cup_sets WHERE team_id = ? OR member_id = ?"
    return first_value(tx, found, (keeper.team_id, keeper.member_id))
