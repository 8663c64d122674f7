"""`matchbox lab`: trains fresh learners, and compares rules."""

import json
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress as ProgressBars
from rich.table import Table

from bot.cli.common import GameName, fail, game_named, one_of
from bot.views import words
from bot.views.games import VIEWS
from bot.views.pictures.plot import Curve, Plot
from bot.views.training import setting
from bot.views.words import percent
from engine.files import WRITERS
from engine.game import BadPosition, Position, Seat, SmallGame
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Measure, Plan, Progress, Run
from engine.learners import DEFAULT_RULES, RULES, new_matchbox
from engine.learners.beads import BEAD_RULES, BeadLearner
from engine.learners.matchbox import Matchbox

BATCH = 1000
MOST_BEADS = 10**6
Results = dict[str, list[Progress]]


def _beads_option(purpose: str, least: int = 0, most: int = MOST_BEADS) -> Any:
    return typer.Option(help=purpose, min=least, max=most, rich_help_panel="Adjusting a bead rule")


def lab(
    game: GameName,
    rule: Annotated[
        list[str] | None,
        typer.Option(help=f"{', '.join(RULES)}, or all. Repeat it, or use commas, to compare."),
    ] = None,
    against: Annotated[str, typer.Option(help=f"{', '.join(OPPONENTS)}.")] = "random",
    seat: Annotated[str | None, typer.Option(help="The learner's: first or second.")] = None,
    pile: Annotated[int | None, typer.Option(help="Nim's starting pile.")] = None,
    games: Annotated[int, typer.Option(min=0, help="Games in each run.")] = 1000,
    runs: Annotated[int, typer.Option(min=1, help="Fresh learners to train.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    save: Annotated[Path | None, typer.Option(help="Write the last run's learner.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Write the learning curves as a PNG.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    beads: Annotated[
        str | None,
        typer.Option(
            help="Starting beads per colour, or a list by move, such as 4,3,2,1.",
            rich_help_panel="Adjusting a bead rule",
        ),
    ] = None,
    win: Annotated[int | None, _beads_option("Beads added after a win.")] = None,
    draw: Annotated[int | None, _beads_option("Beads added after a draw.")] = None,
    loss: Annotated[int | None, _beads_option("Beads taken after a loss.", -MOST_BEADS)] = None,
) -> None:
    """Train fresh learners, and measure them exactly."""
    chosen = game_named(game)
    if not isinstance(chosen, SmallGame):
        fail(f"{chosen.name} is too big to measure exactly.")
    try:
        chosen.start(pile)
    except BadPosition as error:
        fail(error)
    usual = VIEWS[chosen.name].usual_seat.other
    its_seat = Seat[one_of("seat", seat, ("first", "second")).upper()] if seat else usual
    plan = Plan(games, one_of("opponent", against, OPPONENTS), its_seat, pile, curve=bool(plot))
    changes = {"start": _start(beads), "win": win, "draw": draw, "loss": loss and -abs(loss)}
    makers = _makers(chosen, rule, {k: v for k, v in changes.items() if v is not None})
    if plot and plot.suffix.casefold() not in ("", ".png"):
        fail("--plot writes a PNG, so give it a name that ends in .png.")
    for path in filter(None, (save, plot)):
        if path.is_dir() or not path.parent.is_dir():
            fail(f"Cannot write {path}: it is a folder, or its folder does not exist.")

    seed = secrets.randbelow(10**6) if seed is None else seed
    results, last = _train(makers, plan, runs, seed)
    described = (
        f"{words.count(runs, 'run')} of {words.count(games, 'game')} {setting(chosen, plan)}"
    )
    if as_json:
        typer.echo(json.dumps(_as_json(results, seed)))
    else:
        _print_table(results, f"{VIEWS[chosen.name].title}: {described} (seed {seed})")
    if save:
        _write(save, WRITERS["csv" if save.suffix.casefold() == ".csv" else "json"](last))
    if plot:
        curves = [Curve(name, _mean_curve(each)) for name, each in results.items()]
        title = f"{VIEWS[chosen.name].title}: how fast each rule learns"
        _write(plot, Plot(title, f"The mean of {described}", curves).draw())


def _start(beads: str | None) -> tuple[int, ...] | None:
    if beads is None:
        return None
    counts = beads.replace(",", " ").split()
    if not counts or not all(
        n.isdecimal() and len(n) < 8 and 1 <= int(n) <= MOST_BEADS for n in counts
    ):
        fail(f"--beads takes whole numbers from 1 to {MOST_BEADS:,}, such as 3 or 4,3,2,1.")
    return tuple(map(int, counts))


def _makers(
    game: SmallGame[Position], given: Sequence[str] | None, changes: dict[str, Any]
) -> dict[str, Callable[[], Matchbox]]:
    names = [
        one_of("rule", name, (*RULES, "all")) for each in given or () for name in each.split(",")
    ]
    rules = RULES if "all" in names else names or [DEFAULT_RULES[game.name]]
    if changes and not any(name in BEAD_RULES for name in rules):
        fail("The prover has no starting beads or rewards to adjust.")

    def maker(name: str) -> Callable[[], Matchbox]:
        if name in BEAD_RULES:
            return lambda: BeadLearner(game, replace(BEAD_RULES[name], **changes))
        return lambda: new_matchbox(game, name)

    return {name: maker(name) for name in rules}


def _train(
    makers: dict[str, Callable[[], Matchbox]], plan: Plan, runs: int, seed: int
) -> tuple[Results, Matchbox]:
    results: Results = {name: [] for name in makers}
    console = Console(stderr=True)
    with ProgressBars(console=console, transient=True, disable=not console.is_terminal) as bars:
        tasks = {name: bars.add_task(name, total=runs * plan.games) for name in makers}
        for name, make in makers.items():
            for number in range(runs):
                run = Run(make(), plan, Progress.seeded(f"{seed}/{number}"))
                while remaining := run.remaining:
                    run.play(BATCH)
                    bars.advance(tasks[name], remaining - run.remaining)
                results[name].append(replace(run.progress, rng_state=()))
    return results, run.learner


def _ceiling(results: Results) -> float:
    return max(each.curve[-1].ceiling for runs in results.values() for each in runs)


def _as_json(results: Results, seed: int) -> dict[str, Any]:
    runs = [
        {
            "rule": name,
            **asdict(each.record),
            "win_chance": each.curve[-1].win_chance,
            "mastered_after": each.mastered_after and asdict(each.mastered_after),
        }
        for name, progresses in results.items()
        for each in progresses
    ]
    return {"ceiling": _ceiling(results), "seed": seed, "runs": runs}


def _print_table(results: Results, title: str) -> None:
    table = Table("Rule", box=None, padding=(0, 1))
    for heading in ("Won", "Lost", "Drawn", "Win chance", "Mastered", "after games", "losses"):
        table.add_column(heading, justify="right")

    def mean(values: Iterable[int]) -> str:
        listed = list(values)
        return f"{fmean(listed):,.1f}".removesuffix(".0") if listed else "–"

    for name, runs in results.items():
        mastered = [each.mastered_after for each in runs if each.mastered_after]
        table.add_row(
            name,
            *(
                mean(getattr(each.record, kind) for each in runs)
                for kind in ("wins", "losses", "draws")
            ),
            percent(fmean(each.curve[-1].win_chance for each in runs)),
            f"{len(mastered)}/{len(runs)}",
            mean(each.games for each in mastered),
            mean(each.losses for each in mastered),
        )
    typer.echo(f"{title}\n")
    Console(width=90).print(table)
    typer.echo(
        f"\nFigures are means. The best possible win chance is {percent(_ceiling(results))}."
    )


def _mean_curve(runs: Sequence[Progress]) -> list[Measure]:
    return [
        Measure(at[0].games, fmean(p.win_chance for p in at), fmean(p.ceiling for p in at))
        for at in zip(*(each.curve for each in runs), strict=True)
    ]


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
