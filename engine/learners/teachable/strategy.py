"""Judges, long afterwards, whether a result was good for a player in the long run."""

from dataclasses import dataclass, field

from engine.evidence import Label
from engine.game import Result
from engine.ratings import Rating, Ratings

# A game is judged this many games later, when its ratings before and since can be compared.
DELAY = 22
_WINDOW = 5
_UNSTRATEGIC = {Result.WIN: Label.UNSTRATEGIC_WIN, Result.DRAW: Label.UNSTRATEGIC_DRAW}


@dataclass
class Career:
    """One player's results, with its rating after each."""

    results: list[Result] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)

    def note(self, player: str, result: Result, everyone: Ratings) -> None:
        self.results.append(result)
        self.ratings.append(everyone[player])

    def verdict(self, game: int) -> Label | None:
        """The label for the game with that index, or None until it is far enough back.

        A loss is strategic if the player came to be a whole sigma better than before it. The
        chapter asks so much less that every loss of a leading player passes.
        """
        if not 0 <= game < len(self.results) - DELAY:
            return None
        later, result = game + DELAY - 2, self.results[game]
        rise, sigma = self._around(later) - self._around(game), self.ratings[later].sigma
        if result != Result.LOSS:
            return _UNSTRATEGIC[result] if rise <= -2 * sigma else Label.of(result)
        # From before the loss, since merely winning back what it cost is no gain.
        before = self._around(game - 1 - _WINDOW // 2)
        gain = (self._around(later) - before) / _WINDOW
        return Label.STRATEGIC_LOSE if gain >= sigma else Label.LOSE

    def _around(self, game: int) -> float:
        games = range(game - _WINDOW // 2, game + _WINDOW // 2 + 1)
        return sum((self.ratings[each] if each >= 0 else Rating()).mu for each in games)
