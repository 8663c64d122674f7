"""A machine's strength and record, and for one with cups, its strength game by game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screen import Screen, rows_of
from bot.chat.text import details, lines, paragraphs
from bot.i18n import _, ngettext
from bot.views import strength, words
from bot.views.games import VIEWS
from bot.views.machines.base import Games
from bot.views.owners import owned, with_rule
from bot.views.records import replay_button
from bot.views.rules import next_steps, offer_to_friends
from engine.evidence import BeadLesson
from engine.jobs import Job, one_step
from engine.learner import Data, Learner, dump_learner
from engine.learners import load_matchbox
from engine.learners.matchbox import Matchbox
from engine.strength import Strength, strength_by_game
from storage.learners import StoredLearner

REPLAYS = 4
# As many as can be told apart on a chart.
CHARTED_GAMES = 150


def framed(screen: Screen, stored: StoredLearner, now: Strength, name: str | None) -> Screen:
    """What its own view has to say, with what /stats shows of every machine."""
    learner = stored.learner
    text = paragraphs(
        lines(
            with_rule(owned(stored, name), learner),
            strength.line(now),
            words.its_record(learner.record),
        ),
        strength.meaning(now),
        screen.text,
    )
    buttons = [*screen.buttons, next_steps(stored), *offer_to_friends(stored)]
    return replace(screen, text=text, buttons=buttons)


def exactly(learner: Learner, games: Games, recent: Games, name: str | None) -> Job[Screen]:
    assert isinstance(learner, Matchbox)
    reports = (game.seats[seat].report for game, seat in games)
    lessons = [each.lesson for each in reports if each and isinstance(each.lesson, BeadLesson)]
    curve = yield from one_step(partial(_curve, dump_learner(learner), lessons))
    first = learner.record.games - len(lessons)
    # Games from before it was last trained are off the curve, but can still be replayed.
    earlier = recent[: max(len(recent) - len(games), 0)] if first else ()
    numbered = list(enumerate(games, first + 1))[-REPLAYS:]
    replays = [replay_button(_("Game {n}", n=n), *game) for n, game in reversed(numbered)]
    replays += [
        replay_button(_("Earlier game {n}", n=n), *game) for n, game in enumerate(earlier[::-1], 1)
    ]
    text = lines(
        _trend(curve[0], curve[-1], len(lessons)) if lessons else None,
        _("Tap a game to replay it.") if replays else _("Play it, and its curve will grow here."),
        details(_("The curve starts from when it was last trained or imported."))
        if first and len(games) < CHARTED_GAMES
        else None,
    )
    title = _("{game}: what your games have taught it", game=VIEWS[learner.game.name].title)
    figure = strength.chart(title, "", dict(enumerate(curve, first)))
    return Screen(text, rows_of(replays, 2), sketch=figure.sketch(f"{learner.game.name}-stats"))


def _curve(data: Data, lessons: Sequence[BeadLesson]) -> list[Strength]:
    """Runs in a worker."""
    return strength_by_game(load_matchbox(data), lessons)


def _trend(then: Strength, now: Strength, games: int) -> str:
    if not (gain := now.gain_over(then)):
        return ngettext(
            "Its strength is the same as before its last game.",
            "Its strength is the same as before its last {n} games.",
            games,
        )
    if gain > 0:
        # Translators: {gain} is how far its strength has risen, on a scale of 100.
        return ngettext(
            "It is up {gain} over its last game.",
            "It is up {gain} over its last {n} games.",
            games,
            gain=gain,
        )
    # Translators: {loss} is how far its strength has fallen, on a scale of 100.
    return ngettext(
        "It is down {loss} over its last game.",
        "It is down {loss} over its last {n} games.",
        games,
        loss=-gain,
    )
