"""The challenges in which students teach a learner by playing it."""

from collections.abc import Sequence

from bot.chat.context import Context, Services
from bot.chat.screen import Button, Screen
from bot.play.commands import flow
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import cards, roster, student
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from bot.school.teaching import screens
from bot.views.cupboard import Cupboard
from engine.games import GAMES
from engine.learners.matchbox import Matchbox
from engine.match import Match
from storage import learners, matches
from storage.codec import Packed, pack
from storage.database import Transaction
from storage.learners import StoredLearner
from storage.matches import Kind, Occupant, Origin, StoredMatch


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    rules = standing.round.rules
    if len(rules.starts) > 1 and not (standing.entry.playing or 1 <= choice <= len(rules.starts)):
        return student.pick_a_start(standing)
    blank = pack(rules.new_learner())
    entry_id, learner_id = await context.write(lambda tx: _enrol(tx, standing, blank))
    match = Match.begin(GAMES[rules.game], rules.starts[min(choice, len(rules.starts)) - 1])
    opening = flow.Opening(
        match, rules.seat, (Occupant(learner_id=learner_id),), Origin(Kind.CHALLENGE, entry_id)
    )
    return await flow.open_match(context, opening)


async def reveal(services: Services, standings: Standings) -> Screen:
    challenge_id = standings.round.challenge.id
    stored = await services.database.read(lambda tx: learners.of_challenge(tx, challenge_id))
    cupboard, pooled = await services.workers.run(_pool, standings, stored)
    pictures = cards.reveal_pictures(standings, cupboard, pooled)
    png = await services.workers.run(cards.draw_reveal, cupboard.view, *pictures)
    return cards.reveal(standings, cupboard, png)


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    learner = queries.learner_of(tx, standing)
    return roster.cups_and_games(standing, learner.id) if learner else []


def class_looks(round_: Round) -> list[Button]:
    return []


async def breakdowns(services: Services, standings: Standings) -> Sequence[Breakdown]:
    return []


async def portfolio(services: Services, standing: Standing) -> Portfolio:
    def fetch(tx: Transaction) -> tuple[list[StoredMatch], StoredLearner | None]:
        loaded = (matches.load(tx, id_) for id_, _, _ in matches.of_entry(tx, standing.entry.id))
        return [each for each in loaded if each], queries.learner_of(tx, standing)

    played, machine = await services.database.read(fetch)
    return await services.workers.run(screens.portfolio, played, machine, standing.round.rules.seat)


def _enrol(tx: Transaction, stale: Standing, blank: Packed) -> tuple[int, int]:
    """The ids of the student's entry and of the learner that they play, made on first use."""
    standing = queries.enrolled(tx, stale.round, stale.member)
    owner, owner_id = queries.owner_of(standing)
    stored = queries.learner_of(tx, standing) or learners.create(tx, owner_id, blank, owner)
    return standing.entry.id, stored.id


def _pool(standings: Standings, stored: Sequence[StoredLearner]) -> tuple[Cupboard, int]:
    """The beads of those who are ranked, and how many learners that is. Runs in a worker."""
    owners = set(map(queries.owner_of, standings.ranked))
    played = [each.learner for each in stored if (each.owner, each.owner_id) in owners]
    matchboxes = [each for each in played if isinstance(each, Matchbox)]
    return cards.pooled(standings, matchboxes), len(matchboxes)
