"""`matchbox lab`: trains fresh learners, and compares rules."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer
from rich.console import Console

from bot.cli.common import (
    AsJson,
    GameName,
    Seed,
    check_outputs,
    fail,
    failing_on,
    game_named,
    one_of,
    progress_bars,
    seed_or_any,
    write,
)
from bot.cli.drills import run_drills
from bot.cli.words import lab as views
from bot.cli.words.help import BEAD_PANEL, HELP
from bot.views.pictures.curves import Curve
from engine.files import WRITERS
from engine.game import BadPosition, Game, Position, Seat, SmallGame
from engine.lab.drill import Course, opponents_for
from engine.lab.methods import USUAL_GAMES
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Measure, Plan, Progress, Run
from engine.learners import KINDS, default_rule, new_learner, new_matchbox, rules_for
from engine.learners.beads import BEAD_RULES, BeadLearner
from engine.learners.matchbox import Matchbox
from engine.learners.samuel.polynomial import Method, Polynomial
from engine.learners.student import Student

BATCH = 1000
MOST_BEADS = 10**6
Results = dict[str, list[Progress]]


def _beads_option(purpose: str, least: int = 0, most: int = MOST_BEADS) -> Any:
    return typer.Option(help=purpose, min=least, max=most, rich_help_panel=BEAD_PANEL)


def lab(
    game: GameName,
    rule: Annotated[
        list[str] | None,
        typer.Option(help=HELP["lab rule"]),
    ] = None,
    against: Annotated[str | None, typer.Option(help=HELP["lab against"])] = None,
    seat: Annotated[str | None, typer.Option(help=HELP["lab seat"])] = None,
    pile: Annotated[int | None, typer.Option(help=HELP["lab pile"])] = None,
    games: Annotated[int | None, typer.Option(min=0, help=HELP["lab games"])] = None,
    runs: Annotated[int, typer.Option(min=1, help=HELP["lab runs"])] = 1,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(help=HELP["lab save"])] = None,
    plot: Annotated[Path | None, typer.Option(help=HELP["lab plot"])] = None,
    as_json: AsJson = False,
    method: Annotated[
        Method | None,
        typer.Option(help=HELP["lab method"], case_sensitive=False),
    ] = None,
    beads: Annotated[
        str | None,
        typer.Option(
            help=HELP["lab beads"],
            rich_help_panel=BEAD_PANEL,
        ),
    ] = None,
    win: Annotated[int | None, _beads_option(HELP["lab win"])] = None,
    draw: Annotated[int | None, _beads_option(HELP["lab draw"])] = None,
    loss: Annotated[int | None, _beads_option(HELP["lab loss"], -MOST_BEADS)] = None,
) -> None:
    chosen = game_named(game)
    check_outputs(plot, save)
    rules, seed = _rules(chosen, rule), seed_or_any(seed)
    with failing_on(BadPosition):
        chosen.start(pile)
    seats = [each.name.lower() for each in chosen.seats]
    its_seat = Seat[one_of("seat", seat, seats).upper()] if seat else None
    given = {"start": _start(beads), "win": win, "draw": draw, "loss": loss and -abs(loss)}
    changes = {name: value for name, value in given.items() if value is not None}
    if changes and not any(name in BEAD_RULES for name in rules):
        fail(views.nothing_to_adjust(rules[0]))
    if method and Polynomial.rule not in rules:
        fail(views.METHOD_IS_FOR_POLYNOMIAL)
    learners = {name: new_learner(chosen, name) for name in rules}
    if students := {name: each for name, each in learners.items() if isinstance(each, Student)}:
        usual_opponent, usual_games = students[rules[0]].usual_training
        opponent = one_of("opponent", against or usual_opponent, opponents_for(chosen))
        course = Course(
            usual_games if games is None else games, opponent, its_seat, tests=3 * bool(plot)
        )
        if method:
            students[Polynomial.rule] = Polynomial(chosen, method)
        run_drills(chosen, students, course, runs, seed, save, plot, as_json)
        return

    assert isinstance(chosen, SmallGame)
    games = USUAL_GAMES if games is None else games
    opponent = one_of("opponent", against or "random", OPPONENTS)
    its_seat = chosen.learners_seat if its_seat is None else its_seat
    plan = Plan(games, opponent, its_seat, pile, curve=bool(plot))
    results, last = _train(partial(_adjusted, chosen, changes), rules, plan, runs, seed)
    if as_json:
        typer.echo(json.dumps(_as_json(results, seed)))
    else:
        typer.echo(f"{views.heading(chosen, plan, runs, seed)}\n")
        Console(width=90).print(views.table(results))
        typer.echo(f"\n{views.footnote(_ceiling(results))}")
    if save:
        write(save, WRITERS["csv" if save.suffix.casefold() == ".csv" else "json"](last))
    if plot:
        curves = [Curve(name, _mean_curve(each)) for name, each in results.items()]
        write(plot, views.chart(chosen, plan, runs, curves))


def _start(beads: str | None) -> tuple[int, ...] | None:
    if beads is None:
        return None
    counts = beads.replace(",", " ").split()
    if not counts or not all(
        n.isdecimal() and len(n) < 8 and 1 <= int(n) <= MOST_BEADS for n in counts
    ):
        fail(views.bad_beads(MOST_BEADS))
    return tuple(map(int, counts))


def _rules(game: Game[Position], given: Sequence[str] | None) -> Sequence[str]:
    """The rules asked for. They must all be measured in one way, to share a table."""
    allowed, usual = rules_for(game), default_rule(game)
    names = [one_of("rule", n, (*allowed, "all")) for each in given or () for n in each.split(",")]
    if "all" in names:
        return [name for name in allowed if KINDS[name].exact == KINDS[usual].exact]
    if len({KINDS[name].exact for name in names}) > 1:
        fail(views.MIXED_MEASURES)
    return list(dict.fromkeys(names)) or [usual]


def _adjusted(game: SmallGame[Position], changes: dict[str, Any], rule: str) -> Matchbox:
    if rule in BEAD_RULES:
        return BeadLearner(game, replace(BEAD_RULES[rule], **changes))
    return new_matchbox(game, rule)


def _train(
    make: Callable[[str], Matchbox], rules: Sequence[str], plan: Plan, runs: int, seed: int
) -> tuple[Results, Matchbox]:
    results: Results = {name: [] for name in rules}
    with progress_bars() as bars:
        tasks = {name: bars.add_task(name, total=runs * plan.games) for name in rules}
        for name in rules:
            for number in range(runs):
                run = Run(make(name), plan, Progress.seeded(f"{seed}/{number}"))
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


def _mean_curve(runs: Sequence[Progress]) -> list[Measure]:
    return [
        Measure(at[0].games, fmean(p.win_chance for p in at), fmean(p.ceiling for p in at))
        for at in zip(*(each.curve for each in runs), strict=True)
    ]
