"""The challenge in which students test Nim programs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.chat.context import Context, Services
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.chat.table import Table
from bot.commands.classroom import lookup
from bot.school.formats.tester import FORMAT
from bot.school.standings import Round, Standing, Standings
from bot.school.tester.dealing import deal
from bot.school.tester.findings import findings
from bot.school.tester.inputs import Area, Input, choices
from bot.school.tester.programs import Program, dumps, loads, score
from bot.views import voice
from bot.views.classroom import roster, student
from bot.views.classroom.tester import bench, results
from bot.views.classroom.tester.actions import (
    AskVerdict,
    AtBench,
    Expect,
    GiveVerdict,
    PickArea,
    PickInput,
    ShowBench,
    ShowFindings,
    ShowPrograms,
)
from bot.views.summaries import SUMMARIES
from storage import cards, challenges, classes, tester
from storage.classes import Role
from storage.database import Transaction
from storage.errors import Conflict

table = Table(summaries=SUMMARIES)


@dataclass(frozen=True)
class Sitting:
    """A student's work, as it was read."""

    standing: Standing
    stored: Sequence[str]
    seed: int | None

    @cached_property
    def programs(self) -> list[Program]:
        return list(map(loads, self.stored))


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    sitting = await context.read(partial(_own_sitting, context, standing.round.challenge.id))
    standing = sitting.standing
    if standing.entry.playing:
        return bench.bench(standing, sitting.programs[-1])
    if standing.obstacle_to_playing:
        return student.progress(standing)
    seed = context.services.rng.getrandbits(63) if sitting.seed is None else sitting.seed
    # Someone who is back after /forget has started programs that are no longer stored.
    program = deal(seed, standing.budget)[standing.entry.started]
    content = dumps(program)

    def start(tx: Transaction) -> Screen:
        saved = _save(context, tx, sitting, program, content, started=program.number, playing=1)
        tester.keep_seed(tx, saved.entry.id, seed)
        cards.outdate(tx, saved.member.class_id)
        return bench.bench(saved, program)

    return await context.write(start, owes=lambda screen: [Reply(screen)])


async def reveal(services: Services, standings: Standings) -> Screen:
    entry_ids = [each.entry.id for each in standings.ranked]
    stored = await services.database.read(lambda tx: tester.programs_of_all(tx, entry_ids))
    found = await services.workers.run(findings, stored)
    figure = results.chart(standings, found)
    drawn = (figure, await services.workers.run(figure.draw)) if figure else None
    return results.reveal(standings, found, drawn)


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    return [results.programs_button(standing)]


def class_looks(round_: Round) -> list[Button]:
    return [results.findings_button(round_)]


async def press(context: Context, action: AtBench) -> Reply:
    """A press that is stale, or that no screen offered, only shows where the student is."""
    sitting = await context.read(partial(_own_sitting, context, action.challenge_id))
    if not sitting.stored:
        raise Refusal(voice.lapsed())
    standing, program = sitting.standing, sitting.programs[-1]
    if program.is_judged or (action.number, action.runs) != (program.number, len(program.runs)):
        return Reply(bench.current(standing, program), in_place=True)
    if changed := _changed_by(action, program):
        return await _commit(context, sitting, changed)
    return Reply(_opened_by(action, standing, program), in_place=True)


for kind in (ShowBench, PickArea, PickInput, Expect, AskVerdict, GiveVerdict):
    table.button(kind)(press)


@table.button(ShowPrograms)
async def show_programs(context: Context, action: ShowPrograms) -> Reply:
    def load(tx: Transaction) -> Sitting:
        round_ = _taught_round(context, tx, action.challenge_id)
        pupils = classes.members(tx, round_.school_class.id, Role.STUDENT, Role.REMOVED)
        if (member := next((each for each in pupils if each.id == action.member_id), None)) is None:
            raise Refusal(roster.student_gone())
        return _sitting(tx, lookup.standing_in(tx, round_, member))

    sitting = await context.read(load)
    return Reply(results.work(sitting.standing, sitting.programs, action.number), in_place=True)


