"""What a page says once a form on Now has gone through, and what it asks first."""

from bot.chat.text import Text, join
from bot.i18n import _, lazy
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import medals, phrases
from storage.challenges import Challenge

WORDS = {
    "delete": lazy("Delete"),
    "cancel": lazy("Cancel"),
    "request": lazy("A seat request"),
    # Translators: One student's name follows.
    "asks_as": lazy("They say that they are"),
    "check_word": lazy("First check that their screen shows this word:"),
    "whose": lazy("Whose seat is it?"),
    "choose": lazy("Choose a student"),
    "give": lazy("Give the seat back"),
    "refuse": lazy("Refuse"),
}
REVOKED = lazy("That link no longer works. Opening the projector makes a new one.")
KEPT_APART = lazy("They stay as two students.")
DEALT = lazy("The teams are dealt.")
REQUEST_GONE = lazy("That request has been answered, or is over a day old.")
CHOOSE_A_SEAT = lazy("Choose whose seat it is.")


def started(round_: Round) -> str:
    # Translators: {title} is a challenge's. You may add the noun.
    return _("{title} is set.", title=phrases.heading(round_))


def extended(old: Challenge, round_: Round) -> Text:
    warnings = medals.after_more_games(old, round_.challenge), medals.caution(round_)
    # Translators: {title} is a challenge's. You may add the noun.
    return join(" ", [_("{title} is extended.", title=phrases.heading(round_)), *warnings])


def ended(round_: Round) -> str:
    # Translators: {title} is a challenge's. You may add the noun.
    return _(
        "{title} has ended. If that was too soon, you can reopen it.", title=phrases.heading(round_)
    )


def deleted(round_: Round) -> str:
    # Translators: {title} is a challenge's. You may add the noun.
    return _("{title} is deleted.", title=phrases.heading(round_))
