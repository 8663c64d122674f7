"""`matchbox experiment`: a canned experiment, with its controls."""

import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import (
    AsJson,
    Seed,
    check_outputs,
    one_of,
    progress_bars,
    run_job,
    seed_or_any,
    write,
)
from bot.cli.words.experiments import conclusion
from bot.cli.words.help import HELP
from bot.experiments.screens import experiments as views
from bot.experiments.screens.stories import STORIES
from bot.workers.capacity import capacity
from engine.experiments import EXPERIMENTS
from engine.experiments.design import Results


def experiment(
    name: Annotated[str, typer.Argument(help=HELP["experiment name"])],
    seed: Seed = None,
    seeds: Annotated[int | None, typer.Option(min=1, help=HELP["experiment seeds"])] = None,
    plot: Annotated[Path | None, typer.Option(help=HELP["experiment plot"])] = None,
    as_json: AsJson = False,
) -> None:
    name, seed = one_of("experiment", name, EXPERIMENTS), seed_or_any(seed)
    check_outputs(plot)
    results, story = _run(name, seed, seeds), STORIES[name]
    found, figure = story.find(results), views.figure(name, results, seed)
    answer = str(found.answer)
    if as_json:
        figures = {measure: results.of(measure) for measure in results.measures}
        told = {"question": str(story.question), "answer": answer, "summary": found.summary}
        typer.echo(json.dumps({"experiment": name, "seed": seed, **told, "results": figures}))
    else:
        parts = story.question, story.method, *views.in_words(name, results)
        typer.echo("\n\n".join(map(str, (*parts, conclusion(answer, seed)))))
    if plot:
        write(plot, figure.draw())


def _run(name: str, seed: int, seeds: int | None) -> Results:
    """The results are the same however many cores share the seeds."""
    design, room = EXPERIMENTS[name], capacity()
    names = design.seed_names(seed, seeds)
    if (workers := min(int(room.cores), room.workers, len(names))) < 2:
        return run_job(name, design.run(seed, seeds))
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool, progress_bars() as bars:
        trials = list(bars.track(pool.map(design.whole_trial, names), len(names), description=name))
    by_seed = dict(zip(names, trials, strict=True))
    return Results(trials, design.close_up and design.close_up(by_seed))
