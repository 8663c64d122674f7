"""Every move sequence of the social games, against reference counts.

`python -m benchmarks.social_counts` takes about two minutes. The suite checks the quick depths.
"""

from collections import Counter
from math import inf, perm

from benchmarks.support.running import command_line
from engine.game import Result
from engine.games import GAMES

LETTERS = {Result.WIN: "W", Result.DRAW: "D", Result.LOSS: "L"}

_NINE_SQUARES = [9, 72, 504, 2_736, 9_360, 13_440, 4_320]
_TWELVE_SQUARES = [perm(12, depth) for depth in range(1, 13)]
# By depth, from 1.
SEQUENCES = {
    "notakto3": _NINE_SQUARES,
    "misere3": _NINE_SQUARES,
    "wild3": [
        27,
        648,
        13_608,
        242_352,
        3_518_640,
        39_519_360,
        317_999_520,
        1_606_832_640,
        3_758_711_040,
    ],
    "most3": _TWELVE_SQUARES,
    "least3": _TWELVE_SQUARES,
    "volunteer": [2, 4, 8],
    "shopping9": [9, 81, 729],
    "dilemma": [2, 4, 24],
}


def _on_a_full_board(each_lone_winner, each_pair):
    lone = dict.fromkeys(("WLL", "LWL", "LLW"), each_lone_winner)
    return {"WWW": 193_010_688, **lone, **dict.fromkeys(("WWL", "WLW", "LWW"), each_pair)}


# By each seat's result.
FINISHED = {
    "notakto3": {"LWW": 5_184, "WLW": 6_000, "WWL": 12_048},
    "misere3": {"WLL": 5_184, "LWL": 6_000, "LLW": 12_048},
    "wild3": {"WLL": 50_201_856, "LWL": 354_154_320, "LLW": 1_113_147_504, "DDD": 2_649_749_760},
    "most3": _on_a_full_board(70_834_176, 24_496_128),
    "least3": _on_a_full_board(66_106_368, 29_223_936),
    "volunteer": dict.fromkeys(("DDD", "WDD", "DWD", "DDW", "WWD", "WDW", "DWW", "LLL"), 1),
    "shopping9": {"WW": 70, "WL": 50, "LW": 50, "LL": 559},
    "dilemma": {"WW": 8, "WL": 4, "LW": 4, "LL": 8},
}


def spelled(outcome):
    return "".join(LETTERS[result] for result in outcome.results)


def census(game, deepest=inf):
    """The sequences of each length, and how many of them end the game in each way."""
    ways, sequences, finished = {game.start(): 1}, [], Counter()
    while ways and len(sequences) < deepest:
        onward = Counter()
        for here, times in ways.items():
            for move in game.moves(here):
                onward[game.play(here, move)] += times
        for here, times in onward.items():
            if outcome := game.outcome(here):
                finished[spelled(outcome)] += times
        if ways := onward:
            sequences.append(onward.total())
    return sequences, finished


def main(size):
    for name in size.first([*SEQUENCES]):
        sequences, finished = census(GAMES[name])
        print(f"{name}: {sequences}\n  {dict(finished)}")
        assert (sequences, finished) == (SEQUENCES[name], FINISHED[name])
    print("Every count is right.")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
