"""Each person's ledger of favours at each social game, with the ratings of those in it."""

from engine.ratings import Rating, Ratings
from engine.social.circle import Circle
from engine.social.ledger import Ledger
from storage.database import Transaction


def load(tx: Transaction, person_id: int, game: str) -> Circle:
    """A person's circle. The caller, who knows the table, sets its `order` and `randoms`."""
    key = person_id, game
    favours = tx.execute(
        "SELECT debtor, creditor, owed FROM favours WHERE person_id = ? AND game = ?", key
    ).fetchall()
    regulars = tx.execute(
        "SELECT name, mu, sigma, marked FROM regulars WHERE person_id = ? AND game = ?", key
    ).fetchall()
    return Circle(
        order=[],
        ratings=Ratings({name: Rating(mu, sigma) for name, mu, sigma, _ in regulars}),
        keeps_marks=True,
        ledger=Ledger({(debtor, creditor): owed for debtor, creditor, owed in favours}),
        marked={name for name, *_, marked in regulars if marked},
    )


def save(tx: Transaction, person_id: int, game: str, circle: Circle) -> None:
    key, ratings = (person_id, game), circle.ratings or Ratings()
    tx.executemany(
        "REPLACE INTO favours VALUES (?, ?, ?, ?, ?)",
        [(*key, *pair, owed) for pair, owed in circle.ledger.favours.items()],
    )
    tx.executemany(
        "REPLACE INTO regulars VALUES (?, ?, ?, ?, ?, ?)",
        [(*key, name, *rating, name in circle.marked) for name, rating in ratings.items()],
    )


def delete(tx: Transaction, person_id: int, game: str) -> None:
    for table in ("favours", "regulars"):
        tx.execute(f"DELETE FROM {table} WHERE person_id = ? AND game = ?", (person_id, game))
