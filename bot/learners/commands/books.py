"""Checkers games going in and out as PDN. /import and /export lead here."""

import io
from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.commands import jobs, lookup, packing
from bot.views import books as views
from bot.views.jobs import Progress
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
        person_id = person.id if (person := context.person(tx)) else 0
        games = matches.finished(tx, person_id, CHECKERS.name, EXPORTED_GAMES, open_too=True)
        return games, person_id

    games, person_id = await context.read_many(load, lambda found: found)
    return Reply(await context.services.workers.run(views.export, games, person_id))


async def study(context: Context, name: str, content: bytes) -> Reply:
    blank = lookup.blank_for(CHECKERS, rule := SignatureTables.rule)
    stored = await context.write(
        lambda tx: lookup.learner_with_rule(context, tx, CHECKERS, rule, blank)
    )
    learner = await packing.unpack(context, stored)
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

    pieces = textfile.pieces(io.BytesIO(content), book.PIECE_BYTES)
    job = book.study(learner.tables, pieces, len(content))
    errand = jobs.Errand(job, Progress(heading, "kilobyte"), finish, limited=False)
    return jobs.for_draft(context, draft_id, errand)
