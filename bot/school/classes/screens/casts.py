"""What a demo class's scripted students are called, for each kind of challenge."""

from bot.school.classes.rules.habits import Cast, Habit

GUESSERS = {
    "Random Tapper 1": Habit.TAPS,
    "Random Tapper 2": Habit.TAPS,
    "Stops Early": Habit.STOPS_EARLY,
}
PLAYERS: Cast = (
    {"Good Coach 1": Habit.COACHES, "Good Coach 2": Habit.COACHES, "Absent": Habit.ABSENT},
    GUESSERS,
    {"Plays to Win": Habit.PLAYS_TO_WIN, "Throws Games": Habit.THROWS},
)
ANSWERERS: Cast = (
    {"Always Right 1": Habit.COACHES, "Always Right 2": Habit.COACHES, "Absent": Habit.ABSENT},
    GUESSERS,
    {"Mostly Right": Habit.PLAYS_TO_WIN, "Always Wrong": Habit.THROWS},
)
BOT_TEACHERS: Cast = (
    {"Teaches Turns 1": Habit.COACHES, "Teaches Turns 2": Habit.COACHES, "Absent": Habit.ABSENT},
    GUESSERS,
    {"Teaches Nothing": Habit.PLAYS_TO_WIN, "Teaches Caste": Habit.THROWS},
)
