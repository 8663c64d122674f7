"""A scripted beginner against a checkers level: `python -m benchmarks.levels [LEVEL]`.

Every rule plays it new, and again after training. At `easy` this takes about two minutes.
"""

from random import Random

from benchmarks.support.running import Size, command_line
from engine import new_learner, rules_for, train
from engine.game import SEATS, Move
from engine.games import GAMES
from engine.games.checkers import Draughts
from engine.games.checkers.bitboard import jumpers, successors
from engine.learner import Learner, Record
from engine.match import Backdrop, Choice, Level, Match

GAME = GAMES["checkers"]
SLIPS, TRAINING_GAMES, TEST_GAMES = 0.25, 50, 100


def beginner(position: Draughts, rng: Random) -> Choice:
    """Takes the most and gives up the least on the next move. One move in four is random."""

    def lead(move: Move) -> int:
        after = GAME.play(position, move).board
        replies = successors(after) if jumpers(after) else []
        kept = min((reply[0].bit_count() for reply in replies), default=after[1].bit_count())
        return int(kept - after[0].bit_count())

    moves = list(GAME.moves(position))
    rng.shuffle(moves)
    return Choice(moves[0] if rng.random() < SLIPS else max(moves, key=lead))


def beginners_record(learner: Learner, level: Level, games: int) -> Record:
    """Over whole games, with the seats taken in turn."""
    record = Record()
    for number in range(games):
        seat, match = SEATS[number % 2], Match.begin(GAME, GAME.start(), Backdrop(level=level))
        players = {seat: beginner, seat.other: learner.player(match, seat.other)}
        record = record.after(match.played_on(players, Random(number)).result_for(seat))
    return record


def main(level: Level, size: Size) -> None:
    games = size.of(TEST_GAMES)
    for rule in rules_for(GAME):
        learner = new_learner(GAME, rule)
        print(f"{rule}, new: {beginners_record(learner, level, games)}")
        train(learner, size.of(TRAINING_GAMES), against="itself", seed=1)
        print(f"{rule}, trained: {beginners_record(learner, level, games)}")


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("level", nargs="?", type=Level, choices=list(Level), default=Level.EASY)
    main(**vars(parser.parse_args()))
