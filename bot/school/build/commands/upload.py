"""A page that someone sends, with /build or bare."""

from functools import partial

from bot.chat.context import Context
from bot.chat.request import Upload, UploadFailed
from bot.chat.screen import Refusal, Reply
from bot.learners.screens.files import not_fetched
from bot.school.build.commands import work
from bot.school.build.rules.scan import (
    MOST_BYTES,
    Scan,
    Unreadable,
    is_named_as_data,
    is_named_as_page,
    scan,
)
from bot.school.build.screens import asking


async def take(context: Context, upload: Upload) -> Reply:
    found = await _scanned(context, upload)
    if isinstance(found, Unreadable):
        raise Refusal(asking.unreadable(upload.name, found))
    return await _keep(context, found)


async def take_if_page(context: Context, upload: Upload) -> Reply | None:
    """Takes a bare file that is named as a page or, like `Nim1.txt`, turns out to hold one."""
    if is_named_as_data(upload.name):
        return None
    if is_named_as_page(upload.name):
        return await take(context, upload)
    found = await _scanned(context, upload)
    return await _keep(context, found) if isinstance(found, Scan) else None


async def _scanned(context: Context, upload: Upload) -> Scan | Unreadable:
    if upload.size > MOST_BYTES:
        return Unreadable.TOO_BIG
    try:
        content = await upload.fetch()
    except UploadFailed as error:
        raise Refusal(not_fetched(upload.name, str(error))) from error
    return await context.services.workers.run(scan, upload.name, content)


async def _keep(context: Context, file: Scan) -> Reply:
    read = await context.read(partial(work.meant, context))
    log = read.desk.log.with_file(file)
    return await work.save(context, read, log, lambda desk: asking.finds(desk, file))
