"""A group's machine away from the board: who has taught it most, and starting it afresh."""

from collections.abc import Sequence

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, lines, paragraphs
from bot.friends.rules.together import leaders
from bot.friends.screens.together import named, play
from bot.play.screens import hunt, meter
from bot.play.screens.groups import PLAY_TOGETHER
from bot.views import words
from bot.views.games import VIEWS
from bot.views.owners import Showing
from bot.views.voice import say
from engine.assessment import Report
from storage.groups import Score
from storage.learners import StoredLearner


class StartAfresh(Action, code="afresh"):
    learner_id: int
    # As it was when the question was asked.
    version: int


class KeepMachine(Action, code="gkeep"):
    """The answer no to starting afresh."""


def showing(game: str) -> Showing:
    return Showing(bold(f"This group's {VIEWS[game].title} machine"))


def leaderboard(scores: Sequence[Score], game: str, report: Report | None) -> Screen:
    """`report` is from the last game of the machine that the group is teaching."""
    if not (top := leaders(scores)):
        return nobody_yet()

    def row(score: Score) -> Text:
        return fill(
            "{place}. {name}: {points}",
            place=1 + sum(each.points > score.points for each in top),
            name=named(score.name),
            points=words.count(score.points, "point"),
        )

    total = words.count(sum(each.points for each in scores), "point")
    progress = (hunt.count(report) or meter.show(report.meter)) if report else None
    text = paragraphs(
        lines(
            bold("Who has taught this group's machines most"),
            *map(row, top),
            f"Everyone together: {total}",
        ),
        "You get a point for each move in a game that changes any of their beads.",
        progress and lines(f"Playing now: {VIEWS[game].title}", progress),
    )
    return Screen(text, [[PLAY_TOGETHER], [Button("Start afresh", Run("/together afresh"))]])


def nobody_yet() -> Screen:
    text = lines("Nobody has taught this group's machine yet. Beat it, and your name goes here.")
    return Screen(text, [[PLAY_TOGETHER]])


def ask_afresh(game: str, stored: StoredLearner, changed: bool = False) -> Screen:
    text = paragraphs(
        "It has played since I asked, so I left it alone." if changed else None,
        f"Start this group's {VIEWS[game].title} machine afresh? It will forget all it has "
        "learned, and its games and their points will go. That can't be undone.",
    )
    yes = Button("Yes, start afresh", StartAfresh(stored.id, stored.version), Tone.DANGER)
    return Screen(text, [[yes], [Button("Cancel", KeepMachine())]])


def started_afresh(game: str) -> Screen:
    text = lines(f"This group's {VIEWS[game].title} machine is as good as new.")
    return Screen(text, [[play(game)]])


def nothing_to_forget() -> Screen:
    return Screen(lines("That machine is as good as new already."), [[PLAY_TOGETHER]])


def admins_only() -> Screen:
    return say("Only an admin of this group can start its machine afresh.")
