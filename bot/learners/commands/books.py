"""Checkers games going in and out as PDN. /import and /export lead here."""

import io
from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.learners.screens import books as views
from bot.play.commands import jobs, lookup
from bot.views.jobs import Progress, Unit
from bot.views.owners import owned
from engine import textfile
from engine.games import GAMES
from engine.learners.samuel import book
from engine.learners.samuel.signature import SignatureTables
from storage import drafts, matches
from storage.database import Transaction
from storage.matches import StoredMatch

CHECKERS = GAMES["checkers"]
EXPORTED_GAMES = 100


async def export(context: Context) -> Reply:
    def load(tx: Transaction) -> tuple[list[StoredMatch], int]:
        person_id = context.person_id(tx)
        games = matches.finished(tx, person_id, CHECKERS.name, EXPORTED_GAMES, open_too=True)
        return games, person_id

    games, person_id = await context.read_many(load, lambda found: found)
    return Reply(await context.services.workers.run(views.export, games, person_id))


async def study(context: Context, name: str, content: bytes) -> Reply:
    pieces = await context.services.workers.run(_in_pieces, content)
    stored = await lookup.unpacked_with_rule(context, CHECKERS, rule := SignatureTables.rule)
    learner = stored.learner
    draft_id = await jobs.begin_draft(context, stored, drafts.Kind.IMPORT)
    assert isinstance(learner, SignatureTables)
    heading = views.studying(owned(stored, context.public_name), rule, name)

    async def finish(reading: book.Reading) -> Sequence[Screen]:
        learner.tables = reading.tables
        if reading.moves:
            await jobs.complete_draft(context, draft_id, learner)
        else:
            await context.write(lambda tx: drafts.discard(tx, draft_id))
        return [views.studied(heading, reading, draft_id if reading.moves else None)]

    job = book.study(learner.tables, pieces, len(content))
    long_job = jobs.LongJob(job, Progress(heading, Unit.KILOBYTE), finish, limited=False)
    return jobs.for_draft(context, draft_id, long_job)


def _in_pieces(content: bytes) -> list[str]:
    """Runs in a worker, since finding a large file's encoding would hold up everyone's moves."""
    return list(textfile.pieces(io.BytesIO(content), book.PIECE_BYTES))
