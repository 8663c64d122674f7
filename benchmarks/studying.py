"""How much of each strategy a blank bot picks up: `python -m benchmarks.studying`."""

from statistics import fmean

from benchmarks.support.running import Size, command_line
from engine.games import GAMES
from engine.jobs import finish
from engine.learners.social.bot import SocialBot
from engine.teaching.strategies import strategies_for, study_strategy

SEEDS = range(11, 21)


def main(size: Size) -> None:
    seeds = size.first(SEEDS)
    for game in size.first([each for each in GAMES.values() if strategies_for(each)]):
        for strategy in strategies_for(game):
            runs = [finish(study_strategy(SocialBot(game), strategy, seed)) for seed in seeds]
            before = fmean(run.before.likeness for run in runs)
            after = [run.after.likeness for run in runs]
            spread = f"from {min(after):.0%} to {max(after):.0%}"
            print(f"{game.name}, {strategy}: {before:.0%} → {fmean(after):.0%}, {spread}")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
