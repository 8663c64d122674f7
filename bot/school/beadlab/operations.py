"""What a teacher can do with the Bead Lab, from a chat, a page or a lesson. Each puts it up."""

from dataclasses import replace

from bot.school.beadlab.rules import MOST_GAMES, PLAYERS, SECONDS_A_GAME
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.projector import operations as wall
from storage import bead_labs
from storage.bead_labs import Batch, Lab
from storage.database import Transaction

EXHIBIT = "lab"
OPEN, NEW_CUPS = "open", "new"
# By verb.
BATCHES = {f"{name}-{games}": Batch(games, name) for name in PLAYERS for games in SECONDS_A_GAME}


def open_lab(tx: Transaction, actor_id: int, class_id: int, now: float, fresh: bool = False) -> Lab:
    """Puts up the cups as they were left, or new ones."""
    taught_class(tx, actor_id, class_id)
    if fresh or (lab := bead_labs.load(tx, class_id)) is None:
        bead_labs.save(tx, lab := _new(class_id, now))
    wall.show(tx, actor_id, class_id, EXHIBIT, "", now)
    return lab


def new_cups(tx: Transaction, actor_id: int, class_id: int, now: float) -> None:
    open_lab(tx, actor_id, class_id, now, fresh=True)


def play(
    tx: Transaction, actor_id: int, class_id: int, games: int, against: str, now: float
) -> None:
    """Plays more games. The rest of any batch that is still being shown is skipped over."""
    taught_class(tx, actor_id, class_id)
    lab = bead_labs.load(tx, class_id) or _new(class_id, now)
    if (batch := Batch(games, against)) not in BATCHES.values():
        raise NotAllowed(ClassCause.NOT_FOUND)
    if lab.games + games > MOST_GAMES:
        raise NotAllowed(ClassCause.LAB_FULL, most=MOST_GAMES)
    bead_labs.save(tx, replace(lab, batches=(*lab.batches, batch), started_at=now))
    wall.show(tx, actor_id, class_id, EXHIBIT, "", now)


def operate(tx: Transaction, actor_id: int, class_id: int, verb: str, now: float) -> None:
    """Does what a `Control` stands for."""
    if verb in (OPEN, NEW_CUPS):
        open_lab(tx, actor_id, class_id, now, fresh=verb == NEW_CUPS)
    elif verb in BATCHES:
        play(tx, actor_id, class_id, *BATCHES[verb], now)
    else:
        raise NotAllowed(ClassCause.NOT_FOUND)


def _new(class_id: int, now: float) -> Lab:
    return Lab(class_id, seed=int(now * 1000) + class_id)
