"""A group against its own machine: which games it plays, what counts, and who is named."""

from collections.abc import Collection, Sequence
from random import Random

from engine import hints, hunt
from engine.assessment import Condition, Report
from engine.evidence import BeadLesson
from engine.game import Move, Seat
from engine.learner import Learner
from engine.learners.matchbox import Matchbox
from engine.match import Backdrop, Match
from storage.groups import Score

# In the order that a group meets them.
LADDER = ("hexapawn", "nim", "tictactoe")
GROUP_SEAT, MACHINE_SEAT = Seat.FIRST, Seat.SECOND
# A press this soon after someone else's raced with it. A later one was on an old copy of the board.
RACE_SECONDS = 10
PODIUM, MOST_LEADERS = 3, 10


def next_game(finished: Collection[str]) -> str | None:
    """The first game whose machine has more to learn."""
    return next((game for game in LADDER if game not in finished), None)


def new_match(learner: Learner, rng: Random) -> Match:
    game = learner.game
    if hunt.has_piles(learner):
        return Match.begin(game, hunt.next_start(learner, rng), Backdrop(varies=True))
    return Match.begin(game, game.start())


def hint(match: Match, learner: Learner) -> Move:
    """A move for the group. It steers to the machine's mistakes, since those are what teach it."""
    if isinstance(learner, Matchbox) and not hunt.has_piles(learner):
        return hunt.stalk(learner, match.seen_by(GROUP_SEAT)) or hints.hint(match)
    return hints.hint(match)


def has_taught(report: Report) -> bool:
    """Whether the game changed any beads, and so earns a point for each of the group's moves."""
    return isinstance(report.lesson, BeadLesson) and bool(report.lesson.changes)


def has_finished_learning(report: Report) -> bool:
    """Whether it has cracked every pile or, in a game with one start, can't be beaten."""
    if report.cracked is not None:
        return not report.is_cracking
    return report.condition == Condition.UNBEATABLE


def is_race(first_at: float, now: float) -> bool:
    return 0 <= now - first_at < RACE_SECONDS


def leaders(scores: Sequence[Score]) -> list[Score]:
    """The top few of `scores`, which come highest first, with any ties. Never whoever is last."""
    if not scores or not scores[0].points:
        return []
    # At most half, or leaving someone out would point at them.
    podium = scores[: min(PODIUM, (len(scores) + 1) // 2)]
    best, worst = scores[0].points, scores[-1].points
    enough = max(podium[-1].points, min(worst + 1, best))
    return [each for each in scores if each.points >= enough][:MOST_LEADERS]
