"""A ledger of favours: what it tells the players of a game, and what a game does to it.

A person has one of their own, and the `keeper` is their seat. A table of friends hands its ledger
on from each match to the next.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bot.chat.context import Context
from engine.game import THREE_SEATS, Ending, Seat, seats_after
from engine.games.social.base import SocialGame
from engine.match import RANDOM, Match
from engine.social.circle import Circle
from engine.social.company import Company
from engine.social.ledger import Ledger
from storage import circles
from storage.database import Transaction, Work
from storage.matches import Occupant, StoredMatch


def company(tx: Transaction, match: Match, seats: Sequence[Occupant], keeper: Seat) -> Company:
    person_id, names = seats[keeper].person_id or 0, _names(seats, keeper)
    circle = circles.load(tx, person_id, match.game.name)
    circle.randoms = [name for name, at in zip(names, seats, strict=True) if at.player == RANDOM]
    return _company(circle, names, match, person_id)


def carried_over(
    match: Match, table_id: int, chairs: Sequence[int], earlier: tuple[Match, Sequence[int]] | None
) -> Company:
    """The company for a table's next match, from its last. `chairs` has each seat's number."""
    circle = Circle(keeps_marks=isinstance(match.game, SocialGame))
    if earlier:
        last, names = earlier[0], [*map(str, earlier[1])]
        owed = _before(last).favours.items()
        circle.ledger = Ledger({(names[a], names[b]): count for (a, b), count in owed})
        circle.note(names, last)
    return _company(circle, [*map(str, chairs)], match, table_id)


def after(match: Match) -> Ledger[Seat] | None:
    """A table's ledger, once this match of it is over."""
    if not match.outcome:
        return None
    ledger = _before(match)
    ledger.note(match.game.seats, [*map(match.result_for, match.game.seats)])
    return ledger


def _before(match: Match) -> Ledger[Seat]:
    assert match.backdrop.company
    owed, seats = match.backdrop.company.favours, match.game.seats
    return Ledger({(a, b): owed[a][b] for a in seats for b in seats})


def _company(circle: Circle, names: Sequence[str], match: Match, owner_id: int) -> Company:
    # Shuffled, and the same in every game.
    circle.order = sorted(names, key=lambda name: Random(f"{owner_id}/{name}").random())
    owed = tuple(tuple(circle.ledger.owes(debtor, other) for other in names) for debtor in names)
    return replace(circle.company(names, match.game.seats), favours=owed)


async def settlement(
    context: Context, stored: StoredMatch, keeper: Seat, match: Match
) -> Work[None] | None:
    """What to commit with `match`, which `stored` has become. None if the ledger stays as it is."""
    # Resigning would otherwise be the quick way to put everyone else in one's debt.
    if not (match.backdrop.company and match.outcome) or match.outcome.reason == Ending.RESIGNED:
        return None
    person_id, game = stored.seats[keeper].person_id or 0, match.game.name
    # Only its keeper changes a ledger, and their requests are answered one at a time.
    circle = await context.read(partial(circles.load, person_id=person_id, game=game))
    circle.note(_names(stored.seats, keeper), match)
    return partial(circles.save, person_id=person_id, game=game, circle=circle)


def between_players(tx: Transaction, stored: StoredMatch, keeper: Seat) -> Ledger[Seat]:
    """What the players of this match owe each other today."""
    game, names = stored.match.game, _names(stored.seats, keeper)
    ledger = circles.load(tx, stored.seats[keeper].person_id or 0, game.name).ledger
    return Ledger({(a, b): ledger.owes(names[a], names[b]) for a in game.seats for b in game.seats})


def _names(seats: Sequence[Occupant], keeper: Seat) -> list[str]:
    """Each seat's name. Two of a kind count from the keeper, so moving round swaps no favours."""
    names, met = ["keeper"] * len(seats), Counter[str]()
    for seat in seats_after(THREE_SEATS[: len(seats)], keeper):
        kind = seats[seat].player or f"learner {seats[seat].learner_id}"
        met[kind] += 1
        names[seat] = kind if met[kind] == 1 else f"{kind} {met[kind]}"
    return names
