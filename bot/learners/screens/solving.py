"""The backward solution: the whole answer first, and then step by step."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, paragraphs
from bot.i18n import _
from bot.views.actions import HelpPage, SolveStep
from bot.views.games import MATCHBOX_VIEWS, VIEWS


def solution(game: str, variation: int = 0, step: int = 0) -> Screen:
    """Step 0 is the summary."""
    view = MATCHBOX_VIEWS[game]
    variations = list(view.variations.values())
    variation = min(variation, len(variations) - 1)
    worked = view.worked_solution(variations[variation])
    step = min(step, len(worked.steps))

    def to(label: str, number: int, tone: Tone = Tone.NORMAL) -> Button:
        return Button(label, SolveStep(game, variation, number), tone)

    if step:
        place = _("step {number} of {total}", number=step, total=len(worked.steps))
        heading = inline(_heading(game), " · ", place)
        moves = [to(_("Back", context="to the previous step"), step - 1)] if step > 1 else []
        moves += [to(_("Next"), step + 1, Tone.PRIMARY)] if step < len(worked.steps) else []
        return Screen(
            paragraphs(heading, worked.steps[step - 1]), [[*moves, to(_("Whole answer"), 0)]]
        )
    others = [
        Button(label, SolveStep(game, number, 0))
        for number, label in enumerate(view.variations)
        if number != variation
    ]
    buttons = [
        to(_("Step by step"), 1, Tone.PRIMARY),
        *others,
        Button(_("How it learns"), HelpPage("how", 1)),
        Button(_("Try it"), Run(f"/play {game}")),
    ]
    return Screen(
        paragraphs(bold(_("{game}, solved backward", game=view.title)), worked.summary),
        rows_of(buttons, 2),
    )


def too_big(game: str, instead: Text) -> Screen:
    text = paragraphs(_heading(game), instead)
    buttons = [
        Button(_("Solve Nim instead"), Run("/solve nim")),
        Button(_("Try it"), Run(f"/play {game}")),
    ]
    return Screen(text, [buttons])


def _heading(game: str) -> Text:
    return bold(_("Solving {game}", game=VIEWS[game].title))
