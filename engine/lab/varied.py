"""Training from every start and in every seat, with its strength measured along the way."""

from functools import partial
from random import Random
from typing import NamedTuple

from engine.game import Result
from engine.jobs import Job, Step
from engine.lab import games
from engine.lab.methods import EXACTLY, SLICE_SECONDS, Clock, Order
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Plan
from engine.learner import Data, Record, dump_learner
from engine.learners import load_matchbox, personal_rule
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.strength import Strength, settings_of, strength


class VariedRun(NamedTuple):
    learner: Matchbox
    # Its seat and size are not used.
    plan: Plan
    record: Record
    # By the games played.
    curve: dict[int, Strength]


class _SoFar(NamedTuple):
    data: Data
    rng: Random
    record: Record
    curve: dict[int, Strength]


def suits(learner: Matchbox, order: Order) -> bool:
    """Whether to vary its training: the lesson's rules keep to one start, as the lessons do."""
    return (
        (order.seat, order.size) == (None, None)
        and learner.rule == personal_rule(learner.game)
        and len(settings_of(learner.game)) > 1
    )


def train(learner: Matchbox, order: Order, seed: int, clock: Clock) -> Job[VariedRun]:
    plan = EXACTLY.plan(learner, order)
    so_far = _SoFar(dump_learner(learner), Random(seed), Record(), {0: strength(learner)})
    while (done := so_far.record.games) < plan.games:
        so_far = yield Step(partial(_play_a_slice, so_far, plan, clock), done, plan.games)
    return VariedRun(load_matchbox(so_far.data), plan, so_far.record, so_far.curve)


def _play_a_slice(so_far: _SoFar, plan: Plan, clock: Clock) -> _SoFar:
    """Play on for SLICE_SECONDS, or to the end."""
    data, rng, record, curve = so_far
    learner, checkpoints = load_matchbox(data), set(plan.checkpoints)
    plays, deadline = _games_of(learner, plan.against, rng), clock() + SLICE_SECONDS
    while record.games < plan.games:
        result = Result(rng.choice(plays)()[0])
        record, learner.record = record.after(result), learner.record.after(result)
        if record.games in checkpoints:
            curve[record.games] = strength(learner)
        if clock() >= deadline:
            break
    return _SoFar(dump_learner(learner), rng, record, curve)


def _games_of(learner: Matchbox, against: str, rng: Random) -> list[games.PlayOne]:
    """A way to play one game, for each start and seat."""
    if against == ITSELF:
        play = partial(games.against_itself, learner)
    else:
        play = partial(games.against, learner, OPPONENTS[against](learner))
    return [
        play(learner.graph.locate(start).node, learner.game.turn(start) == seat, rng.random)
        for start, seat in settings_of(learner.game)
    ]
