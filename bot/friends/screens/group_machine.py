"""A group's machine away from the board: who has taught it most, and starting it afresh."""

from collections.abc import Sequence

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, lines, nfill, paragraphs
from bot.friends.rules.together import leaders
from bot.friends.screens.together import named, play
from bot.i18n import _, ngettext
from bot.play.screens import hunt, meter
from bot.play.screens.groups import play_together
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
    return Showing(bold(_("This group's {game} machine", game=VIEWS[game].title)))


def leaderboard(scores: Sequence[Score], game: str, report: Report | None) -> Screen:
    """`report` is from the last game of the machine that the group is teaching."""
    if not (top := leaders(scores)):
        return nobody_yet()

    def row(score: Score) -> Text:
        return nfill(
            "{place}. {name}: {n} point",
            "{place}. {name}: {n} points",
            score.points,
            place=1 + sum(each.points > score.points for each in top),
            name=named(score.name),
        )

    total = sum(each.points for each in scores)
    progress = (hunt.count(report) or meter.show(report.meter)) if report else None
    text = paragraphs(
        lines(
            bold(_("Who has taught this group's machines most")),
            *map(row, top),
            ngettext("Everyone together: {n} point", "Everyone together: {n} points", total),
        ),
        _("You get a point for each move in a game that changes any of their beads."),
        progress and lines(_("Playing now: {game}", game=VIEWS[game].title), progress),
    )
    return Screen(
        text,
        [
            [play_together()],
            [Button(_("Start afresh", context="a machine forgets all"), Run("/together afresh"))],
        ],
    )


def nobody_yet() -> Screen:
    text = lines(_("Nobody has taught this group's machine yet. Beat it, and your name goes here."))
    return Screen(text, [[play_together()]])


def ask_afresh(game: str, stored: StoredLearner, changed: bool = False) -> Screen:
    text = paragraphs(
        _("It has played since I asked, so I left it alone.") if changed else None,
        _(
            "Start this group's {game} machine afresh? It will forget all it has "
            "learned, and its games and their points will go. That can't be undone.",
            game=VIEWS[game].title,
        ),
    )
    yes = Button(_("Yes, start afresh"), StartAfresh(stored.id, stored.version), Tone.DANGER)
    return Screen(text, [[yes], [Button(_("Cancel"), KeepMachine())]])


def started_afresh(game: str) -> Screen:
    text = fill("This group's {game} machine is as good as new.", game=VIEWS[game].title)
    return Screen(text, [[play(game)]])


def nothing_to_forget() -> Screen:
    return Screen(lines(_("That machine is as good as new already.")), [[play_together()]])


def admins_only() -> Screen:
    return say(_("Only an admin of this group can start its machine afresh."))
