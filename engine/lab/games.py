"""Plays one game over the graph. These are the lab's hot loops, written for speed."""

from collections.abc import Callable
from math import floor
from typing import TypeAlias

from engine.game import Result
from engine.graph import Node
from engine.lab.opponents import Opponent
from engine.learners.matchbox import Draw, Matchbox

# Plays a game and has the learner study it. Returns its result, and what `study` returned.
PlayOne: TypeAlias = Callable[[], tuple[int, bool]]
Uniform: TypeAlias = Callable[[], float]


def against(
    learner: Matchbox, opponent: Opponent, start: Node, moves_first: bool, random: Uniform
) -> PlayOne:
    cups, study, replies, adapts = learner.cups, learner.study, opponent.replies, opponent.adapts
    # Plain ints, which index and compare faster than an enum does.
    endings = [int(node.result or Result.DRAW) for node in learner.graph.nodes]

    def play() -> tuple[int, bool]:
        node, path = start, [start]
        draws: list[Draw] = []
        if not moves_first:
            options = replies[node.index]
            path.append(node := options[floor(random() * len(options))])
        while True:
            cup, colour = cups[node.index], 0
            if node.has_cup:
                if not (total := sum(cup)):
                    result = -1
                    break
                bead = floor(random() * total)
                while (bead := bead - cup[colour]) >= 0:
                    colour += 1
                draws.append((cup, colour))
            elif not cup:
                result = endings[node.index]
                break
            path.append(node := node.children[colour])
            if not (options := replies[node.index]):
                result = -endings[node.index]
                break
            path.append(node := options[floor(random() * len(options))])
        reshaped = study(path, draws, result)
        if adapts:
            opponent.watch(path)
        return result, reshaped

    return play


def against_itself(learner: Matchbox, start: Node, moves_first: bool, random: Uniform) -> PlayOne:
    def play() -> tuple[int, bool]:
        node, path = start, [start]
        mover: list[Draw] = []
        waiter: list[Draw] = []
        while total := sum(cup := learner.cups[node.index]):
            bead, colour = floor(random() * total), 0
            while (bead := bead - cup[colour]) >= 0:
                colour += 1
            if node.has_cup:
                mover.append((cup, colour))
            path.append(node := node.children[colour])
            mover, waiter = waiter, mover
        result = Result.LOSS if node.result is None else node.result
        reshaped = learner.study(path, mover, result)
        # As in the chat, a resignation teaches the winner nothing. The path is shown only once.
        if node.result is not None:
            reshaped |= learner.study((), waiter, -result)
        return result if len(path) % 2 == moves_first else -result, reshaped

    return play
