"""Why a student can't see an answer yet."""

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, quoted
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.classes.screens.student import guarded


def finish_first(standing: Standing) -> Screen:
    round_ = standing.round
    text = fill(
        "{name} has a {challenge} open, and this could give its answers away. Finish that first, "
        "or wait until it closes, and then ask me again.",
        name=quoted(round_.school_class.name),
        challenge=round_.format.title.lower(),
    )
    go = Button(f"Go to {round_.format.title}", PlayChallenge(round_.challenge.id), Tone.PRIMARY)
    rows = guarded([[go]], standing) if standing.member.is_present else ()
    return Screen(text, rows, secret=True)
