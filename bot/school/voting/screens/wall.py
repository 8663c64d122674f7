"""The game on the projector."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.chat.board import Diagram, Layout
from bot.chat.machine import OpenCup
from bot.chat.projection import Panel
from bot.play.screens.machine_panel import machine
from bot.school.voting import rules
from bot.school.voting.rules import State
from bot.school.voting.screens import phrases
from storage.room_games import Stage

# In a game of Nim from 10, the machine opens no more than this.
MOST_CHANGED = 4


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    votes: int
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class Wall:
    stage: Stage
    title: str
    headline: str
    detail: str
    board: Diagram
    # A pile's size, which nobody should have to count.
    size: str
    options: Sequence[Option]
    cups: Sequence[OpenCup]
    foot: Sequence[str]


def panel(state: State) -> Panel:
    stage, board = state.game.stage, phrases.figure(state)
    is_finished = stage == Stage.FINISHED
    wall = Wall(
        stage,
        str(phrases.heading(state)),
        phrases.headline(state),
        phrases.detail(state),
        board,
        board.written.spans[0].content if board.layout == Layout.PILE else "",
        _options(state),
        _cups(state),
        [phrases.learned(state), phrases.score(state)]
        if is_finished
        else [phrases.rules_of(state)],
    )
    return Panel(rules.NAME, wall)


def _options(state: State) -> list[Option]:
    if state.game.stage not in (Stage.VOTING, Stage.COUNTED) or state.is_forced:
        return []
    counted = zip(state.options, phrases.labels(state), state.tally.counts, strict=True)
    return [Option(label, votes, move == state.game.move) for move, label, votes in counted]


def _cups(state: State) -> Sequence[OpenCup]:
    """The cup that is open or, at the end, those that changed."""
    stage = state.game.stage
    if stage not in (Stage.OPENED, Stage.DRAWN, Stage.FINISHED):
        return ()
    if (inside := machine(phrases.board_of(state, state.match), MOST_CHANGED)) is None:
        return ()
    cups = inside.cups if inside.has_learned else inside.cups[:1]
    if stage == Stage.OPENED:
        return [
            replace(cup, colours=[replace(c, drawn=False) for c in cup.colours]) for cup in cups
        ]
    return cups
