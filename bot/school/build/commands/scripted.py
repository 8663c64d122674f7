"""How a demo's scripted student does one step. Its page has one of the tester's faults, or none."""

from dataclasses import replace
from random import Random

from bot.chat.context import Context
from bot.school.build.commands import work
from bot.school.build.rules.cases import PILE, should
from bot.school.build.rules.log import Detail, Log
from bot.school.build.screens import testing
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import Standing
from bot.school.tester.rules.faults import Fault, variants
from bot.school.tester.rules.inputs import choices
from bot.school.tester.rules.programs import Program

# What their pages are dealt from. A short list, so that a demo's chart has bars of several sizes.
_FAULTS = (Fault.OTHER_VERSION, Fault.OTHER_VERSION, Fault.ALLOWS_BLANK, Fault.ONE_PILE, None)


async def take_turn(context: Context, standing: Standing, habit: Habit) -> None:
    read = await context.read(lambda tx: work.load(context, tx, standing.round.challenge.id))
    fault = _FAULTS[standing.member.id % len(_FAULTS)]
    page = Program(1, PILE, 0, (), fault, variants(fault, PILE)[0] if fault else ())
    log = _after_a_step(read.desk.log, page, habit, context.services.rng)
    await work.save(context, read, log, testing.current)


def _after_a_step(log: Log, page: Program, habit: Habit, rng: Random) -> Log:
    if not log.has_page:
        return replace(log, details=tuple(Detail), has_page=True)
    if (first := log.case) is None:
        return log.logged()
    while (given := log.case) and given.area == first.area:
        expected = habit.choose(should(given), choices(given), rng)
        log = replace(log, expecting=expected).after(given, page.run(given, expected).actual)
    return log
