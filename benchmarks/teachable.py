"""How well teachable bots learn: `python -m benchmarks.teachable`. Takes about five minutes."""

from statistics import fmean, median

from engine.experiments import EXPERIMENTS, mentoring
from engine.experiments.cons import HOOKED
from engine.experiments.teaching import games_until_unbeatable, trained
from engine.games import GAMES
from engine.jobs import finish
from engine.lab.drill import match
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.settings import PERSONALITY, Settings
from engine.teaching.tuning import tune

SEEDS = [f"benchmark/{number}" for number in range(10)]
CASES = [f"benchmark/{number}" for number in range(1000)]


def taught(game: str, games: int, seed: str, settings: Settings | None = None) -> TeachableBot:
    return finish(trained(TeachableBot(GAMES[game], settings), games, "teacher", seed))


def spread(name: str, figures: list[float]) -> None:
    print(f"{name}: median {median(figures):g} ({min(figures):g} to {max(figures):g})", flush=True)


def main() -> None:
    for game in ("tictactoe", "3on15line", "4on7sq"):
        wins = [match(taught(game, 100, seed), "random", range(100), seed).wins for seed in SEEDS]
        spread(f"{game}, wins in 100 against Random", wins)
    spread("Games to unbeatable", [finish(games_until_unbeatable(Settings(), s)) for s in SEEDS])
    print("Undo:", fmean(mentoring.undo_trial(case)["learning on"] for case in CASES))
    print("Two debates:", fmean(mentoring.debate_trial(case) for case in CASES))
    for lessons in (10, 100):
        bots = [taught("3on15line", lessons, seed) for seed in SEEDS]
        for good in (True, False):
            cases = enumerate(CASES[:200])
            share = fmean(mentoring.suggestion_trial(bots[n % 10], case, good) for n, case in cases)
            print(
                f"{'Good' if good else 'Bad'} suggestions adopted after {lessons} lessons: {share}"
            )
    for step in (0.001, 0.1, 1.0):
        bots = [taught("3on15line", 100, s, Settings(step=step, pinned=PERSONALITY)) for s in SEEDS]
        runs = [finish(tune(bot, 1)) for bot in bots]
        spread(f"Step {step}, F1 gained", [round(r.f1_after - r.f1_before, 3) for r in runs])
        spread(f"Step {step}, wins in 100", [match(b, "random", range(100), 1).wins for b in bots])
    for name in ("gambler", "poisoned"):
        bait = finish(EXPERIMENTS[name].run(1)).of("bait")
        print(name, {arm: sum(share >= HOOKED for share in each) for arm, each in bait.items()})


if __name__ == "__main__":
    main()
