"""How fast the `goal` rule learns, beside the prover: `python -m benchmarks.goal`."""

from statistics import fmean

from benchmarks.support.running import Size, command_line
from engine.game import Seat
from engine.games import GAMES
from engine.lab.run import Plan, Progress, Run
from engine.learners import new_matchbox

RUNS = 100
SETTINGS = {
    "Nim 20, first": ("nim", Plan(200, seat=Seat.FIRST, size=20, curve=False)),
    "Hexapawn, second": ("hexapawn", Plan(500, seat=Seat.SECOND, curve=False)),
    "Tic-tac-toe, first": ("tictactoe", Plan(1000, seat=Seat.FIRST, curve=False)),
}


def main(size: Size) -> None:
    runs = size.of(RUNS)
    print(f"Against random, means of {runs} runs. Win chances are exact.")
    for title, (game, plan) in SETTINGS.items():
        for rule in ("goal", "prover"):
            done = [
                Run(new_matchbox(GAMES[game], rule), plan, Progress.seeded(seed)).play()
                for seed in range(runs)
            ]
            mastered = [run.mastered_after for run in done if run.mastered_after]
            print(
                f"{title}, {rule}: {len(mastered)} mastered it, after "
                f"{fmean(each.losses for each in mastered):.2f} losses and "
                f"{fmean(each.games for each in mastered):.1f} games. It wins "
                f"{fmean(run.curve[0].win_chance for run in done):.1%} at first, and "
                f"{fmean(run.curve[-1].win_chance for run in done):.1%} after {plan.games} games."
            )


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
