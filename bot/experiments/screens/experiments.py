"""Choosing an experiment, and its results in words and as a chart."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Part, bold, details, fill, inline, lines, paragraphs
from bot.experiments.screens.findings import Finding, Page
from bot.experiments.screens.stories import STORIES
from bot.i18n import _, lazy, ngettext
from bot.views.actions import RunExperiment
from bot.views.jobs import Progress, Unit
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars
from bot.views.voice import say
from engine.experiments.design import Place, Results

_CLOSE_RACE = lazy(
    "That kind of lesson did best overall. Where the dots overlap, the order may be luck."
)
# More characters than any chart's figures take.
_WHOLE = 10_000


def menu() -> Screen:
    questions = (inline(bold(f"{each.title}:"), " ", each.question) for each in STORIES.values())
    buttons = [
        Button(str(story.title), Run(f"/experiment {name}"), Tone.PRIMARY)
        for name, story in STORIES.items()
    ]
    return Screen(paragraphs(_("Pick an experiment."), *questions), rows_of(buttons, 2))


def question(name: str) -> Screen:
    story = STORIES[name]
    text = paragraphs(bold(story.question), story.method, _("Make your guess, and I'll run it."))
    guesses = [
        Button(str(guess), RunExperiment(name, n), Tone.PRIMARY)
        for n, guess in enumerate(story.guesses)
    ]
    return Screen(text, rows_of(guesses, 3))


def progress(name: str) -> Progress:
    heading = fill("{title} (up to two minutes)", title=bold(_title(name)))
    return Progress(heading, Unit.RUN, _under_way)


def _title(name: str) -> str:
    return _("Experiment: {title}", title=STORIES[name].title)


def _under_way(places: Sequence[Place]) -> str:
    """The run in progress. One can take half a minute, so this shows that it isn't stuck."""
    if not places:
        return _("Taking a closer look at one run…")
    # Translators: A run is one repeat of an experiment.
    return _("Working on run {run}, step {step}…", run=places[-1].run, step=places[-1].step)


def _to_repeat(name: str, results: Results, seed: int) -> str:
    # Not translated: a command line.
    command = f"matchbox experiment {name} --seed {seed} --seeds {len(results.trials)}"
    return _("To repeat it:\n{command}", command=command)


def _chart(name: str, results: Results, found: Finding) -> Figure:
    footer = ngettext("The average of {n} run.", "The average of {n} runs.", len(results.trials))
    if any(isinstance(panel, Bars) for panel in found.panels):
        footer += " " + _("Dots are single runs, as many as fit.")
    return Figure(_title(name), str(STORIES[name].question), found.panels, found.footer or footer)


def figure(name: str, results: Results, seed: int) -> Figure:
    """An experiment's charts in one figure, with the command that repeats it."""
    found = STORIES[name].find(results)
    chart = _chart(name, results, found)
    panels = [*chart.panels, *(panel for page in found.pages for panel in page.panels)]
    return replace(chart, panels=panels, footer=f"{chart.footer} {_to_repeat(name, results, seed)}")


def in_words(name: str, results: Results) -> list[Part]:
    """An experiment's findings, with each chart's figures beside the words about them."""
    found = STORIES[name].find(results)
    pages = (
        lines(page.title, page.text, _page_chart(name, page).in_words(_WHOLE))
        for page in found.pages
    )
    return [_chart(name, results, found).in_words(_WHOLE), found.summary, *pages]


def reports(name: str, results: Results, seed: int, guess: int) -> list[Screen]:
    """An experiment's answer, and then any further pages. The last has the buttons."""
    if not results.trials:
        return [say(_("Time ran out before one run had finished. Please try again later."))]
    story, found = STORIES[name], STORIES[name].find(results)
    guessed = story.guesses[guess % len(story.guesses)]
    morals = dict(zip(story.guesses, story.morals, strict=False))
    text = paragraphs(
        story.question,
        lines(
            fill("This time: {answer}.", answer=bold(found.answer)),
            morals.get(found.answer, _CLOSE_RACE),
        ),
        _("You guessed: {guess}. Spot on!", guess=guessed)
        if guessed == found.answer
        else _("You guessed: {guess}.", guess=guessed),
        found.controls,
        details(paragraphs(found.summary, _to_repeat(name, results, seed))),
    )
    first = Screen(text, sketch=_chart(name, results, found).sketch(f"experiment-{name}"))
    *earlier, last = first, *(_page(name, n, page) for n, page in enumerate(found.pages, 2))
    others = [[Button(_("More experiments"), Run("/experiment"), Tone.PRIMARY)]]
    return [*earlier, replace(last, buttons=others)]


def _page_chart(name: str, page: Page) -> Figure:
    return Figure(page.title, _title(name), page.panels)


def _page(name: str, number: int, page: Page) -> Screen:
    text, chart = lines(bold(page.title), page.text), _page_chart(name, page)
    return Screen(text, sketch=chart.sketch(f"experiment-{name}-{number}"))
