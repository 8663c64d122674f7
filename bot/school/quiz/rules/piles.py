"""Nim to solve backward. /solve covers neither these piles nor these rules, so it is no crib."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.rules.options import Options, options
from engine.game import Move, Result
from engine.games.nim import Nim, Pile
from engine.solver import solve

LARGE_PILES, SMALL_PILES, LIMITS = range(21, 41), range(4, 16), (2, 3, 4)


@dataclass(frozen=True)
class Variant(Nim):
    # The most that may be taken, in the place of half the pile.
    limit: int | None = None

    @property
    def sizes(self) -> Sequence[int]:
        return LARGE_PILES

    def moves(self, position: Pile) -> Sequence[Move]:
        most = min(self.limit, position.pieces) if self.limit else position.most
        return [str(take) for take in range(1, most + 1)]

    def steps(self, position: Pile) -> Sequence[Pile]:
        return [self.play(position, move) for move in self.moves(position)]

    @property
    def other_ending(self) -> "Variant":
        return replace(self, last_piece_wins=not self.last_piece_wins)

    def lost_piles(self, most: int) -> list[int]:
        """The piles up to `most` from which the player to move loses."""
        return [n for n in range(1, most + 1) if solve(self).value(Pile(n)) == Result.LOSS]

    def winning_take(self, pile: int) -> int:
        """The one winning take from a pile that can be won."""
        [move] = solve(self).best_moves(Pile(pile))
        return int(move)


@dataclass(frozen=True)
class BestTake:
    game: Variant
    pile: int
    takes: Options[int]


@dataclass(frozen=True)
class LostPile:
    game: Variant
    piles: Options[int]


def best_take(rng: Random) -> BestTake:
    game = Variant()
    lost = game.lost_piles(LARGE_PILES[-1])
    pile = rng.choice([each for each in LARGE_PILES if each not in lost])
    right = game.winning_take(pile)
    legal = range(1, pile // 2 + 1)
    near = [take for take in legal if abs(take - right) == 1]
    leaving_odd = [take for take in legal if (pile - take) % 2]
    mistaken = [
        (pile // 2, Mistake.TAKES_MOST),
        (1, Mistake.TAKES_LEAST),
        (pile - game.lost_piles(pile)[-2], Mistake.TAKES_TOO_MANY),
        (pile - game.other_ending.lost_piles(pile - 1)[-1], Mistake.OTHER_ENDING),
        # Not both neighbours, or the right take would be the one between them.
        (rng.choice(near), Mistake.OFF_BY_ONE),
        *((take, Mistake.ANY_ODD_PILE) for take in rng.sample(leaving_odd, 2)),
    ]
    return BestTake(game, pile, options(right, mistaken, float, rng))


def lost_pile(rng: Random) -> LostPile:
    limit, most = rng.choice(LIMITS), SMALL_PILES[-1]
    game = Variant(last_piece_wins=rng.random() < 0.5, limit=limit)
    lost = game.lost_piles(most)
    beliefs = {
        Mistake.USUAL_PILES: Variant().lost_piles(most),
        Mistake.OTHER_ENDING: game.other_ending.lost_piles(most),
        Mistake.WRONG_STEP: list(range(lost[0] % (limit + 1), most + 1, limit)),
    }
    mistaken = [
        (pile, mistake)
        for mistake, piles in beliefs.items()
        for pile in piles
        if pile in SMALL_PILES and pile not in lost
    ]
    right = rng.choice([pile for pile in lost if pile in SMALL_PILES])
    return LostPile(game, options(right, mistaken, float, rng))
