"""What one student's pages say."""

from dataclasses import dataclass

from bot.chat.screen import Screen
from bot.chat.text import Text, fill, quoted
from bot.school.classes.rules.format import MOST_GAMES
from bot.school.classes.rules.names import NAME_LENGTH
from bot.school.classes.rules.standings import Progress, Round, Standing
from bot.school.classes.screens import phrases
from bot.school.classes.screens.gradebook import STATUSES, day
from bot.school.pages.screens import now
from bot.school.pages.screens.marks import Column, Mark, column, mark
from bot.views import words
from bot.views.voice import say
from storage.classes import Member

WORDS = {
    "removed": "Removed",
    "work": "Work",
    "done": "Done",
    "score": "Score",
    "open": "Open",
    "set_on": "{title}, set {day}",
    "so_far": "so far",
    "out_of": "out of {most}",
    "no_work": "No work has been set yet.",
    "only_class_work": "Tap a piece of work to see their games, cups or answers.",
    "nothing_yet": "There is nothing to show yet.",
    "cups": "Their machine",
    "shared_cups": "The machine that they share",
    "name": "Name",
    "rename": "Rename",
    "team": "Team",
    "move": "Move",
    "more_time": "More time",
    "more_games": "More games",
    "extend": "Extend",
    "lost_seat": "Wiped computer, or a different one? This shows a one-use code. The student types "
    "it under Sign in, and gets their name and work back.",
    "give_seat": "Give the seat back",
    "same_as": "Joined twice? The same student as",
    "choose": "Choose…",
    "merge": "Merge…",
    "sure_merge": "Yes, merge them",
    "remove": "Remove…",
    "sure_remove": "Yes, remove",
    "readmit": "Readmit",
    "is_removed": "This student has been removed. Readmit brings back their seat and their marks.",
    "cancel": "Cancel",
}
# By minutes.
MORE_TIME = {**now.MORE_TIME, 0: "None"}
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
    done = f"{standing.entry.finished} of {words.count(standing.budget, round_.format.unit)}"
    has_longer = own > max(round_.now, round_.challenge.deadline or 0)
    extension = f"Extended until {phrases.when(own, round_.zone)}" if has_longer else ""
    status = "" if standing.progress == Progress.FINISHED else STATUSES[standing.progress]
    return Piece(standing, column(round_), mark(standing), _dates(round_), done, status, extension)


def _dates(round_: Round) -> str:
    if round_.is_over or not (deadline := round_.challenge.deadline):
        return f"Set {day(round_)}"
    return f"Set {day(round_)}, due {phrases.when(deadline, round_.zone)}"


def renamed(member: Member) -> Text:
    return fill("Their name is now {name}.", name=quoted(member.name, NAME_LENGTH))


def needs_a_name() -> Screen:
    return say("Type a name first.")


def nothing_more() -> Screen:
    return say("Choose more time or more games.")


def more_would_go() -> Screen:
    return say("Their work has changed, so nothing was merged. Check what would go, and try again.")
