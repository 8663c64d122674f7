"""The Quiz challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Assignment, Unit


def score(right: int, length: int) -> int:
    """The percentage of all the questions, asked yet or not, with a half rounded up."""
    return (200 * right + length) // (2 * length)


# At any length, guessing among four reaches gold under 0.5% of the time, and silver under 4%.
FORMAT = Assignment(
    name="quiz",
    title=lazy("Quiz", context="challenge"),
    summary=lazy("Answer questions on how machines learn"),
    teaches=lazy("How machines learn, and what they can't do"),
    minutes=10,
    brief=lazy(
        "Each question has four choices. You get one try, and speed doesn't count. Everyone has "
        "questions of their own. You score the percentage that you get right."
    ),
    moral=lazy(
        "A wrong answer shows you what to learn next. Which idea would you explain differently "
        "now? Send [/quiz] for new questions to practise on."
    ),
    meaning=lazy(
        "The score is the percentage of questions on how machines learn that were answered "
        "correctly at the first try; guessing scores about 25."
    ),
    unit=Unit.QUESTION,
    budget_option="questions",
    games=8,
    budgets=range(6, 11),
    medals=(80, 60),
    asks_about=("nim", "lastwins"),
)
