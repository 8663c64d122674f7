"""The options that a teacher's commands share, and the moments that they name."""

import re
from zoneinfo import ZoneInfo

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Option, Phrase
from bot.chat.screen import Refusal
from bot.school.classes.operations.opening import Times
from bot.school.classes.rules import deadlines
from bot.school.classes.rules.format import FORMATS, Assignment
from bot.school.classes.rules.vocabulary import any_of, vocabulary
from bot.school.classes.screens import challenges as views
from bot.views.summaries import OPTION_HELP
from storage.classes import Class

STUDENT = Option("student", OPTION_HELP["class student"], required=True)
WHICH = Choice("challenge", OPTION_HELP["challenge which"], FORMATS.keys())
DEADLINE = Phrase("deadline", OPTION_HELP["challenge deadline"], deadlines.pieces)


def opens_option(budget_option: str = Assignment.budget_option) -> Phrase:
    """The option `opens`, whose words end where another option's begin, such as `8 questions`."""

    def pattern() -> re.Pattern[str]:
        own = vocabulary()
        closing = rf"until|till|due|deadline|by|for|{any_of(own.closing if own else ())}"
        options = rf"(?:in )?teams?|\d+ (?:{budget_option}|teams)"
        return re.compile(
            rf"(?<!\S){_opening_word()}.+?(?:\sto\b|(?=\s(?:{closing}|{options})\b)|$)",
            re.IGNORECASE,
        )

    return Phrase("opens", OPTION_HELP["challenge opens"], pattern)


def _opening_word() -> str:
    own = vocabulary()
    return rf"(?:from|opens?|opening|starts?|starting|{any_of(own.opening if own else ())})\b:?"


OPENS = opens_option()


def times(context: Context, arguments: Arguments, school_class: Class) -> Times:
    opens = _opening(context, arguments, school_class)
    return Times(opens, deadline(context, arguments, school_class, opens=opens))


def _opening(context: Context, arguments: Arguments, school_class: Class) -> int:
    """When a new challenge opens. It asks if that could mean several moments."""
    typed = re.sub(rf"^{_opening_word()}|\sto$", "", arguments.get(OPENS) or "", flags=re.I).strip()
    own = vocabulary()
    if re.fullmatch(rf"|now|{any_of(own.now if own else ())}", typed, re.IGNORECASE):
        return int(context.now)
    if answer := context.answers.get(views.OPENS):
        return max(int(answer), int(context.now))
    zone = ZoneInfo(school_class.time_zone)
    try:
        moments = deadlines.read_deadline(typed, context.now, zone, day_at=deadlines.MORNING)
    except deadlines.BadDeadline as error:
        raise Refusal(views.bad_opening(typed, error)) from error
    if len(moments) > 1:
        raise views.which_opening(typed, moments, school_class)
    return moments[0]


def deadline(
    context: Context,
    arguments: Arguments,
    school_class: Class,
    extending: int | None = None,
    opens: float = 0,
) -> int | None:
    """A day or a length of time counts from `opens`, if that is still to come."""
    if (typed := arguments.get(DEADLINE)) is None or deadlines.is_filler(typed):
        return None
    zone, start = ZoneInfo(school_class.time_zone), max(context.now, opens)
    if (answer := context.answers.get(views.DEADLINE)) and int(answer) > start:
        return int(answer)
    try:
        moments = deadlines.read_deadline(typed, start, zone, extending)
    except deadlines.BadDeadline as error:
        raise Refusal(views.bad_deadline(typed, error, start > context.now)) from error
    earlier = moments[0] < (extending or 0)
    if len(moments) > 1 or answer or earlier:
        raise views.which_deadline(typed, moments, school_class, earlier)
    return moments[0]
