"""Checkers perft beside clatsop's, in one run: `python -m benchmarks.movegen`."""

import time
from statistics import median

from clatsop import Ruleset, Turn

from engine.games.checkers.bitboard import START, perft

DEPTH, ROUNDS = 7, 5
RULES = Ruleset.american()


def by_turns(turn, depth):
    onward = RULES.successors(turn)
    return len(onward) if depth == 1 else sum(by_turns(each, depth - 1) for each in onward)


def by_packed_ints(state, depth):
    onward, _ = RULES.expand_packed_unchecked(state)
    if depth == 2:
        return sum([len(RULES.expand_packed_unchecked(each)[0]) for each in onward])
    return sum([by_packed_ints(each, depth - 1) for each in onward])


def leaves_a_second(count):
    began = time.process_time()
    leaves = count()
    assert leaves == 179_740
    return leaves / (time.process_time() - began)


def main() -> None:
    runs = {
        "Matchbox": lambda: perft(START, DEPTH),
        "clatsop, successors": lambda: by_turns(Turn.initial(), DEPTH),
        "clatsop, unchecked packed ints": lambda: by_packed_ints(Turn.initial().packed, DEPTH),
    }
    rounds = [{name: leaves_a_second(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    for name in runs:
        ratio = median(each["Matchbox"] / each[name] for each in rounds)
        print(
            f"{name}: {median(each[name] for each in rounds):,.0f} leaves a second ({ratio:.1f}×)"
        )


if __name__ == "__main__":
    main()
