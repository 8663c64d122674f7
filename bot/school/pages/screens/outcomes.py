"""What a page says once a form on Now has gone through, and what it asks first."""

from bot.chat.text import Text, join
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import medals, phrases
from storage.challenges import Challenge

WORDS = {
    "delete": "Delete",
    "cancel": "Cancel",
    "request": "A seat request",
    "asks_as": "They say that they are",
    "check_word": "First check that their screen shows this word:",
    "whose": "Whose seat is it?",
    "choose": "Choose a student",
    "give": "Give the seat back",
    "refuse": "Refuse",
}
REVOKED = "That link no longer works. Opening the projector makes a new one."
KEPT_APART = "They stay as two students."
DEALT = "The teams are dealt."
REQUEST_GONE = "That request has been answered, or is over a day old."
CHOOSE_A_SEAT = "Choose whose seat it is."


def started(round_: Round) -> str:
    return f"{phrases.heading(round_)} is set."


def extended(old: Challenge, round_: Round) -> Text:
    warnings = medals.after_more_games(old, round_.challenge), medals.caution(round_)
    return join(" ", [f"{phrases.heading(round_)} is extended.", *warnings])


def ended(round_: Round) -> str:
    return f"{phrases.heading(round_)} has ended. If that was too soon, you can reopen it."


def deleted(round_: Round) -> str:
    return f"{phrases.heading(round_)} is deleted."
