"""Notices what a person should be told about their learner after a game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine import hunt
from engine.evidence import Lesson
from engine.exact import is_unbeatable
from engine.game import Position, Result, Seat
from engine.graph import Node
from engine.learner import Learner, Record
from engine.learners.matchbox import Matchbox
from engine.match import Match
from engine.meter import Meter, read_meter, strength_before, with_brakes
from engine.solver import solve
from engine.strength import Strength

# Few enough to speak up before a person gives up, and enough not to be plain bad luck.
STARVED_AFTER = 3


class Baseline(NamedTuple):
    """How a learner stood before a lesson."""

    strength: Strength
    weak_beads: int | None
    cracked: int | None


class Condition(StrEnum):
    LEARNING = "learning"
    UNBEATABLE = "unbeatable"
    # Its first cup is empty, so it resigns at once.
    DEAD = "dead"
    # It keeps losing under a rule that needs wins to tell good moves from bad.
    STARVED = "starved"


@dataclass(frozen=True, slots=True)
class Report:
    """What a game did to a learner. Stored with the game, so its fields are a file format."""

    rule: str
    lesson: Lesson | None
    record: Record
    condition: Condition = Condition.LEARNING
    losing_streak: int = 0
    # Whether its first position in this game was lost against perfect play.
    doomed: bool = False
    meter: Meter | None = None
    # In a hunt for weak beads, how many are left.
    weak_beads: int | None = None
    # Whether this game ended a hunt of either kind.
    hunt_over: bool = False
    weak_beads_before: int | None = None
    # In a hunt for piles, how many it has cracked, and how many there are.
    cracked: int | None = None
    to_crack: int = 0
    # The rule that this game's result offers to someone who has never met it.
    new_rule: str = ""

    @property
    def is_cracking(self) -> bool:
        """Whether it has piles left to crack."""
        return self.cracked is not None and self.cracked < self.to_crack


def teach(learner: Learner, match: Match, seat: Seat, losing_streak: int) -> Report:
    """Let `learner` learn from a finished game, then see how it stands."""
    lesson = learner.learn(match, seat)
    if lesson is None:
        return Report(learner.rule, None, learner.record, losing_streak=losing_streak)
    streak = losing_streak + 1 if lesson.result == Result.LOSS else 0
    if not isinstance(learner, Matchbox):
        return Report(learner.rule, lesson, learner.record, losing_streak=streak)

    first = next(position for position, turn in match.history(seat) if turn.seat == seat)
    if cannot_be_beaten(learner, match.start, seat):
        condition = Condition.UNBEATABLE
    elif not any(learner.beads(learner.graph.locate(first).node)):
        condition = Condition.DEAD
    elif streak >= STARVED_AFTER and learner.needs_wins:
        condition = Condition.STARVED
    else:
        condition = Condition.LEARNING
    doomed = solve(learner.game).value(first) == Result.LOSS
    return Report(learner.rule, lesson, learner.record, condition, streak, doomed)


def teach_and_measure(
    learner: Learner, match: Match, seat: Seat, losing_streak: int, last: Meter | None
) -> Report:
    """`teach`, with a meter and any hunt's count. `last` is the meter from its game before."""
    start = baseline(learner, match, seat, last)
    return measured(teach(learner, match, seat, losing_streak), start, learner, match, seat, last)


def baseline(learner: Learner, match: Match, seat: Seat, last: Meter | None) -> Baseline:
    return Baseline(strength_before(learner, last), _weak(learner, match, seat), _cracked(learner))


def measured(
    report: Report, start: Baseline, learner: Learner, match: Match, seat: Seat, last: Meter | None
) -> Report:
    """`report`, with how far `learner` has come from `start` by the lesson that it has just had."""
    weak, cracked = _weak(learner, match, seat), _cracked(learner)
    to_crack = len(hunt.winnable_piles(learner.game)) if hunt.has_piles(learner) else 0
    report = replace(report, weak_beads=weak, cracked=cracked, to_crack=to_crack)
    if report.lesson is None:
        return report
    advanced = (weak or 0) < (start.weak_beads or 0) or (cracked or 0) > (start.cracked or 0)
    meter = read_meter(learner, start.strength, last, advanced)
    # While a hunt lasts, its count says what there is to do.
    if not (weak or report.is_cracking):
        meter = with_brakes(meter, learner, match, seat, report.losing_streak)
    # Losing is no sign of starving unless the meter has stalled too.
    fed = report.condition == Condition.STARVED and not meter.brakes
    if cracked is None:
        hunt_over = bool(start.weak_beads) and report.condition == Condition.UNBEATABLE
    else:
        hunt_over = advanced and cracked == to_crack
    return replace(
        report,
        condition=Condition.LEARNING if fed else report.condition,
        meter=meter,
        weak_beads_before=start.weak_beads,
        hunt_over=hunt_over,
    )


def _cracked(learner: Learner) -> int | None:
    return hunt.cracked(learner) if hunt.has_piles(learner) else None


def _weak(learner: Learner, match: Match, seat: Seat) -> int | None:
    return hunt.weak_beads(learner, match.start, seat) if hunt.is_on(learner) else None


def cannot_be_beaten(learner: Matchbox, start: Position, seat: Seat) -> bool:
    node = learner.graph.locate(start).node
    return is_unbeatable(learner.beads, node, learner.game.turn(start) == seat)


def emptied_first_cups(learner: Matchbox, start: Position, seat: Seat) -> list[Node]:
    """The empty cups among those that it may need for its first move."""
    node = learner.graph.locate(start).node
    first = [node] if learner.game.turn(start) == seat else node.children
    return [each for each in first if each.has_cup and not any(learner.beads(each))]
