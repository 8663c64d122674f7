"""Training and statistics for a learner that is measured by matches, and not exactly."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.chat.screen import Screen, rows_of
from bot.chat.text import Part, Text, bold, details, inline, lines, paragraphs
from bot.views import exhibits, words
from bot.views.drafts import keep_or_discard, offer
from bot.views.games import VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.base import Draft, Games
from bot.views.owners import owned, with_rule
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from bot.views.records import replay_button
from bot.views.rules import next_steps
from bot.views.stats import REPLAYS
from bot.views.training import heading
from bot.views.voice import say
from engine.lab.drill import Sample
from engine.lab.methods import TestedRun
from engine.learner import Record
from storage.learners import StoredLearner

CHARTED_GAMES = 50
# The games that each point of its results stands for.
RECENT = 10
INEXACT = "These come from test games, so luck can move them. A draw is half a point."
# A change in its share of the points that test games can show by chance.
LUCK = 0.1


def before_and_after(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    def figures(name: str) -> Part:
        old, new = before[name], after[name]
        return inline(
            f"Against {words.opponent(name)}: ",
            bold(f"{old.score:.0%} → {new.score:.0%}"),
            f" of the points (now {words.record(new)})",
        )

    return lines(*map(figures, after))


def progress(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    """Whether it has improved, and then its score against each opponent."""
    gain = fmean(after[name].score - before[name].score for name in after)
    if abs(gain) < LUCK:
        headline = "It did about as well as before."
    else:
        headline = "It did better than before." if gain > 0 else "It did worse than before."
    scores = (
        f"Against {words.opponent(name)}: {before[name].score:.0%} → {new.score:.0%} of the points"
        for name, new in after.items()
    )
    return lines(bold(headline), *scores, details(before_and_after(before, after)))


def chart(title: str, subtitle: str, curves: Mapping[str, Sequence[Sample]]) -> Figure:
    """The chart of a training run. `curves` are by rule."""
    series = {
        f"{rule} v {name}" if len(curves) > 1 else f"v {name}": [
            (sample.games, sample.records[name].score) for sample in curve
        ]
        for rule, curve in curves.items()
        for name in curve[0].records
    }
    tests = max(r.games for curve in curves.values() for r in curve[0].records.values())
    panel = Lines("Its share of the points", "Training games", series)
    footer = f"Each point is {tests:,} test games, in both seats. A draw is half a point."
    return Figure(title, subtitle, [panel], footer)


def result(draft: Draft, run: TestedRun, portrait: object) -> list[Screen]:
    course, asked, drilled = run.course, run.asked, run.drilled
    learner, played = drilled.learner, drilled.record.games
    game, against = learner.game.name, words.opponent(course.against)
    title = f"{VIEWS[game].title}: {words.count(played, 'game')} of training"
    figure = chart(
        title,
        f"The {words.rule(learner.rule)} rule, against {against}",
        {learner.rule: drilled.curve},
    )
    short = (
        f"It stopped short of {asked:,}: two minutes are up."
        if played < course.games
        else f"It stopped short of {asked:,}: that fills its log."
    )
    text = paragraphs(
        heading(draft),
        lines(progress(drilled.curve[0].records, drilled.curve[-1].records), INEXACT),
        lines(
            f"It played {against}. {words.record(drilled.record)}.",
            short if played < asked else None,
        ),
        offer(draft.original.learner, draft.fresh),
    )
    inside = exhibits.pages(learner, portrait)[0]
    note = lines("After training.", inside.caption, BY_RULE[learner.rule].after_training(portrait))
    return [
        Screen(note, sketch=inside.figure.sketch(f"{game}-cups")),
        Screen(text, keep_or_discard(draft.id), sketch=figure.sketch(f"{game}-training")),
    ]


def full() -> Screen:
    return say("Its log of lessons is full. `/bot fork` makes a copy from an earlier point.")


def stats(own: StoredLearner, portrait: object, games: Games, name: str | None) -> Screen:
    learner = own.learner
    points = [(1 + stored.match.result_for(seat)) / 2 for stored, seat in games]
    recent = [(n, fmean(points[max(n - RECENT, 0) : n])) for n in range(1, len(points) + 1)]
    with_you = Lines(
        f"Its share of the points, {RECENT} games at a time",
        "Games with you",
        {"its share": recent},
    )
    curves = list(BY_RULE[learner.rule].curves(portrait))
    panels = [with_you, *curves] if games else curves
    title = f"{VIEWS[learner.game.name].title}: how it has done"
    figure = Figure(title, words.its_record(learner.record), panels)
    text = paragraphs(
        lines(
            with_rule(owned(own, name), learner),
            words.its_record(learner.record),
        ),
        "To find out how strong it is, tap Train: that tests it in a match.",
        "Tap a game to replay it."
        if games
        else "Play it, and its results with you will be charted here.",
    )
    replays = [
        replay_button(f"Game {number}", *game)
        for number, game in list(enumerate(games, start=1))[: -REPLAYS - 1 : -1]
    ]
    sketch = figure.sketch(f"{learner.game.name}-stats") if panels else None
    return Screen(text, [*rows_of(replays, 2), next_steps(own)], sketch=sketch)
