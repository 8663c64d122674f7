"""How often the tables rank a book move first: `python -m benchmarks.signature GAMES.pdn`.

Every tenth game is held out, less any position that the other games share. The tables' grouping was
chosen on the tenth after it, so it has not seen these. With --ship it also rebuilds the tables
that come with Matchbox, from all the games, and so only at full size.
"""

import json
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.support.running import Size, command_line, progress
from engine.games import GAMES
from engine.games.checkers.bitboard import successors
from engine.games.checkers.pdn import Reader, Replayed
from engine.lab.drill import Course, practise
from engine.learners.samuel import signature
from engine.learners.samuel.player import judge_by
from engine.learners.samuel.polynomial import Polynomial
from engine.learners.samuel.tables import Tables

# A few dozen games, so that some are held out.
FEWEST_CHARACTERS = 20_000
CREDIT = (
    "Counted from 9,377 games in the American Checker Federation's archives, compiled by Eric C. "
    "Joyce (Checkers Transcripts, 2020; MIT licence, in acf_tables.LICENSE)."
)


def choices(game: Replayed):
    for ply, found in signature.examples(game.boards, game.result):
        yield *game.boards[ply : ply + 2], np.array(found, dtype=np.int16)


def counted(examples) -> Tables:
    tables = Tables()
    tables.count([each.tolist() for each in examples])
    return tables


def share_first(rankings) -> float:
    """Each is the book move's score and then its rivals'. A tie gets its fair share."""
    return fmean((each[0] == max(each)) / each.count(max(each)) for each in rankings)


def main(book: Path, ship: bool, size: Size) -> None:
    text = book.read_text(encoding="utf-8")
    progress("replaying the games")
    text = text[: size.of(len(text), least=FEWEST_CHARACTERS)]
    games = [each for each in Reader().feed(text, last=True) if isinstance(each, Replayed)]
    found = [(game.number % 10 == 0, *choice) for game in games for choice in choices(game)]
    if ship and size.is_full:
        learner = signature.SignatureTables(GAMES["checkers"])
        learner.tables = counted(each for *_, each in found)
        shipped = json.dumps({"credit": CREDIT, **learner.dump()}, separators=(",", ":"))
        Path(signature.__file__).with_name(signature.SHIPPED).write_text(shipped + "\n")
    tables = counted(each for held_out, *_, each in found if not held_out)
    known = {board for game in games if game.number % 10 for board in game.boards}
    test = [choice for held_out, *choice in found if held_out and choice[0] not in known]
    progress(f"training the polynomial for {(lessons := size.of(100))} games")
    learner, _ = practise(
        Polynomial(GAMES["checkers"]), Course(lessons, "itself"), range(lessons), 1
    )
    judge = judge_by(learner.weights)
    rankings = {
        "random": ([0] * len(each) for *_, each in test),
        "signature": (list(map(tables.score, each.tolist())) for *_, each in test),
        f"polynomial after {lessons} games": (
            [-judge(move) for move in sorted(successors(board), key=after.__ne__)]
            for board, after, _ in test
        ),
    }
    print(f"{tables.moves:,} moves studied, {len(test):,} held out")
    for name, each in rankings.items():
        print(f"{name}: {share_first(each):.1%}")


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("book", type=Path, metavar="GAMES.pdn")
    parser.add_argument("--ship", action="store_true")
    main(**vars(parser.parse_args()))
