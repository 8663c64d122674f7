"""The challenge in which students test Nim programs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.recent import Recent
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import roster, student
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from bot.school.tester.format import FORMAT
from bot.school.tester.rules.dealing import deal
from bot.school.tester.rules.findings import Findings, findings
from bot.school.tester.rules.inputs import Area, Input, choices
from bot.school.tester.rules.programs import Program, dumps, loads, score
from bot.school.tester.screens import bench, results
from bot.school.tester.screens.actions import (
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
from bot.views import voice
from storage import cards, challenges, classes, tester
from storage.classes import Role
from storage.database import Transaction
from storage.errors import Conflict

router = Router()
# By the hash of a class's programs, since a live page asks for the same ones again and again.
_FOUND = Recent[int, Findings]()
MOST_KEPT = 50


@dataclass(frozen=True)
class Work:
    """A student's work, as it was read."""

    standing: Standing
    stored: Sequence[str]
    seed: int | None

    @cached_property
    def programs(self) -> list[Program]:
        return list(map(loads, self.stored))


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    work = await context.read(partial(_own_work, context, standing.round.challenge.id))
    standing = work.standing
    if standing.entry.playing:
        return bench.bench(standing, work.programs[-1])
    if standing.obstacle_to_playing:
        return student.progress(standing)
    seed = context.services.rng.getrandbits(63) if work.seed is None else work.seed
    # Someone who is back after /forget has started programs that are no longer stored.
    program = deal(seed, standing.budget)[standing.entry.started]
    content = dumps(program)

    def start(tx: Transaction) -> Screen:
        saved = _save(context, tx, work, program, content, started=program.number, playing=1)
        tester.keep_seed(tx, saved.entry.id, seed)
        cards.outdate(tx, saved.member.class_id)
        return bench.bench(saved, program)

    return await context.write(start, owes=lambda screen: [Reply(screen)])


async def reveal(services: Services, standings: Standings) -> Screen:
    found = await _findings(services, standings)
    figure = results.chart(standings, found)
    drawn = (figure, await services.workers.run(figure.draw)) if figure else None
    return results.reveal(standings, found, drawn)


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    return [results.programs_button(standing)]


def class_looks(round_: Round) -> list[Button]:
    return [results.findings_button(round_)]


async def breakdowns(services: Services, standings: Standings) -> Sequence[Breakdown]:
    return [results.breakdown(await _findings(services, standings))]


async def portfolio(services: Services, standing: Standing) -> Portfolio:
    work = await services.database.read(lambda tx: _work(tx, standing))
    return results.portfolio(work.programs)


async def press(context: Context, action: AtBench) -> Reply:
    """Handle a press. One that is stale, or was never offered, only shows where the student is."""
    work = await context.read(partial(_own_work, context, action.challenge_id))
    if not work.stored:
        raise Refusal(voice.lapsed())
    standing, program = work.standing, work.programs[-1]
    if program.is_judged or (action.number, action.runs) != (program.number, len(program.runs)):
        return Reply(bench.current(standing, program), in_place=True)
    if changed := _changed_by(action, program):
        return await _commit(context, work, changed)
    return Reply(_opened_by(action, standing, program, bool(context.request.visit)), in_place=True)


for kind in (ShowBench, PickArea, PickInput, Expect, AskVerdict, GiveVerdict):
    router.button(kind)(press)


@router.button(ShowPrograms)
async def show_programs(context: Context, action: ShowPrograms) -> Reply:
    def load(tx: Transaction) -> Work:
        round_ = _taught_round(context, tx, action.challenge_id)
        pupils = classes.members(tx, round_.school_class.id, Role.STUDENT, Role.REMOVED)
        if (member := next((each for each in pupils if each.id == action.member_id), None)) is None:
            raise Refusal(roster.student_gone())
        return _work(tx, queries.standing_in(tx, round_, member))

    work = await context.read(load)
    return Reply(results.work(work.standing, work.programs, action.number), in_place=True)


