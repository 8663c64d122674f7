"""Training and statistics for a learner that is measured by matches, and not exactly."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.chat.screen import Screen, rows_of
from bot.chat.text import Part, Text, bold, details, fill, lines
from bot.i18n import _, lazy, ngettext, number
from bot.views import exhibits, players, words
from bot.views.games import VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.base import Draft, Games
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Lines
from bot.views.records import replay_button
from bot.views.stats import REPLAYS
from bot.views.training import chart_title
from bot.views.voice import say
from engine.lab.drill import Sample
from engine.lab.methods import TestedRun
from engine.learner import Record
from engine.strength import share_of_points
from storage.learners import StoredLearner

CHARTED_GAMES = 50
# The games that each point of its results stands for.
RECENT = 10
INEXACT = lazy("These come from test games, so luck can move them. A draw is half a point.")
_OPPONENTS = {
    # Translators: The random player, in a chart's key, after "v" for versus.
    "random": lazy("random", context="after v"),
    "perfect": lazy("perfect", context="after v"),
    "teacher": lazy("teacher", context="after v"),
    "blocker": lazy("blocker", context="after v"),
    "material": lazy("material", context="after v"),
}


def before_and_after(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    def figures(name: str) -> Part:
        old, new = before[name], after[name]
        # Translators: {against} is such as "Against the teacher", and {change} "40% → 55%".
        return fill(
            "{against}: {change} of the points (now {record})",
            against=players.against(name),
            change=bold(_change(old, new)),
            record=words.record(new),
        )

    return lines(*map(figures, after))


def progress(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    """Whether it has improved, and then its score against each opponent."""
    then, now = (share_of_points(sum(each.values(), Record())) for each in (before, after))
    if gain := now.gain_over(then):
        headline = _("It did better than before.") if gain > 0 else _("It did worse than before.")
    else:
        headline = _("It did about as well as before, allowing for luck.")
    return lines(bold(headline), _scores(before, after), details(before_and_after(before, after)))


def _scores(before: Mapping[str, Record], after: Mapping[str, Record]) -> Text:
    def figures(name: str) -> str:
        change = _change(before[name], after[name])
        # Translators: {against} is such as "Against the teacher", and {change} "40% → 55%".
        return _("{against}: {change} of the points", against=players.against(name), change=change)

    return lines(*map(figures, after))


def _change(old: Record, new: Record) -> str:
    return f"{number(old.score, '.0%')} → {number(new.score, '.0%')}"


def chart(title: str, subtitle: str, curves: Mapping[str, Sequence[Sample]]) -> Figure:
    """The chart of a training run. `curves` are by rule."""

    def label(rule: str, name: str) -> str:
        # Translators: A line on a chart. "v" is versus, and {player} is such as "random".
        versus = _("v {player}", player=_OPPONENTS.get(name, name))
        return f"{rule} {versus}" if len(curves) > 1 else versus

    series = {
        label(rule, name): [(sample.games, sample.records[name].score) for sample in curve]
        for rule, curve in curves.items()
        for name in curve[0].records
    }
    tests = max(r.games for curve in curves.values() for r in curve[0].records.values())
    panel = Lines(_("Its share of the points"), _("Training games"), series)
    # Translators: The first "point" is a dot on the chart, and the second is a score.
    footer = ngettext(
        "Each point is {n} test game, in both seats. A draw is half a point.",
        "Each point is {n} test games, in both seats. A draw is half a point.",
        tests,
    )
    return Figure(title, subtitle, [panel], footer)


def result(draft: Draft, run: TestedRun, portrait: object) -> list[Screen]:
    course, asked, drilled = run.course, run.asked, run.drilled
    learner, played = drilled.learner, drilled.record.games
    game, against = learner.game.name, players.against(course.against)
    title = chart_title(game, played)
    figure = chart(
        title,
        # Translators: {against} is such as "against the random player".
        _("The {rule} rule, {against}", rule=words.rule(learner.rule), against=against),
        {learner.rule: drilled.curve},
    )
    short = (
        _("It stopped short of {asked:,}: two minutes are up.", asked=asked)
        if played < course.games
        else _("It stopped short of {asked:,}: that fills its log.", asked=asked)
    )
    first, last = drilled.curve[0].records, drilled.curve[-1].records
    text = lines(
        # Translators: {against} is such as "against the random player".
        ngettext(
            "It played {n} game {against}.",
            "It played {n} games {against}.",
            played,
            against=against,
        ),
        short if played < asked else None,
        details(f"{words.record(drilled.record)}.", before_and_after(first, last), INEXACT),
    )
    inside = exhibits.pages(learner, portrait)[0]
    note = lines(
        _("After training."), inside.caption, BY_RULE[learner.rule].after_training(portrait)
    )
    return [
        Screen(note, sketch=inside.figure.sketch(f"{game}-cups")),
        Screen(text, sketch=figure.sketch(f"{game}-training")),
    ]


def full() -> Screen:
    return say(_("Its log of lessons is full. `/bot fork` makes a copy from an earlier point."))


def stats(own: StoredLearner, portrait: object, games: Games, name: str | None) -> Screen:
    learner = own.learner
    points = [(1 + stored.match.result_for(seat)) / 2 for stored, seat in games]
    recent = [(n, fmean(points[max(n - RECENT, 0) : n])) for n in range(1, len(points) + 1)]
    with_you = Lines(
        ngettext(
            "Its share of the points, {n} game at a time",
            "Its share of the points, {n} games at a time",
            RECENT,
        ),
        _("Games with you"),
        {_("its share"): recent},
    )
    curves = list(BY_RULE[learner.rule].curves(portrait))
    panels = [with_you, *curves] if games else curves
    title = _("{game}: how it has done", game=VIEWS[learner.game.name].title)
    figure = Figure(title, words.its_record(learner.record), panels)
    text = lines(
        _("Tap a game to replay it.")
        if games
        else _("Play it, and its results with you will be charted here."),
        details(_("It rehearses after each game, so it can have changed since its last result."))
        if games and learner.rehearses
        else None,
    )
    replays = [
        replay_button(_("Game {n}", n=n), *game)
        for n, game in list(enumerate(games, start=1))[: -REPLAYS - 1 : -1]
    ]
    sketch = figure.sketch(f"{learner.game.name}-stats") if panels else None
    return Screen(text, rows_of(replays, 2), sketch=sketch)
