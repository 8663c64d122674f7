"""A learner's exact strength after each of its recent games."""

from collections.abc import Sequence
from dataclasses import replace

from engine.evidence import BeadLesson
from engine.lab.run import Measure, Plan, Progress, Run
from engine.learner import Data
from engine.learners import load_matchbox


def measure(data: Data, plan: Plan, lessons: Sequence[BeadLesson]) -> list[Measure]:
    """One point before `lessons`, which are the learner's latest, and one after each."""
    learner = load_matchbox(data)

    def point(games: int) -> Measure:
        [now] = Run(learner, plan, Progress.seeded(0)).progress.curve
        return replace(now, games=games)

    curve = [point(learner.record.games)]
    for lesson in reversed(lessons):
        for change in lesson.changes:
            node = learner.graph.by_key[change.cup]
            learner.cups[node.index][node.moves.index(change.move)] = change.before
        curve.append(point(curve[-1].games - 1))
    return curve[::-1]
