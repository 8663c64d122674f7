"""What `matchbox lab` says of learners that are measured exactly, and of its own options."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from rich.table import Table

from bot.cli.words.common import runs_of
from bot.views.games import VIEWS
from bot.views.pictures.curves import Curve
from bot.views.pictures.plot import Plot
from bot.views.training import setting
from bot.views.words import percent
from engine.game import Position, SmallGame
from engine.lab.run import Plan, Progress

METHOD_IS_FOR_POLYNOMIAL = "--method is for the polynomial rule."
MIXED_MEASURES = "Only the matchbox rules are measured exactly, so run the others apart from them."


def nothing_to_adjust(rule: str) -> str:
    return f"The {rule} rule has no starting beads or rewards to adjust."


def bad_beads(most: int) -> str:
    return f"--beads takes whole numbers from 1 to {most:,}, such as 3 or 4,3,2,1."


def heading(game: SmallGame[Position], plan: Plan, runs: int, seed: int) -> str:
    return f"{VIEWS[game.name].title}: {_described(game, plan, runs)} (seed {seed})"


def table(results: Mapping[str, Sequence[Progress]]) -> Table:
    """A row for each rule, with the means of its runs."""
    rows = Table("Rule", box=None, padding=(0, 1))
    for column in ("Won", "Lost", "Drawn", "Win chance", "Mastered", "after games", "losses"):
        rows.add_column(column, justify="right")
    for rule, runs in results.items():
        mastered = [each.mastered_after for each in runs if each.mastered_after]
        rows.add_row(
            rule,
            _mean(each.record.wins for each in runs),
            _mean(each.record.losses for each in runs),
            _mean(each.record.draws for each in runs),
            percent(fmean(each.curve[-1].win_chance for each in runs)),
            f"{len(mastered)}/{len(runs)}",
            _mean(each.games for each in mastered),
            _mean(each.losses for each in mastered),
        )
    return rows


def footnote(ceiling: float) -> str:
    return f"Figures are means. The best possible win chance is {percent(ceiling)}."


def chart(game: SmallGame[Position], plan: Plan, runs: int, curves: Sequence[Curve]) -> bytes:
    title = f"{VIEWS[game.name].title}: how fast each rule learns"
    return Plot(title, f"The mean of {_described(game, plan, runs)}", curves).draw()


def _described(game: SmallGame[Position], plan: Plan, runs: int) -> str:
    return f"{runs_of(runs, plan.games)} {setting(game, plan)}"


def _mean(values: Iterable[int]) -> str:
    listed = list(values)
    return f"{fmean(listed):,.1f}".removesuffix(".0") if listed else "–"