@router.button(ShowFindings)
async def show_findings(context: Context, action: ShowFindings) -> Reply:
    standings = await context.read_many(
        lambda tx: queries.standings(tx, _taught_round(context, tx, action.challenge_id)),
        lambda rows: rows,
    )
    found = await _findings(context.services, standings)
    return Reply(results.for_teacher(standings, found), in_place=True)


async def _findings(services: Services, standings: Standings) -> Findings:
    entry_ids = [each.entry.id for each in standings.ranked]
    stored = await services.database.read(lambda tx: tester.programs_of_all(tx, entry_ids))
    if (found := _FOUND.get(key := hash(tuple(stored)))) is None:
        _FOUND.note(key, found := await services.workers.run(findings, stored), MOST_KEPT)
    return found


def _changed_by(action: AtBench, program: Program) -> Program | None:
    if isinstance(action, Expect) and (given := _offered(action, program)):
        expected = {str(each): each for each in choices(given)}.get(action.expected)
        return None if expected is None else program.after(given, expected)
    if isinstance(action, GiveVerdict):
        verdicts = {"": None, **{str(each.fault): each.fault for each in program.suspects}}
        return program.judged(verdicts[action.fault]) if action.fault in verdicts else None
    return None


def _opened_by(action: AtBench, standing: Standing, program: Program, in_browser: bool) -> Screen:
    match action:
        case PickArea(area=area) if area in list(Area) and program.untried(Area(area)):
            return bench.which_input(standing, program, Area(area))
        case PickInput() if given := _offered(action, program):
            return bench.what_should_happen(standing, program, given, in_browser)
        case AskVerdict():
            return bench.which_verdict(standing, program)
    return bench.bench(standing, program)


def _offered(action: PickInput | Expect, program: Program) -> Input | None:
    untried = (each for area in Area for each in program.untried(area))
    meant = action.area, action.value
    return next((each for each in untried if (each.area, each.value) == meant), None)


async def _commit(context: Context, work: Work, program: Program) -> Reply:
    content, standing, progress = dumps(program), work.standing, dict[str, int]()
    if program.is_judged:
        marks = score([*work.programs[:-1], program], standing.budget)
        finished = standing.entry.finished + 1
        progress = {"finished": finished, "playing": 0, "score": marks, "shown_score": marks}

    def save(tx: Transaction) -> Screen:
        saved = _save(context, tx, work, program, content, **progress)
        if program.is_judged:
            cards.outdate(tx, saved.member.class_id)
        return bench.current(saved, program)

    return await context.tell(save, in_place=True)


def _save(
    context: Context,
    tx: Transaction,
    read: Work,
    program: Program,
    content: str,
    **progress: int,
) -> Standing:
    """Stores the program, and its entry's `progress`, if nothing has changed since the read."""
    fresh = _own_work(context, read.standing.round.challenge.id, tx)
    if (fresh.stored, fresh.standing.entry) != (read.stored, read.standing.entry):
        raise Conflict
    entry = replace(fresh.standing.entry, active_at=int(context.now), **progress)
    entry = challenges.save_entry(tx, entry)
    tester.save(tx, entry.id, program.number, content)
    return replace(fresh.standing, entry=entry)


def _own_work(context: Context, challenge_id: int, tx: Transaction) -> Work:
    """The sender's work, if they may go on with it now."""
    standing = lookup.own_standing(context, tx, challenge_id)
    if standing.obstacle_to_moving:
        raise Refusal(student.refused(standing))
    return _work(tx, standing)


def _work(tx: Transaction, standing: Standing) -> Work:
    entry_id = standing.entry.id
    return Work(standing, tester.programs(tx, entry_id), tester.seed_of(tx, entry_id))


def _taught_round(context: Context, tx: Transaction, challenge_id: int) -> Round:
    challenge = challenges.load(tx, challenge_id)
    if challenge is None or challenge.format != FORMAT.name:
        raise Refusal(voice.lapsed())
    return Round(lookup.require_teacher(context, tx, challenge.class_id), challenge, context.now)