@table.button(ShowFindings)
async def show_findings(context: Context, action: ShowFindings) -> Reply:
    standings = await context.read_many(
        lambda tx: lookup.standings(tx, _taught_round(context, tx, action.challenge_id)),
        lambda rows: rows,
    )
    entry_ids = [each.entry.id for each in standings.ranked]
    stored = await context.read(lambda tx: tester.programs_of_all(tx, entry_ids))
    found = await context.services.workers.run(findings, stored)
    return Reply(results.for_teacher(standings, found), in_place=True)


def _changed_by(action: AtBench, program: Program) -> Program | None:
    if isinstance(action, Expect) and (given := _offered(action, program)):
        expected = {str(each): each for each in choices(given)}.get(action.expected)
        return None if expected is None else program.after(given, expected)
    if isinstance(action, GiveVerdict):
        verdicts = {"": None, **{str(each.fault): each.fault for each in program.suspects}}
        return program.judged(verdicts[action.fault]) if action.fault in verdicts else None
    return None


def _opened_by(action: AtBench, standing: Standing, program: Program) -> Screen:
    match action:
        case PickArea(area=area) if area in list(Area) and program.untried(Area(area)):
            return bench.which_input(standing, program, Area(area))
        case PickInput() if given := _offered(action, program):
            return bench.what_should_happen(standing, program, given)
        case AskVerdict():
            return bench.which_verdict(standing, program)
    return bench.bench(standing, program)


def _offered(action: PickInput | Expect, program: Program) -> Input | None:
    untried = (each for area in Area for each in program.untried(area))
    meant = action.area, action.value
    return next((each for each in untried if (each.area, each.value) == meant), None)


async def _commit(context: Context, sitting: Sitting, program: Program) -> Reply:
    content, standing, progress = dumps(program), sitting.standing, dict[str, int]()
    if program.is_judged:
        marks = score([*sitting.programs[:-1], program], standing.budget)
        finished = standing.entry.finished + 1
        progress = {"finished": finished, "playing": 0, "score": marks, "shown_score": marks}

    def save(tx: Transaction) -> Screen:
        saved = _save(context, tx, sitting, program, content, **progress)
        if program.is_judged:
            cards.outdate(tx, saved.member.class_id)
        return bench.current(saved, program)

    return await context.tell(save, in_place=True)


def _save(
    context: Context,
    tx: Transaction,
    read: Sitting,
    program: Program,
    content: str,
    **progress: int,
) -> Standing:
    """Stores the program, and its entry's `progress`, if nothing has changed since the read."""
    fresh = _own_sitting(context, read.standing.round.challenge.id, tx)
    if (fresh.stored, fresh.standing.entry) != (read.stored, read.standing.entry):
        raise Conflict
    entry = replace(fresh.standing.entry, active_at=int(context.now), **progress)
    entry = challenges.save_entry(tx, entry)
    tester.save(tx, entry.id, program.number, content)
    return replace(fresh.standing, entry=entry)


def _own_sitting(context: Context, challenge_id: int, tx: Transaction) -> Sitting:
    """The sender's work, if they may go on with it now."""
    standing = lookup.own_standing(context, tx, challenge_id)
    if standing.obstacle_to_moving:
        raise Refusal(student.refused(standing))
    return _sitting(tx, standing)


def _sitting(tx: Transaction, standing: Standing) -> Sitting:
    entry_id = standing.entry.id
    return Sitting(standing, tester.programs(tx, entry_id), tester.seed_of(tx, entry_id))


def _taught_round(context: Context, tx: Transaction, challenge_id: int) -> Round:
    challenge = challenges.load(tx, challenge_id)
    if challenge is None or challenge.format != FORMAT.name:
        raise Refusal(voice.lapsed())
    return Round(lookup.require_teacher(context, tx, challenge.class_id), challenge, context.now)
