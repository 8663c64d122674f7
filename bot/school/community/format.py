"""The Community challenge: its terms, and what people are told of it."""

from enum import IntEnum

from bot.i18n import lazy
from bot.school.classes.rules.format import Assignment, Unit
from bot.school.community.rules.timetable import TIMETABLE


class Step(IntEnum):
    TRY = 1
    TEACH = 2
    PREDICT = 3


def score(steps: int) -> int:
    return round(100 * steps / len(Step))


FORMAT = Assignment(
    name="community",
    title=lazy("Community", context="challenge"),
    summary=lazy("Teach bots, and see who does the chores"),
    teaches=lazy("Bots can learn to be fair, or unfair"),
    minutes=10,
    brief=lazy(
        "A job needs doing, and whoever does it can't win. Try the game, teach a bot how to play "
        "it, and predict what will happen when all the class's bots live together."
    ),
    moral=lazy(
        "These bots were all built alike, so none was better than another. Who did the work came "
        "from what they studied, from luck, and from what the others did. It is a model: it says "
        "nothing about anyone in this class."
    ),
    meaning=lazy(
        "The score is for taking part: a third each for trying the game, teaching a bot and "
        "making a prediction, whatever became of the bot or the prediction."
    ),
    unit=Unit.STEP,
    budget_option="steps",
    games=len(Step),
    budgets=range(len(Step), len(Step) + 1),
    # Neither a bot's luck nor a right guess is anything to rank pupils by.
    medals=None,
    live_beats=len(TIMETABLE),
    allows_teams=True,
    pools_games=False,
    is_revisable=True,
)
