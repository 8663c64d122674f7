"""How a demo's scripted student tests a program."""

from random import Random

from bot.chat.context import Context
from bot.school.classes.commands import lookup
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import Standing
from bot.school.tester.commands import challenge
from bot.school.tester.rules.inputs import Area, Input, choices, should
from bot.school.tester.rules.programs import Coverage, Program, loads
from bot.school.tester.screens.actions import Expect, GiveVerdict
from storage.tester import programs


async def take_turn(context: Context, standing: Standing, habit: Habit) -> None:
    stored = await context.read(lambda tx: programs(tx, lookup.own_entry_id(context, tx, standing)))
    program, rng = loads(stored[-1]), context.services.rng
    place = standing.round.challenge.id, program.number
    while given := _next_input(habit, program, rng):
        expected = habit.choose(should(given, program.pile), choices(given), rng)
        run = Expect(*place, len(program.runs), given.area, given.value, str(expected))
        await challenge.press(context, run)
        program = program.after(given, expected)
    verdicts = [None, *(each.fault for each in program.suspects)]
    verdict = habit.choose(program.fault, verdicts, rng)
    await challenge.press(context, GiveVerdict(*place, len(program.runs), verdict or ""))


def _next_input(habit: Habit, program: Program, rng: Random) -> Input | None:
    """The input to try next: any for a guesser, and each form of each suspect for the others."""
    untried = [each for area in Area for each in program.untried(area)]
    if habit.accuracy is None:
        return rng.choice(untried) if untried else None
    telling = (
        form[0]
        for suspect in program.suspects
        if program.coverage(suspect) != Coverage.FULL
        for form in suspect.shown_by
        if not any(run.given in form for run in program.runs)
    )
    return next((each for each in telling if each in untried), None)
