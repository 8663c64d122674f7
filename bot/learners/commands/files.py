"""Exporting and importing learner files."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from typing import TypeAlias

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, File
from bot.chat.request import Upload, UploadFailed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.learners.commands import books, machines
from bot.learners.screens import files as views
from bot.learners.screens.books import only_checkers
from bot.play.commands import jobs, lookup, packing
from bot.play.commands.options import GAME, RULE
from bot.views import drafts as draft_views
from bot.views.jobs import Progress, Unit
from bot.views.summaries import OPTION_HELP
from engine.fields import FileError
from engine.files import PDN, WRITERS, check_size, holds_games, parse_learner_file
from engine.learner import Learner
from engine.learners import is_new, load_learner
from storage import drafts, learners
from storage.database import Transaction
from storage.learners import StoredLearner

router = Router()
FORMAT = Choice("format", OPTION_HELP["format"], [*WRITERS, PDN])
FILE = File("file", OPTION_HELP["file"])
# Answers a file that is meant for another feature, and gives None for any other.
FileReader: TypeAlias = Callable[[Context, Upload], Awaitable[Reply | None]]
# `bot/features.py` fills it in.
FILE_READERS: list[FileReader] = []


@router.handles("export", GAME, FORMAT, RULE, personal=True)
async def export(context: Context, arguments: Arguments) -> Reply:
    if arguments.get(FORMAT) == PDN:
        if arguments.get(GAME) not in (None, books.CHECKERS.name):
            raise Refusal(only_checkers())
        return await books.export(context)
    stored = await machines.meant(context, arguments)
    learner, asked = stored.learner, arguments.get(FORMAT) or "json"
    kind = asked if asked in learner.file_kinds else learner.file_kinds[0]
    write = partial(WRITERS[kind], learner)
    data = write() if learner.quick else await context.services.workers.run(write)
    return Reply(views.export(stored, kind, data, context.public_name, asked))


@router.handles("import", FILE, personal=True)
async def import_file(context: Context, arguments: Arguments) -> Reply:
    if (upload := context.request.upload) is None:
        return Reply(views.how_to_import(in_browser=context.request.visit is not None))
    upload = _fetched_once(upload)
    with _refusing(upload):
        for read in FILE_READERS:
            if reply := await read(context, upload):
                return reply
        check_size(upload.name, upload.size)
        content = await upload.fetch()
        if await context.services.workers.run(holds_games, upload.name, content):
            return await books.study(context, upload.name, content)
        learner = load_learner(
            await context.services.workers.run(parse_learner_file, upload.name, content)
        )

    async def finish(whole: Learner) -> Sequence[Screen]:
        return await _take_in(context, whole)

    if job := learner.relearning():
        progress = Progress(views.relearning(upload.name), Unit.LESSON)
        return await jobs.start(context, jobs.LongJob(job, progress, finish, limited=False))
    return Reply((await finish(learner))[0])


def _fetched_once(upload: Upload) -> Upload:
    return replace(upload, fetch=cache(lambda: asyncio.ensure_future(upload.fetch())))


async def _take_in(context: Context, learner: Learner) -> Sequence[Screen]:
    blank = lookup.blank_for(learner.game, learner.rule)

    def find(tx: Transaction) -> StoredLearner:
        return lookup.learner_with_rule(context, tx, learner.game, learner.rule, blank)

    before, packed = await context.write(find), await packing.packed(context, learner)
    was_new = await context.services.pacer.run(lambda: is_new(before.learner))
    now = await machines.strength_of(context, learner) if was_new else None

    def save(tx: Transaction) -> Screen:
        current = find(tx)
        if (current.id, current.version) == (before.id, before.version):
            current = before
        if now and current is before:
            lookup.switch_to(tx, current)
            saved = learners.replace(tx, current, packed)
            return draft_views.imported(saved, now, context.public_name)
        draft_id = drafts.begin(tx, current, drafts.Kind.IMPORT)
        drafts.complete(tx, draft_id, packed)
        return draft_views.ask_replace(draft_id, current, learner, context.public_name)

    return await jobs.conclude(context, save)


@contextmanager
def _refusing(upload: Upload) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise Refusal(views.refused(upload.name, error)) from error
    except UploadFailed as error:
        raise Refusal(views.not_fetched(upload.name, str(error))) from error
