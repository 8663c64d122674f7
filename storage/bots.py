"""Bots as their owners and classmates know them: by name."""

from dataclasses import dataclass

from engine.learners.social.bot import SocialBot
from engine.learners.teachable.bot import TeachableBot
from storage.database import Transaction

_PRESENT = "role IN ('teacher', 'student')"
# A bot is shared only while its owner is in the class.
_SELECT = f"""
    SELECT learners.id, learners.person_id, game, bots.name, members.class_id, classmates_teach,
        alias
    FROM learners LEFT JOIN bots ON learner_id = learners.id
    LEFT JOIN members ON members.class_id = bots.class_id
        AND members.person_id = learners.person_id AND {_PRESENT}
    WHERE rule IN ('{TeachableBot.rule}', '{SocialBot.rule}') AND learners.person_id IS NOT NULL"""
# For a bot that was stored with no name.
_FIRST_NAMES = {
    "3on15line": "Liney",
    "4on7sq": "Quad",
    "blind": "Mole",
    "tictactoe": "Tic",
    "notakto3": "Dodger",
    "misere3": "Finn",
    "wild3": "Joker",
    "most3": "Stretch",
    "least3": "Inch",
    "volunteer": "Scout",
    "shopping9": "Penny",
    "dilemma": "Dilly",
}


@dataclass(frozen=True, slots=True)
class Listing:
    id: int
    person_id: int
    game: str
    given_name: str | None
    class_id: int | None
    classmates_teach: bool | None
    # Its owner's, in the class that it is shared with.
    alias: str | None

    @property
    def name(self) -> str:
        return self.given_name or _FIRST_NAMES.get(self.game, "Pip")


def load(tx: Transaction, learner_id: int) -> Listing | None:
    row = tx.execute(f"{_SELECT} AND learners.id = ?", (learner_id,)).fetchone()
    return Listing(*row) if row else None


def of_person(tx: Transaction, person_id: int) -> list[Listing]:
    rows = tx.execute(f"{_SELECT} AND learners.person_id = ? ORDER BY 1", (person_id,))
    return [Listing(*row) for row in rows]


def shared_with(tx: Transaction, person_id: int) -> list[Listing]:
    """The bots that other people share with the classes that this person is in."""
    classes = f"SELECT class_id FROM members WHERE person_id = ?1 AND {_PRESENT}"
    rows = tx.execute(
        f"{_SELECT} AND learners.id IN (SELECT learner_id FROM bots WHERE class_id IN ({classes}))"
        " AND alias IS NOT NULL AND learners.person_id != ?1 ORDER BY 1",
        (person_id,),
    )
    return [Listing(*row) for row in rows]


def shared(tx: Transaction, learner_id: int | None, person_id: int) -> Listing | None:
    """The bot's listing, if it is shared with this person."""
    return next((each for each in shared_with(tx, person_id) if each.id == learner_id), None)


def rename(tx: Transaction, learner_id: int, name: str) -> None:
    tx.execute(
        "INSERT INTO bots (learner_id, name) VALUES (?, ?)"
        " ON CONFLICT (learner_id) DO UPDATE SET name = excluded.name",
        (learner_id, name),
    )


def tell_apart(tx: Transaction, learner_id: int) -> None:
    """Number a new bot if its owner has another with the name that it came with."""
    if new := load(tx, learner_id):
        names = [each.name.casefold() for each in of_person(tx, new.person_id)]
        if names.count(new.name.casefold()) > 1:
            rename(tx, learner_id, f"{new.name} {learner_id}")


def share(tx: Transaction, learner_id: int, class_id: int | None, classmates_teach: bool) -> None:
    tx.execute(
        "INSERT INTO bots (learner_id, class_id, classmates_teach) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (learner_id) DO UPDATE SET class_id = ?2, classmates_teach = ?3",
        (learner_id, class_id, classmates_teach),
    )
