"""Judges, long afterwards, whether a result was good for a player in the long run."""

from dataclasses import dataclass, field

from engine.evidence import Label
from engine.game import Result
from engine.ratings import Rating, Ratings

# A game is judged this many games later, when its ratings before and since can be compared.
DELAY = 22
_WINDOW = 5
_SPECIAL = {
    (Result.LOSS, True): Label.STRATEGIC_LOSE,
    (Result.WIN, False): Label.UNSTRATEGIC_WIN,
    (Result.DRAW, False): Label.UNSTRATEGIC_DRAW,
}


@dataclass
class Career:
    """One player's results, with its rating after each."""

    results: list[Result] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)
    near_top: list[bool] = field(default_factory=list)

    def note(self, player: str, result: Result, everyone: Ratings) -> None:
        self.results.append(result)
        self.ratings.append(everyone[player])
        self.near_top.append(everyone.is_near_top(player))

    def verdict(self, game: int) -> Label | None:
        """For the game with that index. None until it is far enough back."""
        if not 0 <= game < len(self.results) - DELAY:
            return None
        later, result = game + DELAY - 2, self.results[game]
        rise, sigma = self._around(later) - self._around(game), self.ratings[later].sigma
        if rise >= 2 * sigma or (result == Result.LOSS and self.near_top[later]):
            return _SPECIAL.get((result, True), Label.of(result))
        if rise <= -2 * sigma:
            return _SPECIAL.get((result, False), Label.of(result))
        return Label.of(result)

    def _around(self, game: int) -> float:
        games = range(game - _WINDOW // 2, game + _WINDOW // 2 + 1)
        return sum((self.ratings[each] if each >= 0 else Rating()).mu for each in games)
