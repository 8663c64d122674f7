"""Why a student can't see an answer yet."""

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, quoted
from bot.i18n import _
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.classes.screens.student import guarded


def finish_first(standing: Standing) -> Screen:
    round_ = standing.round
    # Translators: {name} is a class, and {challenge} a challenge's title, such as Quiz.
    text = fill(
        "{name} has {challenge} open, and this could give its answers away. Finish that first, or "
        "wait until it closes, and then ask me again.",
        name=quoted(round_.school_class.name),
        challenge=round_.format.title,
    )
    go = Button(
        _("Go to {title}", title=round_.format.title),
        PlayChallenge(round_.challenge.id),
        Tone.PRIMARY,
    )
    rows = guarded([[go]], standing) if standing.member.is_present else ()
    return Screen(text, rows, secret=True)
