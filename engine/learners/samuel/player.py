"""What Samuel's three learners share: how they search, explain a move, and play practice games."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from engine.evidence import Adjustment, Outlook
from engine.game import SEATS, Ending, Move, Result, Seat
from engine.games.checkers import Checkers, Draughts, draws
from engine.games.checkers.bitboard import Board, successors
from engine.games.checkers.notation import options
from engine.learners.samuel.search import Effort, Found, Judge, Line, piece_advantage, search
from engine.learners.samuel.terms import NAMES, leads
from engine.learners.student import ITSELF, Student
from engine.match import Backdrop, Choice, Level, Match, Player

# About a second against a person, and some milliseconds in test and training games.
FULL, TEST, QUICK = Effort(3, 25_000), Effort(3, trades=False), Effort(2, trades=False)
LEVELS = {
    Level.EASY: Effort(1, 3, trades=False, hasty=True),
    Level.NORMAL: Effort(2, 1_000, trades=False),
    Level.HARD: Effort(3, 50_000),
}
# Test and training games open at random, and go to the side with more material if they last.
RANDOM_PLIES, MOST_PLIES = 4, 140
PIECES = "PIECES"
MOST_REASONS = 4
CUT_SHORT = (Ending.RESIGNED, Ending.AGREED)


def judge_by(weights: Mapping[str, float]) -> Judge:
    used = [(NAMES.index(name), weight) for name, weight in weights.items() if weight]

    def judge(board: Board) -> float:
        lead = leads(board)
        return piece_advantage(board) + sum([lead[at] * weight for at, weight in used])

    return judge if used else piece_advantage


def think(position: Draughts, judge: Judge, effort: Effort, rng: Random, exact: int = 1) -> Found:
    moves = successors(position.board)
    rng.shuffle(moves)
    return search(moves, judge, effort, exact, drawn=position.trail[::-2])


def written(position: Draughts, boards: Sequence[Board]) -> tuple[Move, ...]:
    moves, board, turn = [], position.board, position.turn
    for after in boards:
        moves.append(next(m for m, each in options(board, turn).items() if each.after == after))
        board, turn = after, turn.other
    return tuple(moves)


def player_for(judge: Judge, effort: Effort) -> Player:
    def choose(position: Draughts, rng: Random) -> Choice:
        found = think(position, judge, effort, rng)
        if position.offer:
            return _answer(position, outlook(position, found, [{}]))
        return Choice(written(position, found.lines[0].boards[:1])[0])

    return choose


def _answer(position: Draughts, theirs: Choice) -> Choice:
    """The answer to an offer, given the move that it would choose in the offerer's place."""
    assert isinstance(theirs.why, Outlook)
    return draws.answer(position, theirs.why)


def at_the_end(line: Line, weights: Mapping[str, float]) -> dict[str, float]:
    """What each term adds to the score where the line ends, for the side that begins it."""
    board, side = line.boards[-1], (-1) ** len(line.boards)
    lead = dict(zip(NAMES, leads(board), strict=True))
    parts = {name: side * weight * lead[name] for name, weight in weights.items()}
    return {PIECES: side * piece_advantage(board), **parts}


def outlook(
    position: Draughts,
    found: Found,
    parts: Sequence[Mapping[str, float]],
    remembered: int = 0,
) -> Choice:
    """`parts` is what made up the score of the best line, and of the next best if there is one."""
    best, *others = found.lines
    gaps = {name: part - parts[-1][name] for name, part in parts[0].items()}
    deciding = sorted((n for n in gaps if abs(gaps[n]) > 1e-9), key=lambda n: -abs(gaps[n]))
    why = Outlook(
        line=written(position, best.boards),
        score=best.score,
        rival=written(position, others[0].boards[:1])[0] if others else None,
        reasons={name: gaps[name] for name in deciding[:MOST_REASONS]},
        positions=found.nodes,
        remembered=remembered,
        rival_score=others[0].score if others else None,
    )
    return Choice(why.line[0], why)


def play_out(players: Mapping[Seat, Player], rng: Random) -> tuple[Match, Result]:
    """A training or test game, and how it went for Black."""
    game = Checkers()
    match = Match.begin(game, game.start()).with_random_moves(RANDOM_PLIES, rng)
    while not match.outcome and match.ply < MOST_PLIES:
        match = match.with_moves([players[match.to_move](match.positions[-1], rng).move])
    if match.outcome:
        return match, match.result_for(Seat.FIRST)
    lead = piece_advantage(match.positions[-1].board) * (-1) ** match.to_move
    return match, Result((lead > 0) - (lead < 0))


def teaches(match: Match) -> bool:
    """People resign lost games, and the moves that led there still teach, if there were enough."""
    outcome = match.outcome
    return bool(outcome and (outcome.reason not in CUT_SHORT or match.without_asides().ply > 10))


class SamuelsPlayer(Student):
    plays = Checkers
    usual_training = (ITSELF, 50)
    yardsticks, test_games = ("material",), 20
    pace, tests = 2, 1
    sparring_games = 12

    @abstractmethod
    def study(self, boards: Sequence[Board], seat: Seat, result: Result) -> Adjustment:
        """`boards` are a game's positions, and `seat` is 0 if it was to move in the first."""

    def at(self, effort: Effort) -> Player:
        return partial(self.decide, effort=effort)

    def choose(self, position: Draughts, rng: Random) -> Choice:
        return self._respond(position, rng, FULL)

    def player(self, match: Match, seat: Seat) -> Player:
        level = match.backdrop.level
        return partial(self._respond, effort=LEVELS[level]) if level else self.choose

    def _respond(self, position: Draughts, rng: Random, effort: Effort) -> Choice:
        if not position.offer:
            return self.decide(position, rng, effort)
        # A hasty search would miss most of the moves that the offerer could make.
        effort = LEVELS[Level.NORMAL] if effort.hasty else effort
        return _answer(position, self.decide(position, rng, effort))

    @abstractmethod
    def decide(self, position: Draughts, rng: Random, effort: Effort) -> Choice: ...

    def learn(self, match: Match, seat: Seat) -> Adjustment | None:
        if not teaches(match):
            return None
        return self._learn(match.without_asides(), seat, match.result_for(seat))

    def practise(
        self, opponent: Player | None, seat: Seat, backdrop: Backdrop, rng: Random
    ) -> Result:
        match, result = play_out(
            {seat: self.at(QUICK), seat.other: opponent or self.at(QUICK)}, rng
        )
        return self._learn(match, seat, result.for_seat(seat)).result

    def trial(self, opponent: Player, seat: Seat, backdrop: Backdrop, rng: Random) -> Result:
        return play_out({seat: self.at(TEST), seat.other: opponent}, rng)[1].for_seat(seat)

    def spar(self, opponent: Player, seat: Seat, backdrop: Backdrop, rng: Random) -> Result:
        return play_out({seat: self.at(QUICK), seat.other: opponent}, rng)[1].for_seat(seat)

    def _learn(self, match: Match, seat: Seat, result: Result) -> Adjustment:
        self.record = self.record.after(result)
        boards = [position.board for position in match.positions]
        resigned = match.resigned_by(seat) or match.resigned_by(seat.other)
        return self.study(boards[: len(boards) - resigned], SEATS[seat != match.start.turn], result)
