"""Players who meet again and again, and what they remember of each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from engine.game import Game, Position, Result, Seat
from engine.match import RANDOM, Backdrop, Match
from engine.players.cooperative import defectors
from engine.ratings import Meeting, Ratings
from engine.social.company import Company
from engine.social.ledger import Ledger


def meetings(table: Sequence[str], results: Sequence[Result]) -> list[Meeting]:
    """A game as ratings see it: in each pair, whoever did better beat the other."""
    pairs = combinations(zip(table, results, strict=True), 2)
    return [(one, other, Result((a > b) - (a < b))) for (one, a), (other, b) in pairs]


@dataclass(slots=True)
class Circle:
    # Everyone, in the order that settles which of two with equal debts is the richer.
    order: list[str] = field(default_factory=list)
    # Those that are the built-in Random.
    randoms: list[str] = field(default_factory=list)
    hides_types: bool = False
    # Rating a game, or finding who broke its strategy, takes longer than playing it. So both are
    # done only where somebody goes by them.
    ratings: Ratings | None = None
    keeps_marks: bool = False
    ledger: Ledger[str] = field(default_factory=Ledger)
    # Those who broke the game's cooperative strategy in their last game.
    marked: set[str] = field(default_factory=set)
    # For those who came by `admit`: the built-in player, or the learner's rule.
    kinds: dict[str, str] = field(default_factory=dict)

    def admit(self, name: str, kind: str, rng: Random) -> None:
        self.kinds[name] = kind
        self.order.insert(rng.randint(0, len(self.order)), name)
        self.keeps_marks |= kind in ("cooperator", "ranked")
        if kind == RANDOM:
            self.randoms.append(name)
        if kind == "ranked" and self.ratings is None:
            self.ratings = Ratings()

    def dismiss(self, name: str) -> None:
        """All that is known of it goes too."""
        if self.kinds.pop(name) == RANDOM:
            self.randoms.remove(name)
        self.order.remove(name)
        self.marked.discard(name)
        if self.ratings:
            self.ratings.pop(name, None)
        favours = self.ledger.favours
        self.ledger = Ledger({pair: owed for pair, owed in favours.items() if name not in pair})

    def company(self, table: Sequence[str], seats: Sequence[Seat]) -> Company:
        """The company for the next game of those at `table`, by seat."""
        types = () if self.hides_types else self.ledger.types(table, self.order, self.randoms)
        marked = tuple(s for s in seats if table[s] in self.marked) if self.marked else ()
        if (ratings := self.ratings) is None:
            return Company(types, marked)
        return Company(types, marked, tuple(sorted(seats, key=lambda s: ratings[table[s]].shown)))

    def begin(self, game: Game[Position], table: Sequence[str], rng: Random) -> Match:
        kinds, company = tuple(map(self.kinds.__getitem__, table)), self.company(table, game.seats)
        backdrop = Backdrop(0, rng.getrandbits(32), kinds, company=company)
        return Match.begin(game, game.start(), backdrop)

    def note(self, table: Sequence[str], match: Match) -> tuple[Result, ...]:
        """Take in a finished game. Returns its results, by seat."""
        results = tuple(map(match.result_for, match.game.seats))
        self.ledger.note(table, results)
        if self.ratings is not None:
            for meeting in meetings(table, results):
                self.ratings.note(*meeting)
        if self.keeps_marks:
            self.marked = self.marked.difference(table) | {table[s] for s in defectors(match)}
        return results
