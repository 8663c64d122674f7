"""Why a deadline was refused."""

from bot.causes import DeadlineCause
from engine.errors import Cause

SENTENCES: dict[Cause, str] = {
    DeadlineCause.UNREADABLE: "I can't read that. Try 15m, friday 17:00 or 2027-01-15.",
    DeadlineCause.TIME_ALREADY_PASSED: "That time has already passed.",
    DeadlineCause.TOO_FAR: "That is more than a year away.",
    DeadlineCause.WRONG_WEEKDAY: "That date is a {weekday}.",
    DeadlineCause.NAMES_NO_SUCH_DATE: "There is no such date.",
    DeadlineCause.NAMES_NO_SUCH_TIME: "There is no such time of day.",
    DeadlineCause.NAMES_A_ZONE: (
        "Leave out the time zone, and give the time on your class's clock. `/class zone` sets that."
    ),
}
