"""Why a deadline was refused."""

from bot.causes import DeadlineCause
from bot.i18n import Words, lazy
from bot.views.deadline_words import EXAMPLE
from engine.errors import Cause

SENTENCES: dict[Cause, Words] = {
    # Translators: Keep 15m and the date as they are: they are typed.
    DeadlineCause.UNREADABLE: lazy(
        "I can't read that. Try 15m, {example} or 2027-01-15.", example=EXAMPLE
    ),
    DeadlineCause.TIME_ALREADY_PASSED: lazy("That time has already passed."),
    DeadlineCause.TOO_FAR: lazy("That is more than a year away."),
    # Translators: {weekday} is a day's name from the calendar. A colon before it avoids gender.
    DeadlineCause.WRONG_WEEKDAY: lazy("That date is a {weekday}."),
    DeadlineCause.NAMES_NO_SUCH_DATE: lazy("There is no such date."),
    DeadlineCause.NAMES_NO_SUCH_TIME: lazy("There is no such time of day."),
    DeadlineCause.NAMES_A_ZONE: (
        lazy(
            "Leave out the time zone, and give the time on your class's clock. `/class zone` sets "
            "that."
        )
    ),
}
