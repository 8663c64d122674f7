"""Following a strategy, and keeping track of who has broken it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from engine.causes import PlayerCause
from engine.game import THREE_SEATS, Game, GameError, Move, Position, Seat
from engine.games.geometry import EMPTY, with_mark
from engine.games.social.boards import Grid, GridGame, Least, Misere, Most, Notakto, Wild
from engine.match import RANDOM, Backdrop, Choice, Match, Moody, Player
from engine.players.cooperative.first_line import misere, notakto, ranked_wild, wild
from engine.players.cooperative.longest_line import all_win
from engine.players.cooperative.strategy import Advice, Strategy, advice
from engine.social.company import Company

STRATEGIES: Mapping[str, Strategy] = {
    Notakto.name: notakto,
    Misere.name: misere,
    Wild.name: wild,
    Most.name: all_win,
    Least.name: all_win,
}
RANKED_STRATEGIES: Mapping[str, Strategy] = {**STRATEGIES, Wild.name: ranked_wild}


@dataclass(frozen=True)
class Cooperator(Moody):
    """A player that makes any move of the first rule that applies."""

    game: GridGame
    strategy: Strategy
    # Where in a ranking the players who start marked are: 0 for the lowest, -1 for the highest.
    picks_on: int | None = None
    # Random can't learn, so there is no use in punishing it.
    randoms: tuple[Seat, ...] = ()
    # For each seat, who its defector is before the first move, if anyone.
    marked: tuple[Seat | None, ...] = (None, None, None)

    def seated(self, match: Match, seat: Seat) -> Player:
        return self.against(match.backdrop)

    def against(self, backdrop: Backdrop) -> Self:
        company = backdrop.company or Company()
        kinds = zip(THREE_SEATS, backdrop.players, strict=False)
        randoms = tuple(seat for seat, kind in kinds if kind == RANDOM)

        def marked_by(seat: Seat) -> Seat | None:
            suspects = list(company.marked)
            if self.picks_on is not None and company.ranking:
                suspects.append([each for each in company.ranking if each != seat][self.picks_on])
            return next((each for each in suspects[::-1] if each not in (seat, *randoms)), None)

        return replace(self, randoms=randoms, marked=tuple(map(marked_by, THREE_SEATS)))

    def __call__(self, position: Grid, rng: Random) -> Choice:
        return Choice(rng.choice(self.advice(position, self.breaches(position)).wanted))

    def wanted(self, match: Match, position: Grid) -> Sequence[Move]:
        """Each move that it might make at that point of that match."""
        seated = self.against(match.backdrop)
        return seated.advice(position, seated.breaches(position)).wanted

    def defector(self, seat: Seat, breaches: Sequence[Seat]) -> Seat | None:
        """The other player who last broke the strategy."""
        return next((other for other in reversed(breaches) if other != seat), self.marked[seat])

    def advice(self, position: Grid, breaches: Sequence[Seat]) -> Advice:
        defector = self.defector(position.turn, breaches)
        return advice(self.strategy, self.game, position.cells, defector)

    def breaches(self, position: Grid) -> list[Seat]:
        """Who made each move that broke the strategy on the way here. To punish is to follow it."""
        found: list[Seat] = []
        for before, move in reversed(list(self._steps_back(position))):
            seat = before.turn
            if seat not in self.randoms and move not in self.advice(before, found).allowed:
                found.append(seat)
        return found

    def _steps_back(self, position: Grid) -> Iterator[tuple[Grid, Move]]:
        cells = position.cells
        for move in reversed(position.trail):
            cells = with_mark(cells, self.game.geometry.cells[move[-2:]], EMPTY)
            yield Grid(cells), move


def cooperator(game: Game[Position]) -> Cooperator:
    if not isinstance(game, GridGame):
        raise GameError(PlayerCause.NO_COOPERATIVE_STRATEGY)
    return Cooperator(game, STRATEGIES[game.name])


def ranked(game: Game[Position]) -> Cooperator:
    """A cooperator that first marks the lowest-rated other player, or in Notakto the highest."""
    picks_on = -1 if isinstance(game, Notakto) else 0
    return replace(cooperator(game), strategy=RANKED_STRATEGIES[game.name], picks_on=picks_on)


def defectors(match: Match) -> tuple[Seat, ...]:
    """Who broke the cooperative strategy, the latest last. Nobody, in a game that has none."""
    if not isinstance(match.game, GridGame):
        return ()
    breaches = cooperator(match.game).against(match.backdrop).breaches(match.positions[-1])
    return tuple(dict.fromkeys(reversed(breaches)))[::-1]
