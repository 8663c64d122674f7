"""How a demo's scripted student takes a step of the community."""

from bot.chat.context import Context
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import Standing
from bot.school.community.commands import challenge
from bot.school.community.format import Step
from bot.school.community.rules.bots import Course
from bot.school.community.screens.actions import Predict, Teach, TryRound
from engine.experiments.community import VOLUNTEER
from engine.social.census import Order

_COURSES = {
    Habit.COACHES: Course.TURNS,
    Habit.PLAYS_TO_WIN: Course.NOTHING,
    Habit.THROWS: Course.CASTE,
}


async def take_turn(context: Context, standing: Standing, habit: Habit) -> None:
    id_, rng = standing.round.challenge.id, context.services.rng
    match standing.entry.finished + 1:
        case Step.TRY:
            await challenge.try_round(context, TryRound(id_, rng.choice(VOLUNTEER.options)))
        case Step.TEACH:
            await challenge.teach(context, Teach(id_, _COURSES.get(habit) or rng.choice([*Course])))
        case _:
            await challenge.predict(context, Predict(id_, rng.choice([*Order])))
