"""The game that a whole class plays by voting, against a machine that belongs to the class."""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from storage.database import Transaction, first_value, insert

_GAME = "SELECT class_id, match_id, ballot_id, stage, ply, move, due_at FROM room_games"


class Stage(StrEnum):
    """What the room is being shown. A turn goes through the first four in order."""

    VOTING = auto()
    COUNTED = auto()
    # The machine's reply is saved by now. First its cup is shown, and then the bead.
    OPENED = auto()
    DRAWN = auto()
    FINISHED = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class RoomGame:
    class_id: int
    match_id: int
    # The newest. A turn with only one move has no ballot of its own.
    ballot_id: int
    stage: Stage
    # The class's turn that is in hand, and its move once that is decided.
    ply: int
    move: str | None = None
    # When it goes on by itself.
    due_at: float | None = None

    @property
    def is_under_way(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.STOPPED)


def group_of(tx: Transaction, class_id: int) -> int:
    """The id of the group that holds the class's machines, which is made on first use."""
    found: int | None = first_value(tx, "SELECT id FROM groups WHERE class_id = ?", (class_id,))
    return found or insert(
        tx,
        "INSERT INTO groups (platform, chat, game, shown_at, class_id)"
        " VALUES ('class', ?1, '', 0, ?1)",
        (class_id,),
    )


def load(tx: Transaction, class_id: int) -> RoomGame | None:
    row = tx.execute(f"{_GAME} WHERE class_id = ?", (class_id,)).fetchone()
    return RoomGame(row[0], row[1], row[2], Stage(row[3]), *row[4:]) if row else None


def save(tx: Transaction, game: RoomGame) -> None:
    tx.execute("REPLACE INTO room_games VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(game))


def due(tx: Transaction, now: float, longest_wait: float) -> list[int]:
    """The classes whose game is to go on. A longer wait means that the clock has been put back."""
    found = "SELECT class_id FROM room_games WHERE due_at <= ?1 OR due_at > ?1 + ?2"
    return [class_id for (class_id,) in tx.execute(found, (now, longest_wait))]
