"""A learner's strength: its score against an opponent like a person, out of the best possible.

A draw is half a point, and every start and seat counts alike. With cups the figure is exact. Any
other learner plays a short test, with the same luck each time. In a game too big to solve, the
best possible is to win every game of that test.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from engine.evidence import BeadLesson
from engine.exact import Beads
from engine.game import SEATS, Game, Position, Seat, SmallGame
from engine.games.checkers import Checkers
from engine.games.social.base import SocialGame
from engine.graph import Node, graph_of
from engine.lab.table import sit
from engine.learner import Learner, Record
from engine.learners.matchbox import Matchbox
from engine.learners.samuel.player import QUICK, player_for
from engine.learners.samuel.search import piece_advantage
from engine.learners.squares import sparring
from engine.learners.squares.learner import Squares
from engine.learners.student import Student
from engine.match import RESIGN, Backdrop, Match, Player
from engine.players import PLAYERS, players_for
from engine.players.slipping import SLIPS, slipping
from engine.solver import solve

_PARTNERS = ("teacher", "blocker", "cooperator", "turns", "fair", "random")
# In standard errors. Two tests of equal learners differ by more about one time in thirty.
_LUCK = 3
# The learner's expected score from a node, given whether it is to move there.
_Scorer: TypeAlias = Callable[[Node, bool], float]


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

    def gain_over(self, earlier: "Strength") -> int:
        """The change in points, or 0 if luck could account for it."""
        is_real = abs(self.value - earlier.value) >= max(self.margin, earlier.margin)
        return self.points - earlier.points if is_real else 0


class Setting(NamedTuple):
    start: Position
    # The learner's.
    seat: Seat


def strength(learner: Learner) -> Strength:
    """The one figure for a learner. It depends on no game's seat, start, level or day."""
    if isinstance(learner, Matchbox):
        return strength_of_cups(learner.game, learner.beads)
    assert isinstance(learner, Student)
    if isinstance(learner.game, SmallGame):
        return _by_mistakes(learner, learner.game)
    return share_of_points(_sparring_record(learner))


def strength_of_cups(game: SmallGame[Position], beads: Beads) -> Strength:
    """Its score over every start and seat, as a share of the best possible."""
    return Strength(_overall(game, _scorer(game, beads)) / _overall(game, _best(game)))


def strength_by_game(learner: Matchbox, lessons: Sequence[BeadLesson]) -> list[Strength]:
    """Its strength before `lessons`, which are its latest, and after each of them."""
    cups = [list(learner.beads(node)) for node in learner.graph.nodes]
    found = [strength(learner)]
    for lesson in reversed(lessons):
        for change in lesson.changes:
            node = learner.graph.by_key[change.cup]
            cups[node.index][node.moves.index(change.move)] = change.before
        found.append(strength_of_cups(learner.game, lambda node: cups[node.index]))
    return found[::-1]


def share_of_points(record: Record) -> Strength:
    """The score of some test games, with its margin."""
    scores = [1.0] * record.wins + [0.5] * record.draws + [0.0] * record.losses
    return Strength(record.score, _margin(scores))


@cache
def settings_of(game: SmallGame[Position]) -> Sequence[Setting]:
    """Every start, from every seat that the learner is meant to play."""
    # Hexapawn's machine has boxes for one side. In Nim both sides face the same piles.
    seats = (game.learners_seat,) if game.is_a_hunt and not game.sizes else SEATS
    return [Setting(start, seat) for start in game.starts() for seat in seats]


def exact_strength(
    game: SmallGame[Position], beads: Beads | None, start: Node, moves_first: bool
) -> float:
    """The score from one start and seat. With no beads, the best possible."""
    return (_scorer(game, beads) if beads else _best(game))(start, moves_first)


def _overall(game: SmallGame[Position], score: _Scorer) -> float:
    locate = graph_of(game).locate
    return fmean(score(locate(at).node, game.turn(at) == seat) for at, seat in settings_of(game))


def _scorer(game: SmallGame[Position], beads: Beads | None) -> _Scorer:
    """Scores against the perfect player who slips. With no beads, the best possible."""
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

    return lambda node, moves: to_move(node) if moves else to_wait(node)


@cache
def _best(game: SmallGame[Position]) -> _Scorer:
    return _scorer(game, None)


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


def _sparring_record(learner: Student) -> Record:
    """Its test games, in every seat. It learns nothing from them."""
    if isinstance(learner, Squares):
        return sparring.spar(learner.judge)
    partner, record = sparring_partner(learner.game), Record()
    if isinstance(learner.game, SocialGame):
        return sit(learner, partner, "partner", range(learner.sparring_games), Random("sparring"))
    for number in range(learner.sparring_games):
        record = record.after(learner.spar(partner, SEATS[number % len(SEATS)], *_luck(number)))
    return record


def _by_mistakes(learner: Student, game: SmallGame[Position]) -> Strength:
    """The best possible, less what its moves in the test games gave away.

    On average that is its score. But the opponent's luck drops out, so faultless play gets 1.
    """
    partner, best, locate = sparring_partner(game), _best(game), graph_of(game).locate
    settings, most = settings_of(game), _overall(game, best)
    # Whole rounds, so that every setting counts alike.
    games = -(-learner.sparring_games // len(settings)) * len(settings)
    scores = []
    for number, (start, seat) in enumerate(islice(cycle(settings), games)):
        backdrop, rng = _luck(number)
        match = Match.begin(game, start, backdrop)
        players = {seat: learner.silent_player(match, seat), seat.other: partner}
        match = match.played_on(players, rng)
        nodes = [locate(position).node for position in match.positions]
        given_away = sum(
            best(node, True) - (0 if turn.move == RESIGN else best(after, False))
            for node, after, turn in zip(nodes, nodes[1:], match.turns, strict=False)
            if turn.seat == seat
        )
        scores.append(1 - given_away / most)
    return Strength(max(fmean(scores), 0), _margin(scores))


def _luck(number: int) -> tuple[Backdrop, Random]:
    rng = Random(f"sparring/{number}")
    return Backdrop(luck=rng.getrandbits(32)), rng


def _margin(scores: Sequence[float]) -> float:
    # With a win and a loss added, since a run of like results does not prove that luck has no say.
    return _LUCK * stdev([*scores, 0, 1]) / float(max(len(scores), 1) ** 0.5)
