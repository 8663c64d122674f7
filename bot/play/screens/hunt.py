"""The hunt for weak beads: how many are left, and the celebration when the last has gone."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, lines, paragraphs
from bot.play.screens.board import Board
from bot.views import words
from bot.views.cupboard import compare
from engine.assessment import Report
from engine.game import Result
from engine.learners.matchbox import Matchbox

# For so many games, the count comes with its meaning.
EXPLAINED_FOR = 3


def count(report: Report) -> Text | None:
    if report.weak_beads is None:
        return None
    new_to_it = report.weak_beads and report.record.games <= EXPLAINED_FOR
    gone = (report.weak_beads_before or 0) - report.weak_beads
    return lines(
        bold(f"Weak beads left: {report.weak_beads}"),
        f"That is {gone} fewer, as those it can no longer reach don't count." if gone > 1 else None,
        "A weak bead is a move that lets you win. Hint leads you to them." if new_to_it else None,
    )


def celebration(learner: Matchbox, board: Board) -> Screen:
    options = board.options
    text = paragraphs(
        bold("You win!") if board.match.result_for(board.seat) == Result.WIN else None,
        lines(bold("🏆 It has become unbeatable. You did it!"), "Weak beads left: 0"),
        f"It took {words.count(learner.record.games, 'game')}. Here are the boxes that "
        "changed most, before and after. Nobody told it how to play: it only learned from how "
        "each game ended.",
        "Next, dare a friend to beat it, or meet another machine.",
    )
    onward = Button("Next mission", Run("/missions"), Tone.PRIMARY)
    sketch = compare(learner.blank(), learner).before_and_after(
        "unbeatable.png",
        "Before: it knew only the rules → After: unbeatable",
        "changed by your games",
    )
    return Screen(text, [*options.offers, [*filter(None, [options.again]), onward]], sketch=sketch)
