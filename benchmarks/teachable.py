"""How well teachable bots learn: `python -m benchmarks.teachable [review] [strategic] [rest]`.

The first two take a minute or two each, and the rest about five.
"""

from collections import Counter, defaultdict
from itertools import cycle
from statistics import fmean, median, stdev

from benchmarks.support.running import Size, command_line, counted
from engine.evidence import Label
from engine.experiments import EXPERIMENTS, mentoring
from engine.experiments.cons import HOOKED
from engine.experiments.teaching import (
    REVIEW_POINTS,
    games_until_unbeatable,
    losses_after_lessons,
    trained,
)
from engine.game import SEATS, Result
from engine.games import GAMES
from engine.games.lines import THREE_ON_FIFTEEN
from engine.jobs import finish
from engine.lab.drill import match
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.settings import PERSONALITY, Settings
from engine.ratings import Ratings
from engine.teaching.tournament import Rules, tournament
from engine.teaching.tuning import FEWEST_LESSONS, tune
from tests.support.mentoring import ChapterCareer, debate_trial, suggestion_trial

SEEDS = [f"benchmark/{number}" for number in range(10)]
CASES = [f"benchmark/{number}" for number in range(1000)]


def taught(game: str, games: int, seed: str, settings: Settings | None = None) -> TeachableBot:
    return finish(trained(TeachableBot(GAMES[game], settings), games, "teacher", seed))


def spread(name: str, figures: list[float]) -> None:
    print(f"{name}: median {median(figures):g} ({min(figures):g} to {max(figures):g})")


def review(size: Size) -> None:
    runs = [
        losses_after_lessons("reviewed", seed)
        for seed in counted("seed", size.first(CASES[:50], least=2))
    ]
    for lessons, shares in zip(REVIEW_POINTS, zip(*runs, strict=True), strict=True):
        margin = 1.96 * stdev(shares) / len(shares) ** 0.5
        print(f"Lost to perfect play after {lessons} reviews: {fmean(shares):.1%} ± {margin:.1%}")


def careers(opponents: list[str], seed: str, games: int) -> dict[str, ChapterCareer]:
    """From a round robin with a blank bot, in which each player has about that many games."""
    entrants = {"bot": TeachableBot(THREE_ON_FIFTEEN), **dict.fromkeys(opponents)}
    rules = Rules(THREE_ON_FIFTEEN, games // len(opponents), opening=3)
    ratings, found = Ratings(), defaultdict[str, ChapterCareer](ChapterCareer)
    for game in finish(tournament(entrants, rules, seed)):
        ratings.note(*game.meeting)
        for seat, player in zip(SEATS, game.players, strict=True):
            found[player].note(player, game.result_for(seat), ratings)
    return found


def strategic(size: Size) -> None:
    """Both rules judge the same games. The built-in players never improve, so are controls."""
    for opponents in (["teacher"], ["random"], ["teacher", "con", "random"]):
        tallies = defaultdict[str, Counter[str]](Counter)
        runs = (
            careers(opponents, s, size.of(100, least=12))
            for s in counted("seed", size.first(SEEDS))
        )
        for player, career in (each for run in runs for each in run.items()):
            for game, result in enumerate(career.results):
                if result == Result.LOSS and (verdict := career.verdict(game)):
                    tallies[player].update(
                        judged=1,
                        ours=verdict == Label.STRATEGIC_LOSE,
                        chapter=career.is_strategic_loss(game),
                    )
        print("Losses called strategic, with", ", ".join(opponents))
        for player, n in tallies.items():
            print(f"  {player}: {n['ours']} of {n['judged']} (by the chapter, {n['chapter']})")


def rest(size: Size) -> None:
    seeds, cases = size.first(SEEDS), size.first(CASES)
    games = size.of(100, least=FEWEST_LESSONS)
    for game in size.first(("tictactoe", "3on15line", "4on7sq")):
        wins = [match(taught(game, games, s), "random", range(games), s).wins for s in seeds]
        spread(f"{game}, wins in {games} against Random", wins)
    spread("Games to unbeatable", [finish(games_until_unbeatable(Settings(), s)) for s in seeds])
    print("Undo:", fmean(mentoring.undo_trial(case)["learning on"] for case in cases))
    print("Two debates:", fmean(debate_trial(case) for case in cases))
    for lessons in sorted({10, games}):
        bots = [taught("3on15line", lessons, seed) for seed in seeds]
        for good in (True, False):
            trials = zip(cycle(bots), size.first(CASES[:200]))
            share = fmean(suggestion_trial(bot, case, good) for bot, case in trials)
            print(
                f"{'Good' if good else 'Bad'} suggestions adopted after {lessons} lessons: {share}"
            )
    for step in size.first((0.001, 0.1, 1.0)):
        bots = [
            taught("3on15line", games, s, Settings(step=step, pinned=PERSONALITY)) for s in seeds
        ]
        runs = [finish(tune(bot, 1)) for bot in counted("tuning bot", bots)]
        spread(f"Step {step}, F1 gained", [round(r.f1_after - r.f1_before, 3) for r in runs])
        wins = [match(bot, "random", range(games), 1).wins for bot in bots]
        spread(f"Step {step}, wins in {games}", wins)
    for name in size.first(("gambler", "poisoned")):
        bait = finish(EXPERIMENTS[name].run(1, size.of(EXPERIMENTS[name].seeds))).of("bait")
        print(name, {arm: sum(share >= HOOKED for share in each) for arm, each in bait.items()})


def main() -> None:
    parts, parser = {"review": review, "strategic": strategic, "rest": rest}, command_line(__doc__)
    parser.add_argument("parts", nargs="*", help=f"default: {', '.join(parts)}")
    asked = parser.parse_args()
    for name in asked.parts or parts:
        parts[name](asked.size)


if __name__ == "__main__":
    main()
