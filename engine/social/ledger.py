"""Who owes whom in one game: whoever does better than another owes them one more favour."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Generic, TypeVar

from engine.game import Result
from engine.social.company import PlayerType

Name = TypeVar("Name", bound=Hashable)


@dataclass(slots=True)
class Ledger(Generic[Name]):
    # By debtor and creditor. Favours are netted, so the other way round has the other sign.
    favours: dict[tuple[Name, Name], int] = field(default_factory=dict)

    def owes(self, debtor: Name, creditor: Name) -> int:
        """Negative if it is the other way round."""
        return self.favours.get((debtor, creditor), 0)

    def note(self, table: Sequence[Name], results: Sequence[Result]) -> None:
        """Count the favours of one game. Its table and results are by seat."""
        for (one, its), (other, theirs) in permutations(zip(table, results, strict=True), 2):
            if its > theirs and one != other:
                self.favours[one, other] = self.owes(one, other) + 1
                self.favours[other, one] = self.owes(other, one) - 1

    def types(
        self, table: Sequence[Name], order: Sequence[Name], randoms: Collection[Name] = ()
    ) -> tuple[tuple[PlayerType | None, ...], ...]:
        """The types for a `Company`. Of two with equal debts, the earlier in `order` is richer."""
        owed, rows = self.favours.get, []
        debts = [[owed((one, other), 0) for other in table] for one in table]
        poverty = [(sum(debts[at]), order.index(name)) for at, name in enumerate(table)]
        for seat, own in enumerate(poverty):
            row: list[PlayerType | None] = []
            for at, other in enumerate(table):
                if at == seat:
                    row.append(None)
                elif other in randoms:
                    row.append(PlayerType.RANDOM)
                elif debts[at][seat] > 1:
                    row.append(PlayerType.ANTISOCIAL)
                else:
                    row.append(PlayerType.RICHER if poverty[at] < own else PlayerType.POORER)
            rows.append(tuple(row))
        return tuple(rows)
