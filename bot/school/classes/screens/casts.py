"""What a demo class's scripted students are called, for each kind of challenge."""

from bot.i18n import lazy
from bot.school.classes.rules.habits import Cast, Habit

# Translators: The scripted students of a demo are named for how they play. No two may be alike.
ABSENT = lazy("Absent", context="scripted student")
GUESSERS = {
    lazy("Random Tapper {number}", context="scripted student", number=1): Habit.TAPS,
    lazy("Random Tapper {number}", context="scripted student", number=2): Habit.TAPS,
    lazy("Stops Early", context="scripted student"): Habit.STOPS_EARLY,
}
PLAYERS: Cast = (
    {
        lazy("Good Coach {number}", context="scripted student", number=1): Habit.COACHES,
        lazy("Good Coach {number}", context="scripted student", number=2): Habit.COACHES,
        ABSENT: Habit.ABSENT,
    },
    GUESSERS,
    {
        lazy("Plays to Win", context="scripted student"): Habit.PLAYS_TO_WIN,
        # Translators: This one loses on purpose.
        lazy("Throws Games", context="scripted student"): Habit.THROWS,
    },
)
ANSWERERS: Cast = (
    {
        lazy("Always Right {number}", context="scripted student", number=1): Habit.COACHES,
        lazy("Always Right {number}", context="scripted student", number=2): Habit.COACHES,
        ABSENT: Habit.ABSENT,
    },
    GUESSERS,
    {
        lazy("Mostly Right", context="scripted student"): Habit.PLAYS_TO_WIN,
        lazy("Always Wrong", context="scripted student"): Habit.THROWS,
    },
)
BOT_TEACHERS: Cast = (
    {
        lazy("Teaches Turns {number}", context="scripted student", number=1): Habit.COACHES,
        lazy("Teaches Turns {number}", context="scripted student", number=2): Habit.COACHES,
        ABSENT: Habit.ABSENT,
    },
    GUESSERS,
    {
        lazy("Teaches Nothing", context="scripted student"): Habit.PLAYS_TO_WIN,
        # Translators: This one teaches its bot that the same bots always do the chores.
        lazy("Teaches Caste", context="scripted student"): Habit.THROWS,
    },
)
