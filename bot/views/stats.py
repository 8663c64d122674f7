"""A matchbox learner's record and its exact learning curve."""

from collections.abc import Sequence
from functools import partial

from bot.chat.actions import Run
from bot.chat.screen import Button, Picture, Screen, Tone, rows_of
from bot.chat.text import bold, fill, lines, paragraphs
from bot.views import words
from bot.views.games import VIEWS
from bot.views.machines.base import Games
from bot.views.owners import whose, with_rule
from bot.views.pictures.curves import Curve
from bot.views.pictures.plot import Plot
from bot.views.records import replay_button
from bot.views.training import setting, transcript, trend
from bot.views.words import percent
from engine.evidence import BeadLesson
from engine.game import Seat
from engine.jobs import Job, one_step
from engine.lab.history import measure
from engine.lab.run import Measure, Plan
from engine.learner import Learner, dump_learner

REPLAYS = 4
# As many as can be told apart on a chart.
CHARTED_GAMES = 150


def exactly(learner: Learner, games: Games, recent: Games, name: str | None) -> Job[Screen]:
    # Games from before it was last trained are off the curve, but can still be replayed.
    off_the_curve = max(len(recent) - len(games), 0) if learner.record.games > len(games) else 0
    plan = Plan(0, seat=Seat.SECOND if learner.usual_seat is None else learner.usual_seat)
    if games:
        last, seat = games[-1]
        plan = Plan(0, seat=seat, size=VIEWS[learner.game.name].size_of(last.match.start))
    reports = (game.seats[seat].report for game, seat in games)
    lessons = [each.lesson for each in reports if each and isinstance(each.lesson, BeadLesson)]
    curve = yield from one_step(partial(measure, dump_learner(learner), plan, lessons))
    png = yield from one_step(plot(learner, plan, curve, games).draw)
    return summary(learner, plan, curve, games, recent[:off_the_curve], png, name)


def plot(learner: Learner, plan: Plan, curve: Sequence[Measure], games: Games) -> Plot:
    title = f"{VIEWS[learner.game.name].title}: what your games have taught it"
    subtitle = f"How it would do {setting(learner.game, plan)}"
    results = [stored.match.result_for(seat) for stored, seat in games if stored.match.outcome]
    return Plot(title, subtitle, [Curve("learner", curve, results)])


def summary(
    learner: Learner,
    plan: Plan,
    curve: Sequence[Measure],
    games: Games,
    earlier: Games,
    png: bytes,
    name: str | None,
) -> Screen:
    first, last = curve[0], curve[-1]
    chance = (
        fill(
            "Its exact win chance: {trend} over its {games} with you.",
            trend=bold(f"{percent(first.win_chance)} → {percent(last.win_chance)}"),
            games=words.last(len(games), "game"),
        )
        if games
        else fill("Its exact win chance: {now}.", now=bold(percent(last.win_chance)))
    )
    text = paragraphs(
        lines(
            with_rule(whose(learner, name), learner),
            words.its_record(learner.record),
        ),
        lines(
            bold(trend(first.win_chance, last.win_chance)) if games else None,
            chance,
            f"Best possible: {percent(last.ceiling)}.",
            f"That is {setting(learner.game, plan)}.",
        ),
        "The curve starts from when it was last trained or imported."
        if first.games and len(games) < CHARTED_GAMES
        else None,
        "Tap a game to replay it."
        if games or earlier
        else "Play it, and its curve will grow here.",
    )
    numbered = list(zip(curve[1:], games, strict=True))[-REPLAYS:]
    replays = [replay_button(f"Game {point.games:,}", *game) for point, game in reversed(numbered)]
    replays += [
        replay_button(f"Earlier game {n}", *game) for n, game in enumerate(earlier[::-1], 1)
    ]
    play = Button("Play", Run(f"/play {learner.game.name}"), Tone.PRIMARY)
    picture = Picture(f"{learner.game.name}-stats.png", png, transcript(curve[-10:]))
    return Screen(text, [*rows_of(replays, 2), [play]], picture)
