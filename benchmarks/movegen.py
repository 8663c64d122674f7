"""Checkers perft beside clatsop's, in one run: `python -m benchmarks.movegen`."""

import time
from statistics import median

from clatsop import Ruleset, Turn

from benchmarks.support.running import Size, command_line, counted
from engine.games.checkers.bitboard import START, perft

ROUNDS = 5
# The published counts, by depth from 1.
LEAVES = (7, 49, 302, 1_469, 7_361, 36_768, 179_740)
RULES = Ruleset.american()


def by_turns(turn, depth):
    onward = RULES.successors(turn)
    return len(onward) if depth == 1 else sum(by_turns(each, depth - 1) for each in onward)


def by_packed_ints(state, depth):
    onward, _ = RULES.expand_packed_unchecked(state)
    if depth == 2:
        return sum([len(RULES.expand_packed_unchecked(each)[0]) for each in onward])
    return sum([by_packed_ints(each, depth - 1) for each in onward])


def leaves_a_second(count, depth):
    began = time.process_time()
    leaves = count()
    assert leaves == LEAVES[depth - 1]
    return leaves / (time.process_time() - began)


def main(size: Size) -> None:
    depth = size.of(len(LEAVES), least=4)
    runs = {
        "Matchbox": lambda: perft(START, depth),
        "clatsop, successors": lambda: by_turns(Turn.initial(), depth),
        "clatsop, unchecked packed ints": lambda: by_packed_ints(Turn.initial().packed, depth),
    }
    rounds = [
        {name: leaves_a_second(run, depth) for name, run in runs.items()}
        for _ in counted("round", range(size.of(ROUNDS)))
    ]
    for name in runs:
        ratio = median(each["Matchbox"] / each[name] for each in rounds)
        print(
            f"{name}: {median(each[name] for each in rounds):,.0f} leaves a second ({ratio:.1f}×)"
        )


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
