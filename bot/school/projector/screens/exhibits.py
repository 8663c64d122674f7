"""The exhibits that never change: something to discuss, and a game's solution."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.projection import Panel, Slide
from bot.chat.screen import Screen
from bot.chat.text import bold, lines
from bot.i18n import Lazy, _, either, lazy
from bot.learners.screens import solving
from bot.views.cup_grid import lid
from bot.views.games import MATCHBOX_VIEWS
from engine.game import Result, Seat, SmallGame
from engine.games import GAMES
from engine.games.nim import Nim, Pile
from engine.solver import Solution, solve

DISCUSSION, SOLUTION = lazy("Something to discuss"), lazy("A solution")


@dataclass(frozen=True, slots=True)
class Solved:
    name: str
    verdict: str
    is_lost: bool
    lid: Sequence[Sequence[str]] = ()


@dataclass(frozen=True, slots=True)
class SolutionPanel:
    heading: str
    text: str
    positions: Sequence[Solved]


def discussion_on_wall(words: Sequence[str]) -> Slide:
    heading, text = _translated(words)
    return Slide(heading, lines(text)) if text else Slide("", lines(bold(heading)))


def discussion_in_group(words: Sequence[str]) -> Screen:
    heading, text = _translated(words)
    return Screen(lines(bold(heading) if heading else None, text))


def _translated(english: Sequence[str]) -> list[str]:
    return [each and str(Lazy(each)) for each in english]


def solution_on_wall(name: str) -> Panel:
    game = GAMES[name]
    assert isinstance(game, SmallGame)
    heading = _("{game}, solved", game=MATCHBOX_VIEWS[name].title)
    if isinstance(game, Nim):
        text = _("Leave your opponent a losing pile, and you win.")
        return Panel("solution", SolutionPanel(heading, text, _piles(game, solve(game))))
    text = _("Whatever the first player does, the second has a winning reply.")
    return Panel("solution", SolutionPanel(heading, text, _openings(name, solve(game))))


def solution_in_group(name: str) -> Screen:
    return Screen(solving.solution(name).text)


def _piles(game: Nim, solution: Solution) -> list[Solved]:
    piles = [Pile(pieces) for pieces in range(1, game.sizes[-1] + 1)]
    return [
        Solved(str(pile.pieces), _("You lose"), True)
        if solution.value(pile) == Result.LOSS
        else Solved(str(pile.pieces), _("Take {take}", take=solution.best_moves(pile)[0]), False)
        for pile in piles
    ]


def _openings(name: str, solution: Solution) -> list[Solved]:
    """The start, and each first move with its winning replies. Mirror images count once."""
    view, graph = MATCHBOX_VIEWS[name], solution.graph
    start = graph.locate(graph.game.start()).node
    shown = [
        Solved(
            _("The start"),
            _("White loses, whatever it plays"),
            True,
            lid(view, start.position, Seat.FIRST),
        )
    ]
    for node in dict.fromkeys(start.children):
        replies = either(node.moves[colour] for colour in solution.best_colours(node))
        marks = lid(view, node.position, Seat.FIRST)
        shown.append(
            Solved(_("After one move"), _("Black wins with {moves}", moves=replies), False, marks)
        )
    return shown
