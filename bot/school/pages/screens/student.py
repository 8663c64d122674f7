"""What one student's pages say."""

from dataclasses import dataclass

from bot.chat.screen import Screen
from bot.chat.text import Text, fill, quoted
from bot.i18n import _, lazy
from bot.school.classes.rules.format import MOST_GAMES
from bot.school.classes.rules.names import NAME_LENGTH
from bot.school.classes.rules.standings import Progress, Round, Standing
from bot.school.classes.screens import phrases, units
from bot.school.classes.screens.gradebook import STATUSES, day
from bot.school.pages.screens import now
from bot.school.pages.screens.marks import Column, Mark, column, mark
from bot.views.voice import say
from storage.classes import Member

WORDS = {
    "removed": lazy("Removed", context="a student"),
    "work": lazy("Work"),
    "done": lazy("Done", context="column: how much work"),
    "score": lazy("Score"),
    "open": lazy("Open", context="work that has not closed"),
    "set_on": lazy("{title}, set {day}"),
    "so_far": lazy("so far"),
    "out_of": lazy("out of {most}"),
    "no_work": lazy("No work has been set yet."),
    "only_class_work": lazy("Tap a piece of work to see their games, cups or answers."),
    "nothing_yet": lazy("There is nothing to show yet."),
    # Translators: "Their" is one student's.
    "cups": lazy("Their machine"),
    "shared_cups": lazy("The machine that they share"),
    "name": lazy("Name"),
    "rename": lazy("Rename"),
    "team": lazy("Team"),
    "move": lazy("Move", context="put a student in another team"),
    "more_time": lazy("More time"),
    "more_games": lazy("More games"),
    "extend": lazy("Extend"),
    "lost_seat": lazy(
        "Wiped computer, or a different one? This shows a one-use code. The student types "
        "it under Sign in, and gets their name and work back."
    ),
    "give_seat": lazy("Give the seat back"),
    # Translators: A list of the other students follows.
    "same_as": lazy("Joined twice? The same student as"),
    "choose": lazy("Choose…"),
    "merge": lazy("Merge…"),
    "sure_merge": lazy("Yes, merge them"),
    "remove": lazy("Remove…"),
    "sure_remove": lazy("Yes, remove"),
    "readmit": lazy("Readmit"),
    "is_removed": lazy(
        "This student has been removed. Readmit brings back their seat and their marks."
    ),
    "cancel": lazy("Cancel"),
}
# By minutes.
MORE_TIME = {**now.MORE_TIME, 0: lazy("None", context="no more time")}
LIMITS = {"name": NAME_LENGTH, "games": MOST_GAMES}


@dataclass(frozen=True, slots=True)
class Piece:
    """A student's part in one challenge."""

    standing: Standing
    column: Column
    mark: Mark
    dates: str
    done: str
    # Empty for finished work.
    status: str
    # Set while they have longer than the class.
    extension: str


def piece(standing: Standing) -> Piece:
    round_, own = standing.round, standing.entry.deadline or 0
    done = units.done(round_.format.unit, standing.entry.finished, standing.budget)
    has_longer = own > max(round_.now, round_.challenge.deadline or 0)
    extension = (
        _("Extended until {when}", when=phrases.when(own, round_.zone)) if has_longer else ""
    )
    status = "" if standing.progress == Progress.FINISHED else str(STATUSES[standing.progress])
    return Piece(standing, column(round_), mark(standing), _dates(round_), done, status, extension)


def _dates(round_: Round) -> str:
    if round_.is_over or not (deadline := round_.challenge.deadline):
        # Translators: The work was given on that day, such as "5 Mar".
        return _("Set {day}", day=day(round_))
    return _("Set {day}, due {when}", day=day(round_), when=phrases.when(deadline, round_.zone))


def renamed(member: Member) -> Text:
    # Translators: "Their" is one student's.
    return fill("Their name is now {name}.", name=quoted(member.name, NAME_LENGTH))


def needs_a_name() -> Screen:
    return say(_("Type a name first."))


def nothing_more() -> Screen:
    return say(_("Choose more time or more games."))


def more_would_go() -> Screen:
    return say(
        _("Their work has changed, so nothing was merged. Check what would go, and try again.")
    )
