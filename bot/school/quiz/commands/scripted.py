"""How a demo's scripted student answers a question."""

from bot.chat.context import Context
from bot.school.classes.commands import lookup
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import Standing
from bot.school.quiz.commands import practice
from bot.school.quiz.screens.actions import Pick
from storage import quizzes


async def take_turn(context: Context, standing: Standing, habit: Habit) -> None:
    own = await context.read(
        lambda tx: quizzes.of_entry(tx, lookup.own_entry_id(context, tx, standing))
    )
    if own and (asked := own.waiting):
        offered = range(len(asked.question.choices))
        chosen = habit.choose(asked.question.right, offered, context.services.rng)
        await practice.pick(context, Pick(own.id, asked.number, chosen))
