"""Training and statistics for a learner that is measured by matches, and not exactly."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.chat.screen import Screen, rows_of
from bot.chat.text import Part, Text, bold, details, fill, inline, lines
from bot.views import exhibits, words
from bot.views.games import VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.base import Draft, Games
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from bot.views.records import replay_button
from bot.views.stats import REPLAYS
from bot.views.voice import say
from engine.lab.drill import Sample
from engine.lab.methods import TestedRun
from engine.learner import Record
from engine.strength import share_of_points
from storage.learners import StoredLearner

CHARTED_GAMES = 50
# The games that each point of its results stands for.
RECENT = 10
INEXACT = "These come from test games, so luck can move them. A draw is half a point."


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
    then, now = (share_of_points(sum(each.values(), Record())) for each in (before, after))
    if gain := now.gain_over(then):
        headline = "It did better than before." if gain > 0 else "It did worse than before."
    else:
        headline = "It did about as well as before, allowing for luck."
    return lines(bold(headline), _scores(before, after), details(before_and_after(before, after)))


def _scores(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    template = "Against {opponent}: {old:.0%} → {new:.0%} of the points"
    return lines(
        *(
            fill(template, opponent=words.opponent(name), old=before[name].score, new=new.score)
            for name, new in after.items()
        )
    )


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
    first, last = drilled.curve[0].records, drilled.curve[-1].records
    text = lines(
        f"It played {words.count(played, 'game')} against {against}.",
        short if played < asked else None,
        details(f"{words.record(drilled.record)}.", before_and_after(first, last), INEXACT),
    )
    inside = exhibits.pages(learner, portrait)[0]
    note = lines("After training.", inside.caption, BY_RULE[learner.rule].after_training(portrait))
    return [
        Screen(note, sketch=inside.figure.sketch(f"{game}-cups")),
        Screen(text, sketch=figure.sketch(f"{game}-training")),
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
    text = lines(
        "Tap a game to replay it."
        if games
        else "Play it, and its results with you will be charted here.",
        details("It rehearses after each game, so it can have changed since its last result.")
        if games and learner.rehearses
        else None,
    )
    replays = [
        replay_button(f"Game {number}", *game)
        for number, game in list(enumerate(games, start=1))[: -REPLAYS - 1 : -1]
    ]
    sketch = figure.sketch(f"{learner.game.name}-stats") if panels else None
    return Screen(text, rows_of(replays, 2), sketch=sketch)
