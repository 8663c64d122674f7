"""How strong a learner is against an opponent like a person, as its share of the points.

A draw is half a point. For a learner with cups the figure is exact. Any other plays a short test,
with the same luck each time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from engine.exact import Beads
from engine.game import SEATS, Game, Position, SmallGame
from engine.games.checkers import Checkers
from engine.games.social.base import SocialGame
from engine.graph import Node, graph_of
from engine.lab.table import sit
from engine.learner import Learner, Record
from engine.learners.matchbox import Matchbox
from engine.learners.samuel.player import QUICK, player_for
from engine.learners.samuel.search import piece_advantage
from engine.learners.student import Student
from engine.match import Backdrop, Player
from engine.players import PLAYERS, players_for
from engine.players.slipping import SLIPS, slipping
from engine.solver import solve

_PARTNERS = ("teacher", "blocker", "cooperator", "turns", "fair", "random")


@dataclass(frozen=True, slots=True)
class Strength:
    """A learner's strength, from 0 to 1, which is the best possible."""

    value: float
    # The least change that is more than luck. It is 0 where the value is exact.
    margin: float = 0

    @property
    def points(self) -> int:
        """Out of 100, but never rounded to 0 or 100, which are promises."""
        rounded = round(100 * self.value)
        return min(max(rounded, 1), 99) if 1e-12 < self.value < 1 - 1e-12 else rounded


def strength(learner: Learner) -> Strength:
    """The one figure for a learner. It depends on no game's seat or start."""
    if isinstance(learner, Student):
        return Strength(sparring_strength(learner), learner.sparring_games**-0.5)
    assert isinstance(learner, Matchbox)
    return strength_of_cups(learner.game, learner.beads)


def strength_of_cups(game: SmallGame[Position], beads: Beads) -> Strength:
    """Its score over every start and seat, as a share of the best possible."""
    seats = (game.learners_seat,) if game.is_a_hunt else SEATS
    settings = [
        (graph_of(game).locate(start).node, game.turn(start) == seat)
        for start in game.starts()
        for seat in seats
    ]
    score = sum(exact_strength(game, beads, *each) for each in settings)
    return Strength(score / sum(best_strength(game, *each) for each in settings))


def exact_strength(
    game: SmallGame[Position], beads: Beads | None, start: Node, moves_first: bool
) -> float:
    """The score against the perfect player who slips. With no beads, the best possible."""
    replies = _slipping_replies(game)

    @cache
    def to_move(node: Node) -> float:
        if node.result is not None:
            return (1 + node.result) / 2
        if beads is None:
            return max(map(to_wait, node.children))
        held = zip(counts := beads(node), node.children, strict=True)
        return sum([n * to_wait(to) for n, to in held if n]) / (sum(counts) or 1)

    @cache
    def to_wait(node: Node) -> float:
        if node.result is not None:
            return (1 - node.result) / 2
        return sum([chance * to_move(to) for to, chance in replies[node.index]])

    return to_move(start) if moves_first else to_wait(start)


@cache
def best_strength(game: SmallGame[Position], start: Node, moves_first: bool) -> float:
    return exact_strength(game, None, start, moves_first)


@cache
def _slipping_replies(game: SmallGame[Position]) -> Sequence[list[tuple[Node, float]]]:
    """Each reply's next node and chance, by node index."""
    solution = solve(game)

    def replies(node: Node) -> Iterator[tuple[Node, float]]:
        soundest = solution.best_colours(node)
        best = [colour for colour in node.legal if colour in soundest]
        for colour, child in enumerate(node.children):
            by_slip = node.legal.count(colour) / len(node.legal)
            yield child, SLIPS * by_slip + (1 - SLIPS) * best.count(colour) / len(best)

    return [list(replies(node)) for node in solution.graph.nodes]


def sparring_partner(game: Game[Position]) -> Player:
    """The best built-in player that is quick, with slips."""
    if isinstance(game, Checkers):
        # One random move in four would give away so many pieces that any learner won every game.
        return player_for(piece_advantage, QUICK)
    names = ("perfect",) if isinstance(game, SmallGame) else _PARTNERS
    return slipping(game, PLAYERS[next(n for n in names if n in players_for(game))](game))


def sparring_strength(learner: Student, day: int = 0) -> float:
    """The score over its `sparring_games`, in every seat. It learns nothing from them."""
    partner, record = sparring_partner(learner.game), Record()
    if isinstance(learner.game, SocialGame):
        games = range(learner.sparring_games)
        return sit(learner, partner, "partner", games, Random("sparring")).score
    for number in range(learner.sparring_games):
        rng = Random(f"sparring/{number}")
        backdrop = Backdrop(day, rng.getrandbits(32))
        record = record.after(learner.spar(partner, SEATS[number % len(SEATS)], backdrop, rng))
    return record.score
