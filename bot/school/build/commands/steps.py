"""/build, and each tap from the prompt to the log."""

from dataclasses import replace
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments, File
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.build.commands import upload, work
from bot.school.build.rules.cases import sightings
from bot.school.build.rules.log import Detail, Log
from bot.school.build.screens import actions, asking, logbook, testing
from bot.school.build.screens.desk import Desk
from bot.school.tester.rules.inputs import choices

router = Router()
FILE = File("file", asking.FILE_HELP)


@router.handles("build", FILE, personal=True)
async def build(context: Context, arguments: Arguments) -> Reply:
    if context.request.upload:
        return await upload.take(context, context.request.upload)
    return await resume(context, await context.read(partial(work.meant, context)))


async def resume(context: Context, read: work.Work) -> Reply:
    if read.stored is None:
        return await work.save(context, read, read.desk.log, testing.current)
    return Reply(testing.current(read.desk))


async def press(context: Context, action: actions.OnLog) -> Reply:
    """Handle a press. One that is stale, or was never offered, only shows where the student is."""
    read = await context.read(lambda tx: work.load(context, tx, action.challenge_id))
    log = read.desk.log
    is_fresh = isinstance(action, actions.Change) and action.revision == log.revision
    if is_fresh and (changed := _changed_by(action, log)):
        return await work.save(context, read, changed, testing.current, in_place=True)
    return Reply(_opened_by(action, read.desk), in_place=True)


for kind in (
    actions.CarryOn,
    actions.ShowPrompt,
    actions.AskForFile,
    actions.ShowFinds,
    actions.ShowLog,
    actions.AddDetail,
    actions.StartTesting,
    actions.Expect,
    actions.Report,
    actions.Undo,
    actions.Recheck,
    actions.LogVersion,
    actions.NewVersion,
):
    router.button(kind)(press)


def _changed_by(action: actions.OnLog, log: Log) -> Log | None:
    given, is_open = log.case, not log.version.is_logged
    match action:
        case actions.AddDetail(detail=detail) if detail in log.missing:
            return replace(log, details=(*log.details, Detail(detail)))
        case actions.StartTesting() if not log.missing:
            return replace(log, has_page=True)
        case actions.Expect(expected=expected) if given and not log.expectation_of(given):
            return replace(log, expecting={str(e): e for e in choices(given)}.get(expected))
        case actions.Report(seen=word) if given:
            seen = {str(each): each for each in sightings(given)}.get(word)
            has_expected = log.expecting is not None or log.expectation_of(given)
            return log.after(given, seen) if has_expected and seen is not None else None
        case actions.Undo() if is_open:
            return log.without_last_result()
        case actions.Recheck() if is_open and not given:
            return log.without_failures()
        case actions.LogVersion() if log.can_be_logged:
            return log.logged()
        case actions.NewVersion() if not is_open:
            return log.with_new_version()
    return None


def _opened_by(action: actions.OnLog, desk: Desk) -> Screen:
    match action:
        case actions.ShowPrompt() if not desk.log.missing:
            return asking.full_prompt(desk)
        case actions.AskForFile():
            return asking.how_to_send(desk)
        case actions.ShowFinds(page=page) if file := desk.log.version.file:
            return asking.finds(desk, file, page)
        case actions.ShowLog(page=page):
            return logbook.own(desk, page)
    return testing.current(desk)
