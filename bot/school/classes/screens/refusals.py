"""What a chat says when an operation is refused."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from bot.chat.screen import Refusal, Screen
from bot.i18n import Lazy, lazy, ngettext
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.screens import challenges, lookup, roster, teams
from bot.views import voice
from engine.errors import Cause

# A sentence to fill with the error's facts, or a screen to call with them.
NOTICES: Mapping[Cause | None, Lazy | Callable[..., Screen]] = {
    ClassCause.NOT_A_TEACHER: lookup.teachers_only,
    ClassCause.SENIOR_TEACHER: lazy("You can only remove a teacher who joined after you."),
    ClassCause.NOT_FOUND: voice.lapsed,
    ClassCause.OUT_OF_RANGE: lazy("That number, time or zone can't be used. Nothing changed."),
    ClassCause.BAD_NAME: lambda most: voice.say(
        ngettext("A name takes 1 to {n} character.", "A name takes 1 to {n} characters.", most)
    ),
    ClassCause.NO_SUCH_LANGUAGE: lazy("I don't speak that language. Nothing changed."),
    ClassCause.STUDENT_GONE: roster.student_gone,
    ClassCause.REQUEST_GONE: lazy("That request has been answered, or is over a day old."),
    ClassCause.BAD_BUDGET: challenges.bad_budget,
    ClassCause.NOT_FOR_TEAMS: teams.not_for_teams,
    ClassCause.NO_TEAMS: teams.none_yet,
    ClassCause.NO_TEAM_CHALLENGE: teams.no_team_challenge,
    ClassCause.TOO_MANY_AT_ONCE: lambda most: voice.say(
        ngettext(
            "A class can have {n} challenge open or waiting. End or delete one first.",
            "A class can have {n} challenges open or waiting. End or delete one first.",
            most,
        )
    ),
    ClassCause.TOO_MANY_CHALLENGES: lambda most: voice.say(
        ngettext(
            "A class can have {n} challenge. `/class new` starts another class.",
            "A class can have {n} challenges. `/class new` starts another class.",
            most,
        )
    ),
    ClassCause.ALREADY_SET: challenges.already_open,
    ClassCause.HAS_CLOSED: challenges.has_closed,
    ClassCause.NOT_OVER: lazy("That challenge is still open, so its reveal must wait."),
    ClassCause.LAB_FULL: lambda most: voice.say(
        ngettext(
            "One set of cups plays at most {n} game. Tap New cups.",
            "One set of cups plays at most {n} games. Tap New cups.",
            most,
        )
    ),
    ClassCause.NO_MEDALS: lazy("This format has no gold or silver."),
    ClassCause.GOLD_BELOW_SILVER: lazy("Gold can't take less than silver."),
    ClassCause.FIXED_LENGTH: (
        lazy("{title} is the same length for everyone, so only its time can be extended.")
    ),
    ClassCause.NEEDS_A_DEADLINE: (lazy("The deadline has passed, so give more time first.")),
    ClassCause.GIVES_AWAY: (
        lazy(
            "“{title}” is open and marked, and this question could give away its answers. End it "
            "first."
        )
    ),
    ClassCause.NOTHING_TO_EXTEND: challenges.extend_how,
    ClassCause.NOT_AN_EXTENSION: (
        lazy("The whole class already has at least that long, so nothing changed.")
    ),
}


@contextmanager
def worded() -> Iterator[None]:
    """Turns an operation's error into the chat's refusal."""
    try:
        yield
    except NotAllowed as error:
        notice, facts = NOTICES[error.cause], error.facts
        screen = voice.say(notice.format(**facts)) if isinstance(notice, Lazy) else notice(**facts)
        raise Refusal(screen) from error
