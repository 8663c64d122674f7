"""The hunts, for weak beads and for piles to crack: the count, and the celebration at the end."""

from dataclasses import replace
from functools import partial

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.play.screens import condition
from bot.play.screens.rematch import own_button
from bot.play.screens.seated import Board
from bot.views.cupboard import compare
from engine import hunt
from engine.assessment import Report
from engine.game import Result
from engine.learners.matchbox import Matchbox

# Translators: "Hint" is a button.
_WEAK = lazy(
    "A weak bead is a move that lets you win. Hint leads to them, but luck picks the bead."
)
# Translators: Cracked, as a code is. "it" is the machine.
_CRACKED = lazy("A pile is cracked once it has worked out how to win from there.")


def count(report: Report) -> Text | None:
    """The count, with its meaning after the first game."""
    is_first = report.lesson and report.record.games == 1
    return explained(report) if is_first else _count(report)


def explained(report: Report) -> Text | None:
    if report.cracked is not None:
        return lines(_count(report), _CRACKED)
    if not report.weak_beads:
        return _count(report)
    return lines(_count(report), _WEAK)


def sudden_drop(report: Report) -> str | None:
    """Why the count of weak beads fell by more than one, if it did."""
    gone = (report.weak_beads_before or 0) - (report.weak_beads or 0)
    if gone < 2:
        return None
    # Translators: Fewer weak beads. "it" is the machine.
    return ngettext(
        "That is {n} fewer. Those that it can no longer reach don't count.",
        "That is {n} fewer. Those that it can no longer reach don't count.",
        gone,
    )


def _count(report: Report) -> Text | None:
    if report.cracked is not None:
        return bold(
            _("Piles cracked: {cracked} of {total}", cracked=report.cracked, total=report.to_crack)
        )
    if report.weak_beads is None:
        return None
    return bold(_("Weak beads left: {count}", count=report.weak_beads))


def celebration(learner: Matchbox, report: Report, board: Board) -> Screen:
    game, games = learner.game.name, report.record.games
    button = partial(own_button, board.person_id)
    if report.cracked is None:
        headline = _("🏆 It has become unbeatable. You did it!")
        story = _("These boxes changed most.")
        after = _("Before: it knew only the rules → After: unbeatable")
        dares = [(board.match.start, board.other_seats[0])]
    else:
        headline = _("🏆 It has cracked every pile. You did it!")
        story = _("If a pile can be won, it wins. These cups changed most.")
        after = _("Before: it knew only the rules → After: every pile cracked")
        dares = hunt.sure_wins(learner)[:1]
    # Translators: That many games were needed.
    took = ngettext("It took {n} game.", "It took {n} games.", games)
    text = paragraphs(
        bold(_("You win!")) if board.match.result_for(board.seat) == Result.WIN else None,
        lines(bold(headline), _count(report)),
        f"{took} {story}",
    )
    sketch = compare(learner.blank(), learner).before_and_after(
        "unbeatable.png", after, _("changed by your games")
    )
    onward = [
        *(condition.dare(game, *each, button) for each in dares),
        condition.next_game(game, button),
    ]
    again = [] if board.options.again is None else [replace(board.options.again, tone=Tone.NORMAL)]
    next_mission = Button(_("Next mission"), Run("/missions"), Tone.PRIMARY)
    return Screen(text, [onward, [*again, next_mission]], sketch=sketch)
