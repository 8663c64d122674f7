"""/build as a challenge: the way in, the reveal, and what a teacher can open."""

from collections.abc import Sequence

from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.recent import Recent
from bot.school.build.commands import steps, work
from bot.school.build.format import FORMAT
from bot.school.build.rules.findings import Findings, findings
from bot.school.build.rules.log import loads
from bot.school.build.screens import results
from bot.school.build.screens.actions import ShowFindings, ShowStudentLog
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import roster
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from bot.views import voice
from storage import builds, challenges, classes
from storage.classes import Role
from storage.database import Transaction

router = Router()
# By the hash of a class's logs, since a live page asks for the same ones again and again.
_FOUND = Recent[int, Findings]()
MOST_KEPT = 50


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    read = await context.read(lambda tx: work.load(context, tx, standing.round.challenge.id))
    screen = (await steps.resume(context, read)).screen
    assert screen
    return screen


async def reveal(services: Services, standings: Standings) -> Screen:
    found = await _findings(services, standings)
    figure = results.chart(found)
    drawn = (figure, await services.workers.run(figure.draw)) if figure else None
    return results.reveal(standings, found, drawn)


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    return [results.log_button(standing)]


def class_looks(round_: Round) -> list[Button]:
    return [results.findings_button(round_)]


async def breakdowns(services: Services, standings: Standings) -> Sequence[Breakdown]:
    return results.breakdowns(await _findings(services, standings))


async def portfolio(services: Services, standing: Standing) -> Portfolio:
    stored = await services.database.read(lambda tx: builds.of_entry(tx, standing.entry.id))
    return results.portfolio(loads(stored) if stored else None)


@router.button(ShowStudentLog)
async def show_log(context: Context, action: ShowStudentLog) -> Reply:
    def load(tx: Transaction) -> tuple[Standing, str | None]:
        round_ = _taught_round(context, tx, action.challenge_id)
        students = classes.members(tx, round_.school_class.id, Role.STUDENT, Role.REMOVED)
        if not (member := next((each for each in students if each.id == action.member_id), None)):
            raise Refusal(roster.student_gone())
        standing = queries.standing_in(tx, round_, member)
        return standing, builds.of_entry(tx, standing.entry.id)

    standing, stored = await context.read(load)
    log = loads(stored) if stored else None
    return Reply(results.student_log(standing, log, action.page), in_place=True)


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
    stored = await services.database.read(lambda tx: builds.of_entries(tx, entry_ids))
    if (found := _FOUND.get(key := hash(tuple(stored)))) is None:
        _FOUND.note(key, found := await services.workers.run(findings, stored), MOST_KEPT)
    return found


def _taught_round(context: Context, tx: Transaction, challenge_id: int) -> Round:
    challenge = challenges.load(tx, challenge_id)
    if challenge is None or challenge.format != FORMAT.name:
        raise Refusal(voice.lapsed())
    return Round(lookup.require_teacher(context, tx, challenge.class_id), challenge, context.now)
