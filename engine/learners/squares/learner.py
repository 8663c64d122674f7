"""The `squares` learner: how it moves, learns from a game, rehearses it, and is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from random import Random

from engine.evidence import Adjustment, Facts, Rethink
from engine.game import Game, Position, Result, Seat
from engine.games.checkers import Checkers, Draughts
from engine.games.checkers.bitboard import START, Board, successors
from engine.games.checkers.draws import reply
from engine.learner import Data
from engine.learners.samuel.player import RANDOM_PLIES, play_out, teaches, written
from engine.learners.squares import study
from engine.learners.squares.file import File, by_name, in_order
from engine.learners.squares.judge import BLANK, MAN, NAMES, Judge, judge_by
from engine.learners.squares.regression import Fit
from engine.learners.squares.search import search
from engine.learners.student import ITSELF, Student
from engine.match import Backdrop, Choice, Level, Match, Player

# The positions that it may search for one move.
POSITIONS = {Level.EASY: 2, Level.NORMAL: 3_000, Level.HARD: 25_000}
TEST_POSITIONS = 300
# A rehearsal is this many games, which branch from the first plies of the real one.
BRANCHES, BRANCHING_PLIES, BRANCH_LENGTH = 30, 24, 50
PRACTICE_LENGTH = 100
# Only so much of a game is studied, so that a long one is learned from as quickly as any.
STUDIED_PLIES = 120


@dataclass(frozen=True, slots=True)
class Portrait:
    weights: Mapping[str, float]
    # What its last game, with any rehearsal of it, added to each weight.
    changes: Mapping[str, float]
    rehearsed: int


class Squares(Student):
    rule = "squares"
    plays = Checkers
    shown_by = "bot.views.machines.squares:SquaresView"
    file_shape = File
    rehearses = True
    usual_training = (ITSELF, 200)
    yardsticks, test_games = ("material",), 20
    pace, tests = 3, 1

    def __init__(self, game: Game[Position]) -> None:
        super().__init__(game)
        self.fit = Fit()
        # Its weights before its last game, and how many games it has made up in rehearsals.
        self.earlier, self.rehearsed = BLANK, 0

    @property
    def judge(self) -> Judge:
        return judge_by(self.fit.weights)

    def choose(self, position: Draughts, rng: Random) -> Choice:
        return self.decide(position, rng, POSITIONS[Level.NORMAL])

    def player(self, match: Match, seat: Seat) -> Player:
        return self.searching(POSITIONS[match.backdrop.level or Level.NORMAL])

    def searching(self, positions: int) -> Player:
        return partial(self.decide, positions=positions)

    def decide(self, position: Draughts, rng: Random, positions: int) -> Choice:
        if position.offer:
            return self._answer(position)
        moves = successors(position.board)
        rng.shuffle(moves)
        # With fewer positions to spend than there are moves, it overlooks the rest.
        most = positions if len(moves) > 1 else 0
        found = search(moves[:positions], self.judge, most, position.trail)
        line, end = written(position, found.boards), found.boards[-1]
        pieces, guess = (
            (-1) ** len(line) * judge(*end) / MAN for judge in (study.PIECES_ONLY, self.judge)
        )
        facts = {
            "line": list(line),
            "score": found.score / MAN,
            "pieces": pieces,
            "squares": round(guess - pieces, 4),
            "moves": len(moves),
            "overlooked": len(moves[positions:]),
            "depth": found.depth,
            "positions": found.positions,
        }
        return Choice(line[0], Facts(self.rule, facts))

    def _answer(self, position: Draughts) -> Choice:
        """The answer to a draw offer, found by searching the moves of the side that made it."""
        moves, most = successors(position.board), POSITIONS[Level.NORMAL]
        score = -search(moves, self.judge, most, position.trail).score / MAN
        return Choice(reply(position, score), Facts(self.rule, {"score": score}))

    def learn(self, match: Match, seat: Seat) -> Adjustment | None:
        if not teaches(match):
            return None
        return self._learn(study.scored(_boards(match), self.judge), match.result_for(seat))

    def rehearse(self, match: Match, seat: Seat) -> None:
        if not teaches(match):
            return
        rng = Random(" ".join(match.without_asides().moves))
        forks = _boards(match)[:BRANCHING_PLIES]
        for _ in range(BRANCHES):
            self._absorb(study.imagined(rng.choice(forks), self.judge, 1, BRANCH_LENGTH, rng))
        self.rehearsed += BRANCHES

    def practise(
        self, opponent: Player | None, seat: Seat, backdrop: Backdrop, rng: Random
    ) -> Result:
        if opponent:
            match, result = self._play_out(study.GLANCE, opponent, seat, rng)
            game = study.scored(_boards(match), self.judge)
        else:
            game = study.imagined(START, self.judge, RANDOM_PLIES, PRACTICE_LENGTH, rng)
            # Black moves first after the random plies. Less than half a man ahead is a draw.
            lead = game[-1][1] * (-1) ** (RANDOM_PLIES + len(game) - 1)
            result = Result((lead > MAN / 2) - (lead < -MAN / 2))
        return self._learn(game, result.for_seat(seat)).result

    def trial(self, opponent: Player, seat: Seat, backdrop: Backdrop, rng: Random) -> Result:
        return self._play_out(TEST_POSITIONS, opponent, seat, rng)[1].for_seat(seat)

    def describe(self) -> Portrait:
        changes = (now - then for now, then in zip(self.fit.weights, self.earlier, strict=True))
        return Portrait(by_name(self.fit.weights), by_name(changes), self.rehearsed)

    def dump(self) -> Data:
        return {
            "weights": by_name(self.fit.weights),
            "earlier": by_name(self.earlier),
            "rehearsed": self.rehearsed,
            "evidence": [list(row) for row in self.fit.evidence],
        }

    def load(self, data: Data) -> None:
        self.fit = Fit(in_order(data["weights"]), tuple(map(tuple, data["evidence"])))
        self.earlier, self.rehearsed = in_order(data["earlier"]), data["rehearsed"]

    def _play_out(
        self, positions: int, opponent: Player, seat: Seat, rng: Random
    ) -> tuple[Match, Result]:
        """A training or test game, and how it went for Black."""
        return play_out({seat: self.searching(positions), seat.other: opponent}, rng)

    def _learn(self, game: study.Scored, result: Result) -> Adjustment:
        self.record, self.earlier = self.record.after(result), self.fit.weights
        studied = self._absorb(game)
        shifts = map(Rethink, NAMES, self.earlier, self.fit.weights)
        changed = tuple(each for each in shifts if each.before != each.after)
        return Adjustment(result, changed, {"positions": studied})

    def _absorb(self, game: study.Scored) -> int:
        """How many examples the game gave."""
        if examples := list(study.examples(game)):
            self.fit = self.fit.including(examples)
        return len(examples)


def _boards(match: Match) -> list[Board]:
    """The first of its positions, each once: a resignation leaves the board as it was."""
    boards = (position.board for position in match.positions)
    return [board for board, _ in groupby(boards)][:STUDIED_PLIES]
