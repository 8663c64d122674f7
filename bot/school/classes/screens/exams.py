"""Why a student can't see an answer yet."""

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, quoted
from bot.school.standings import Standing
from bot.views.classroom.actions import PlayChallenge


def finish_first(standing: Standing) -> Screen:
    round_ = standing.round
    text = fill(
        "{name} has a {challenge} open, and this could give its answers away. Finish that first, "
        "or wait until it closes, and then ask me again.",
        name=quoted(round_.school_class.name),
        challenge=round_.format.title.lower(),
    )
    go = Button(f"Go to {round_.format.title}", PlayChallenge(round_.challenge.id), Tone.PRIMARY)
    return Screen(text, [[go]] if standing.member.is_present else (), secret=True)
