"""`matchbox lab` for the learners that are measured by matches, and not exactly."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import typer

from bot.cli.common import fail, run_job, write
from bot.views import drills, words
from bot.views.games import VIEWS
from engine.files import WRITERS
from engine.game import Game, Position
from engine.lab.drill import Course, Drilled, Sample, drill
from engine.learner import Record
from engine.learners.student import Student


def run_drills(
    game: Game[Position],
    students: Mapping[str, Student],
    course: Course,
    runs: int,
    seed: int,
    save: Path | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    if save and save.suffix.casefold() == ".csv":
        fail("A CSV holds beads, and this learner has none. Save it as .json.")
    for rule, student in students.items():
        if (room := student.room) is not None and course.games > room:
            fail(f"A {rule} learner has room for {room:,} games.")
    results = {
        rule: [
            run_job(rule, drill(student.blank(), course, f"{seed}/{number}"))
            for number in range(runs)
        ]
        for rule, student in students.items()
    }
    title, against = VIEWS[game.name].title, words.opponent(course.against)
    described = (
        f"{words.count(runs, 'run')} of {words.count(course.games, 'game')} against {against}"
    )
    curves = {rule: _pooled(each) for rule, each in results.items()}
    if as_json:
        every = [_as_json(rule, run) for rule, each in results.items() for run in each]
        typer.echo(json.dumps({"ceiling": None, "seed": seed, "runs": every}))
    else:
        typer.echo(f"{title}: {described} (seed {seed})")
        for rule, curve in curves.items():
            typer.echo(f"\n{rule}\n{drills.before_and_after(curve[0].records, curve[-1].records)}")
        typer.echo(f"\n{drills.INEXACT}")
    if save:
        write(save, WRITERS["json"]([*results.values()][-1][-1].learner))
    if plot:
        write(plot, drills.chart(f"{title}: how fast it learns", described, curves).draw())


def _as_json(rule: str, run: Drilled) -> Mapping[str, object]:
    matches = run.curve[-1].records
    first = next(iter(matches.values()))
    return {
        "rule": rule,
        **asdict(run.record),
        "win_chance": first.wins / first.games,
        "mastered_after": None,
        "matches": {name: asdict(each) | {"score": each.score} for name, each in matches.items()},
    }


def _pooled(runs: Sequence[Drilled]) -> list[Sample]:
    return [
        Sample(
            at[0].games,
            {name: sum((s.records[name] for s in at), Record()) for name in at[0].records},
        )
        for at in zip(*(run.curve for run in runs), strict=True)
    ]
