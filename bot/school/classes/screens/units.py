"""What a challenge's budget is counted in. Each form is whole, since languages inflect them."""

from bot.i18n import _, ngettext
from bot.school.classes.rules.format import Unit


def counted(unit: Unit, n: int) -> str:
    """Alone, in a label or as a subject: "8 questions"."""
    match unit:
        case Unit.GAME:
            return ngettext("{n} game", "{n} games", n)
        case Unit.QUESTION:
            return ngettext("{n} question", "{n} questions", n)
        case Unit.STEP:
            return ngettext("{n} step", "{n} steps", n)
        case Unit.PROGRAM:
            return ngettext("{n} program", "{n} programs", n)


def given(unit: Unit, n: int) -> str:
    """As the object of "has", "gets" or "shares"."""
    match unit:
        case Unit.GAME:
            # Translators: These four are the direct object of a verb: "Ann gets 21 games."
            return ngettext("{n} game", "{n} games", n, context="what is given")
        case Unit.QUESTION:
            return ngettext("{n} question", "{n} questions", n, context="what is given")
        case Unit.STEP:
            return ngettext("{n} step", "{n} steps", n, context="what is given")
        case Unit.PROGRAM:
            return ngettext("{n} program", "{n} programs", n, context="what is given")


def done(unit: Unit, finished: int, budget: int) -> str:
    """Such as "3 of 8 questions"."""
    match unit:
        case Unit.GAME:
            return ngettext("{done} of {n} game", "{done} of {n} games", budget, done=finished)
        case Unit.QUESTION:
            return ngettext(
                "{done} of {n} question", "{done} of {n} questions", budget, done=finished
            )
        case Unit.STEP:
            return ngettext("{done} of {n} step", "{done} of {n} steps", budget, done=finished)
        case Unit.PROGRAM:
            return ngettext(
                "{done} of {n} program", "{done} of {n} programs", budget, done=finished
            )


def between(unit: Unit, least: int, n: int) -> str:
    """Such as "from 6 to 10 questions"."""
    match unit:
        case Unit.GAME:
            return ngettext("from {least} to {n} game", "from {least} to {n} games", n, least=least)
        case Unit.QUESTION:
            return ngettext(
                "from {least} to {n} question", "from {least} to {n} questions", n, least=least
            )
        case Unit.STEP:
            return ngettext("from {least} to {n} step", "from {least} to {n} steps", n, least=least)
        case Unit.PROGRAM:
            return ngettext(
                "from {least} to {n} program", "from {least} to {n} programs", n, least=least
            )


def excused_after(unit: Unit, n: int) -> str:
    match unit:
        case Unit.GAME:
            # Translators: A status in the mark book: the teacher let a student off the rest.
            return ngettext("excused after {n} game", "excused after {n} games", n)
        case Unit.QUESTION:
            return ngettext("excused after {n} question", "excused after {n} questions", n)
        case Unit.STEP:
            return ngettext("excused after {n} step", "excused after {n} steps", n)
        case Unit.PROGRAM:
            return ngettext("excused after {n} program", "excused after {n} programs", n)


def all_used(unit: Unit, n: int) -> str:
    match unit:
        case Unit.GAME:
            return ngettext("You have used all {n} game.", "You have used all {n} games.", n)
        case Unit.QUESTION:
            return ngettext(
                "You have used all {n} question.", "You have used all {n} questions.", n
            )
        case Unit.STEP:
            return ngettext("You have used all {n} step.", "You have used all {n} steps.", n)
        case Unit.PROGRAM:
            return ngettext("You have used all {n} program.", "You have used all {n} programs.", n)


def number_of(unit: Unit) -> str:
    return {
        Unit.GAME: _("Number of games"),
        Unit.QUESTION: _("Number of questions"),
        Unit.STEP: _("Number of steps"),
        Unit.PROGRAM: _("Number of programs"),
    }[unit]
