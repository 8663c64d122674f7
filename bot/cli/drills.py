"""`matchbox lab` for the learners that are measured by matches, and not exactly."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import typer

from bot.cli.common import fail, run_job, write
from bot.cli.words import drills as views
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
        fail(views.NO_BEADS_FOR_CSV)
    for rule, student in students.items():
        if (room := student.room) is not None and course.games > room:
            fail(views.no_room(rule, room))
    results = {
        rule: [
            run_job(rule, drill(student.blank(), course, f"{seed}/{number}"))
            for number in range(runs)
        ]
        for rule, student in students.items()
    }
    curves = {rule: _pooled(each) for rule, each in results.items()}
    if as_json:
        every = [_as_json(rule, run) for rule, each in results.items() for run in each]
        typer.echo(json.dumps({"ceiling": None, "seed": seed, "runs": every}))
    else:
        typer.echo(views.report(game.name, course, runs, seed, curves))
    if save:
        write(save, WRITERS["json"]([*results.values()][-1][-1].learner))
    if plot:
        write(plot, views.chart(game.name, course, runs, curves))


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
